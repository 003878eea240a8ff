import { joinLists, listsIn, type NeighbourBlock, type NeighbourList } from '../../model/neighbours.js';
import type { Work } from '../../support/work.js';
import type finish from '../refinement/finish.worker.js';
import { hubsOf, meanBestScore } from '../refinement/hubs.js';
import type { Model } from '../vectors/fitModel.js';
import type { Index } from './buildIndex.js';
import { rankWords } from './rankWords.js';

const BLOCK_WORDS = 128;

/**
 * The first process for every word. A refined method learns its hubs from all the shortlists, so no list is final
 * before the last shortlist is made; this completes the model and the index with them.
 */
export async function* rankFirst(
  index: Index,
  { method, traits }: Model,
  top: number,
  work: Work,
): AsyncGenerator<NeighbourBlock, void> {
  const { refinement } = method;
  if (!refinement || !traits) return yield* rankWords({ index, top }, work);
  // In order of family, so that the kernel can share their work.
  const words = [...index.classes.keys()].sort((a, b) => traits.heads[a] - traits.heads[b]);
  const shortlists = new Array<NeighbourList>(words.length);
  const means = new Float32Array(words.length);
  let done = 0;
  for await (const block of rankWords({ index, top, words }, work)) {
    for (const shortlist of listsIn(block)) {
      shortlists[words[done]] = shortlist;
      means[words[done++]] = meanBestScore(shortlist, refinement.hubDepth, traits.singleWords);
    }
  }
  const hubs = hubsOf(means, traits.singleWords, refinement);
  traits.hubs = index.parts[0].refiner!.traits.hubs = hubs;
  function* tasks(): Generator<Parameters<typeof finish>[0]> {
    for (let first = 0; first < words.length; first += BLOCK_WORDS) {
      yield {
        shortlists: joinLists(first, shortlists.slice(first, first + BLOCK_WORDS)),
        hubs,
        tieRanks: index.tieRanks,
        top,
      };
    }
  }
  for await (const block of work.pool.map<typeof finish>('finish', tasks())) {
    work.progress('Storing neighbours', block.firstWord / means.length);
    yield block;
  }
}
