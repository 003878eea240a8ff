import { joinLists, type NeighbourBlock } from '../../model/neighbours.js';
import type { Mixing } from '../mixing.js';
import { keepShortlist, type Shortlists } from '../refinement/shortlists.js';
import type { Index } from './buildIndex.js';
import { Ranker } from './Ranker.js';

interface RankTask {
  index: Index;
  mixings: (Mixing | undefined)[];
  words: number[];
  top: number;
  shortlists?: Shortlists;
}

export default function rank({ index, mixings, words, top, shortlists }: RankTask): NeighbourBlock {
  const scratch = index.busyScratch.findIndex((_, i) => Atomics.compareExchange(index.busyScratch, i, 0, 1) === 0);
  try {
    const lists = new Ranker(index, mixings, top, scratch).rank(words);
    if (shortlists) lists.splice(0).forEach((list, i) => keepShortlist(shortlists, words[i], list, index.parts[0]));
    return joinLists(words[0], lists);
  } finally {
    Atomics.store(index.busyScratch, scratch, 0);
  }
}
