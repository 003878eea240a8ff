import { joinLists, type NeighbourBlock } from '../../model/neighbours.js';
import { inBatches } from '../../support/inBatches.js';
import { TopList } from '../ranking/TopList.js';
import { finishList } from './hubs.js';
import { roomFrom, shortlistOf, type Shortlists } from './shortlists.js';

const BLOCK_WORDS = 128;

interface FinishTask {
  shortlists: Shortlists;
  hubs: Float32Array;
  tieRanks: Uint32Array;
  top: number;
  /** Consecutive ids. */
  words: number[];
}

/** The final lists of a range of words. They take the place of the shortlists, so nothing is copied between threads. */
export default function finish({ shortlists, hubs, tieRanks, top, words }: FinishTask): NeighbourBlock[] {
  const list = new TopList(top, tieRanks);
  return Array.from(inBatches(words, BLOCK_WORDS), (block) => {
    const lists = block.map((word) => finishList(shortlistOf(shortlists, word), hubs, list));
    return joinLists(block[0], lists, roomFrom(shortlists, block[0]));
  });
}
