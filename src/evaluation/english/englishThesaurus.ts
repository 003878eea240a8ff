import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../support/packagePath.js';
import type { Thesaurus } from '../gold/gold.js';
import { wordNet } from '../../support/WordNet.js';

let loadedMoby: Thesaurus | undefined;

/** Grady Ward's Moby thesaurus, read on first use. */
export function moby(): Thesaurus {
  if (loadedMoby) return loadedMoby;
  const text = gunzipSync(readFileSync(packagePath('dist', 'data', 'moby.txt.gz'))).toString('latin1');
  const entries = new Map<string, string>();
  for (const line of text.trim().split('\n')) {
    const comma = line.indexOf(',');
    entries.set(line.slice(0, comma), line.slice(comma + 1).trimEnd());
  }
  return (loadedMoby = { headwords: [...entries.keys()], synonyms: (word) => entries.get(word)?.split(',') ?? [] });
}

/** The thesis's gold standard: Moby's headwords, with their synonyms in Moby or WordNet. */
export function englishThesaurus(): Thesaurus {
  return { headwords: moby().headwords, synonyms: (word) => moby().synonyms(word).concat(wordNet().synonyms(word)) };
}
