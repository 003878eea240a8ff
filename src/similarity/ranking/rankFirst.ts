import type { NeighbourBlock } from '../../model/neighbours.js';
import { inBatches } from '../../support/inBatches.js';
import type { Work } from '../../support/work.js';
import type finish from '../refinement/finish.worker.js';
import { hubsOf } from '../refinement/hubs.js';
import { shortlistDepth } from '../refinement/ShortlistFinisher.js';
import { emptyShortlists } from '../refinement/shortlists.js';
import type { Model } from '../vectors/fitModel.js';
import type { Index } from './buildIndex.js';
import { rankLists, rankWords } from './rankWords.js';

/** Enough to keep the workers busy while the store waits for the disk. */
const TASK_WORDS = 1024;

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
  const shortlists = emptyShortlists(words.length, Math.min(words.length, shortlistDepth(index, top)));
  await rankLists({ index, top, words, shortlists }, work);
  const hubs = hubsOf(shortlists.means, traits.singleWords, refinement);
  traits.hubs = index.parts[0].refiner!.traits.hubs = hubs;
  const common = { shortlists, hubs, tieRanks: index.tieRanks, top };
  const tasks = Array.from(inBatches([...index.classes.keys()], TASK_WORDS), (batch) => ({ ...common, words: batch }));
  for await (const blocks of work.pool.map<typeof finish>('finish', tasks)) {
    work.progress('Storing neighbours', blocks[0].firstWord / words.length);
    yield* blocks;
  }
}
