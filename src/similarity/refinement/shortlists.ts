import type { NeighbourList } from '../../model/neighbours.js';
import { sharedArray } from '../../support/shared.js';
import { meanBestScore } from './hubs.js';
import type { Part } from '../ranking/buildIndex.js';

/** Every word's refined shortlist, on shared memory, where it waits for the hubs. Each has room for `depth` words. */
export interface Shortlists extends NeighbourList {
  depth: number;
  lengths: Uint32Array;
  /** See `meanBestScore`. */
  means: Float32Array;
}

export function emptyShortlists(words: number, depth: number): Shortlists {
  return {
    depth,
    lengths: sharedArray(Uint32Array, words),
    means: sharedArray(Float32Array, words),
    ids: sharedArray(Uint32Array, words * depth),
    scores: sharedArray(Float64Array, words * depth),
  };
}

export function keepShortlist(all: Shortlists, word: number, list: NeighbourList, { method, refiner }: Part): void {
  all.ids.set(list.ids, word * all.depth);
  all.scores.set(list.scores, word * all.depth);
  all.lengths[word] = list.ids.length;
  all.means[word] = meanBestScore(list, method.refinement!.hubDepth, refiner!.traits.singleWords);
}

export function shortlistOf({ depth, lengths, ids, scores }: Shortlists, word: number): NeighbourList {
  const [start, end] = [word * depth, word * depth + lengths[word]];
  return { ids: ids.subarray(start, end), scores: scores.subarray(start, end) };
}

/** The memory of this word's shortlist and of those after it. */
export function roomFrom({ depth, ids, scores }: Shortlists, word: number): NeighbourList {
  return { ids: ids.subarray(word * depth), scores: scores.subarray(word * depth) };
}
