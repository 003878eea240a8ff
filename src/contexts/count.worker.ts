import type { RowBlock } from '../model/adjacency.js';
import { gatherLinks, type LinkIndex } from '../model/links.js';
import { RowPacker } from '../model/RowPacker.js';
import type { Groups } from '../support/groupByKey.js';
import { addPhraseWindows, addWordWindows, type Windows } from './addWindows.js';
import type { Positions } from './positions.worker.js';

interface CountTask extends Windows {
  /** Each single word's positions in the stream, and each phrase's places in `stream.phrases`. */
  positions: Positions[];
  phrasePlaces: Groups;
  links?: LinkIndex;
  slots: number;
  singleWords: number;
  firstWord: number;
  endWord: number;
}

export interface CountedBlock {
  block: RowBlock;
  /** How many `CO_OCCURS` edges these rows account for. */
  edges: number;
}

/** The last task's packer. A new one costs a page fault for each few words of the vocabulary. */
let spare: { singleWords: number; slots: number; row: RowPacker } | undefined;

/** Counts the rows of a range of words. */
export default function count(task: CountTask): CountedBlock {
  const { links, singleWords, slots } = task;
  const row =
    spare?.singleWords === singleWords && spare.slots === slots ? spare.row : new RowPacker(singleWords, slots);
  spare = undefined;
  let edges = 0;
  for (let word = task.firstWord; word < task.endWord; word++) {
    for (const positions of task.positions) addWordWindows(task, positions, word, row);
    addPhraseWindows(task, task.phrasePlaces, word, row);
    if (links) gatherLinks(links, word, singleWords, row);
    edges += row.countEdges(task.distances, word >= singleWords);
    row.endRow();
  }
  const block = row.takeBlock(task.firstWord);
  spare = { singleWords, slots, row };
  return { block, edges };
}
