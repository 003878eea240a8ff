import type { Vocabulary } from '../../../model/vocabulary.js';
import { wordNet } from '../../../support/WordNet.js';

const SAMPLE_WORDS = 500;
/** WordNet has about three quarters of the commonest words of English text, and a few of another language's. */
const MIN_ENGLISH_SHARE = 0.45;

/** Where no language is named, as for text that came as tokens, the words themselves tell. */
export function isEnglish({ texts }: Vocabulary, language: string): boolean {
  if (language) return language === 'en';
  const sample = texts.slice(0, SAMPLE_WORDS).filter((text) => /^\p{L}+$/u.test(text));
  return sample.filter((text) => wordNet().sensesOf(text).length > 0).length > MIN_ENGLISH_SHARE * sample.length;
}
