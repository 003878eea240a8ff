import { FATES, type LeftOut } from '../words/leftOut.js';
import { nearSpellings } from './nearSpellings.js';
import type { WordFinder } from './WordFinder.js';

const MAX_SUGGESTIONS = 5;

export type UnknownReason =
  | Exclude<(typeof FATES)[number], 'WORD'>
  | 'NEVER_SEEN'
  /** Several words that were not kept as a phrase, whether or not they stand together in the text. */
  | 'NOT_A_PHRASE'
  /** The word is known, but not with the part of speech that was asked for. */
  | 'OTHER_PART_OF_SPEECH';

export interface UnknownWord {
  reason: UnknownReason;
  count: number;
  /** The texts of words that may have been meant, the likeliest first. */
  suggestions: string[];
}

/** Says why `finder.find` gave nothing for `text`. */
export function explainUnknown(text: string, finder: WordFinder, leftOut: LeftOut): UnknownWord {
  const answer = (reason: UnknownReason, count: number, ids: number[]): UnknownWord => {
    const texts = new Set(ids.map((id) => finder.vocabulary.texts[id]));
    return { reason, count, suggestions: [...texts].slice(0, MAX_SUGGESTIONS) };
  };
  const withOtherTags = finder.find(text);
  if (withOtherTags.length > 0) return answer('OTHER_PART_OF_SPEECH', 0, withOtherTags);

  const readings = [...new Set(finder.readings(text))];
  const near = nearSpellings(finder, readings[0] ?? '', 3 * MAX_SUGGESTIONS);
  if (near.length === 0 && readings.length > 1) near.push(...nearSpellings(finder, readings[1], MAX_SUGGESTIONS));
  for (const form of readings) {
    const entry = commonestEntry(leftOut, form);
    if (entry >= 0) return answer(FATES[leftOut.fates[entry]] as UnknownReason, leftOut.counts[entry], near);
  }
  const parts = (readings[0] ?? '').trim().split(/\s+/);
  if (parts.length === 1) return answer('NEVER_SEEN', 0, near);
  return answer('NOT_A_PHRASE', 0, [...near, ...parts.flatMap((part) => finder.find(part))]);
}

/** A form has an entry for each of its tags. Ties go to the lower fate, so that the order of entries plays no part. */
function commonestEntry({ texts, counts, fates }: LeftOut, form: string): number {
  let best = texts.indexOf(form);
  for (let i = best; i >= 0; i = texts.indexOf(form, i + 1)) {
    if ((counts[i] - counts[best] || fates[best] - fates[i]) > 0) best = i;
  }
  return best;
}
