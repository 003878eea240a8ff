import { lookUpPair } from './lookUpPair.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Lookup } from '../readers/SpaceReader.js';

export interface Similarity {
  a: Lookup;
  b: Lookup;
  /** Null if a word is unknown, or the two have no part of speech in common. */
  score: number | null;
  higherIsNearer: boolean;
}

/** The score of any two words, from their vectors. */
export async function similarity(run: RunReader, first: string, second: string, pos?: string): Promise<Similarity> {
  const [a, b] = await lookUpPair(run.space, first, second, pos);
  const [score] = a.word && b.word ? await (await run.scorer()).similarities([[a.word.id, b.word.id]]) : [null];
  return { a, b, score, higherIsNearer: run.record.higherIsNearer };
}
