import { choosePartOfSpeech } from './choosePartOfSpeech.js';
import type { Lookup, SpaceReader, Word } from '../readers/SpaceReader.js';

/** Finds two words with one part of speech, if they have one in common. */
export async function lookUpPair(space: SpaceReader, first: string, second: string, pos?: string): Promise<Lookup[]> {
  const lookups = [await space.lookUp(first, pos), await space.lookUp(second, pos)];
  const candidates = lookups.map((lookup) => wordsOf(lookup).map(({ id }) => id));
  const chosen = choosePartOfSpeech(space.vocabulary, candidates);
  return chosen.includes(undefined) ? lookups : lookups.map((lookup, i) => preferring(lookup, chosen[i]!));
}

function wordsOf({ word, otherWords }: Lookup): Word[] {
  return word ? [word, ...otherWords] : [];
}

function preferring(lookup: Lookup, id: number): Lookup {
  const [word, ...otherWords] = wordsOf(lookup).sort((a, b) => +(b.id === id) - +(a.id === id));
  return { query: lookup.query, word, otherWords, unknown: null };
}
