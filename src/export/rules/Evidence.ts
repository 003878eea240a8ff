import type { Segment } from '../../model/corpus.js';
import { isEnglish } from '../../text/languages/english/isEnglish.js';
import { englishLexicon } from '../../text/languages/english/lexicon.js';
import { functionWordsOf } from '../../text/languages/languages.js';
import { TOO_RARE, type LeftOut } from '../../text/words/leftOut.js';
import { formAt } from '../../text/lookup/spelling.js';
import { englishDictionary } from '../../text/words/thesis/dictionary.js';
import type { Terms } from '../Terms.js';
import { IndexedText } from './IndexedText.js';

const FUNCTION_WORD_SHARE = 0.003;
const FUNCTION_WORD_COUNT = 200;

/** What every finder of rules works from. */
export interface Evidence {
  terms: Terms;
  /** How often each form was seen, whether or not it reached the minimum count. */
  counts: Map<string, number>;
  /** Absent if no running text was kept. */
  text?: IndexedText;
  functionWords: Set<string>;
  /** Present for English. */
  english?: { isWord(form: string): boolean };
}

export async function gatherEvidence(terms: Terms, leftOut: LeftOut, segments: Segment[]): Promise<Evidence> {
  const counts = new Map<string, number>();
  const add = (form: string, count: number): void => {
    const term = terms.fold(form);
    if (count > 0) counts.set(term, (counts.get(term) ?? 0) + count);
  };
  terms.spelling.counts.forEach((count, entry) => add(formAt(terms.spelling, entry), count));
  leftOut.texts.forEach((form, i) => add(form, leftOut.fates[i] === TOO_RARE ? leftOut.counts[i] : 0));
  const dictionary = isEnglish(terms.vocabulary, terms.language) ? await englishDictionary() : undefined;
  return {
    terms,
    counts,
    text: segments.length > 0 ? new IndexedText(segments, terms) : undefined,
    functionWords: functionWordsOf(dictionary ? 'en' : terms.language) ?? commonestForms(counts),
    english: dictionary && {
      isWord: (form) =>
        dictionary.has(form) || [form, form.replace(/s$/, '')].some((base) => englishLexicon().has(base)),
    },
  };
}

/** They stand in for the function words of a language that has no list. */
function commonestForms(counts: Map<string, number>): Set<string> {
  const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
  const least = Math.max(FUNCTION_WORD_COUNT, FUNCTION_WORD_SHARE * total);
  return new Set([...counts].flatMap(([form, count]) => (count >= least ? form : [])));
}

export function times(count: number): string {
  return count === 1 ? 'once' : `${count} times`;
}

export function product(factors: number[]): number {
  return factors.reduce((result, factor) => result * factor, 1);
}
