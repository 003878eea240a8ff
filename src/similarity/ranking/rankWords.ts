import { listsIn, type NeighbourBlock, type NeighbourList } from '../../model/neighbours.js';
import { inBatches } from '../../support/inBatches.js';
import type { Work } from '../../support/work.js';
import type { Mixing } from '../mixing.js';
import type { Shortlists } from '../refinement/shortlists.js';
import { lengthAt } from '../vectors/vectors.js';
import type { Index } from './buildIndex.js';
import type rank from './rank.worker.js';

/** A whole number of the kernel's groups. */
const TASK_WORDS = 240;

export interface Ranking {
  index: Index;
  /** One for each part, for the second process. */
  mixings?: (Mixing | undefined)[];
  top: number;
  /** The headwords; by default every word, in order of id. */
  words?: number[];
  /** If given, the lists are kept here, and the blocks are empty. */
  shortlists?: Shortlists;
  /** The name under which progress is reported. */
  step?: string;
}

/** Finds the headwords' nearest words on all threads, and yields their lists in order. */
export async function* rankWords(ranking: Ranking, work: Work): AsyncGenerator<NeighbourBlock, void> {
  const { index, mixings = [], top, words = [...index.classes.keys()], step = 'Finding neighbours' } = ranking;
  const tasks = Array.from(inBatches(words, TASK_WORDS), (batch) => ({
    index,
    mixings,
    top,
    shortlists: ranking.shortlists,
    words: batch,
  }));
  // A word costs about as much as the root of its vector's length, which makes the time left a fair guess.
  const [part] = index.parts;
  const costs = tasks.map((task) =>
    task.words.reduce((sum, word) => sum + Math.sqrt(1 + lengthAt(part.vectors, word)), 0),
  );
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  let done = 0;
  work.progress(step, 0);
  for await (const block of work.pool.map<typeof rank>('rank', tasks)) {
    done += costs.shift()!;
    work.progress(step, done / total);
    yield block;
  }
}

/** The same lists, all at once. */
export async function rankLists(ranking: Ranking, work: Work): Promise<NeighbourList[]> {
  const lists: NeighbourList[] = [];
  for await (const block of rankWords(ranking, work)) lists.push(...listsIn(block));
  return lists;
}
