import { joinLists, type NeighbourBlock } from '../../model/neighbours.js';
import { TopList } from '../ranking/TopList.js';
import { finishList } from './hubs.js';
import { shortlistOf, type Shortlists } from './shortlists.js';

interface FinishTask {
  shortlists: Shortlists;
  hubs: Float32Array;
  tieRanks: Uint32Array;
  top: number;
  firstWord: number;
  length: number;
}

export default function finish({ shortlists, hubs, tieRanks, top, firstWord, length }: FinishTask): NeighbourBlock {
  const list = new TopList(top, tieRanks);
  const lists = Array.from({ length }, (_, i) => finishList(shortlistOf(shortlists, firstWord + i), hubs, list));
  return joinLists(firstWord, lists);
}
