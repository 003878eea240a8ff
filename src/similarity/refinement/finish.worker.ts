import { joinLists, type NeighbourBlock } from '../../model/neighbours.js';
import { TopList } from '../ranking/TopList.js';
import { finishList } from './hubs.js';
import { roomFrom, shortlistOf, type Shortlists } from './shortlists.js';

const BLOCK_WORDS = 128;

interface FinishTask {
  shortlists: Shortlists;
  hubs: Float32Array;
  tieRanks: Uint32Array;
  top: number;
  firstWord: number;
  endWord: number;
}

/** The final lists of a range of words. They take the place of the shortlists, so nothing is copied between threads. */
export default function finish({ shortlists, hubs, tieRanks, top, firstWord, endWord }: FinishTask): NeighbourBlock[] {
  const list = new TopList(top, tieRanks);
  const blocks: NeighbourBlock[] = [];
  for (let first = firstWord; first < endWord; first += BLOCK_WORDS) {
    const length = Math.min(BLOCK_WORDS, endWord - first);
    const lists = Array.from({ length }, (_, i) => finishList(shortlistOf(shortlists, first + i), hubs, list));
    blocks.push(joinLists(first, lists, roomFrom(shortlists, first)));
  }
  return blocks;
}
