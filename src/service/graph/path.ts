import { findPath, PATH_DEPTH } from '../../graph/findPath.js';
import { pathSettings, type PathSettings } from '../../settings/explore.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { lookUpPair } from '../query/lookUpPair.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Lookup, Word } from '../readers/SpaceReader.js';

export interface Path {
  a: Lookup;
  b: Lookup;
  /** From `a` to `b`, each with the score of the edge that leads to it. Empty if no chain was found. */
  steps: { word: Word; score: number | null }[];
}

/** A short chain of neighbours between two words. */
export async function path(run: RunReader, first: string, second: string, settings: PathSettings = {}): Promise<Path> {
  const [a, b] = await lookUpPair(run.space, first, second, parseSettings(pathSettings, settings).pos);
  const steps = a.word && b.word ? await findPath(a.word.id, b.word.id, (words) => run.lists(words, PATH_DEPTH)) : [];
  return { a, b, steps: steps.map(({ word, score }) => ({ word: run.space.word(word), score })) };
}
