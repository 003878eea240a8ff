import { stem } from 'porter2';
import { compareCodePoints } from '../../../support/codePoints.js';
import { englishBase } from '../../languages/english/inflections.js';
import { englishLexicon, totalUsage } from '../../languages/english/lexicon.js';
import type { Forms } from '../forms/Forms.js';
import { SlipIndex } from './SlipIndex.js';
import { THESIS_STOP_WORDS } from './stopWords.js';

const BASE_FORMS = 2000;
/** A form that is commoner than this and than its suggestion is jargon, such as `mln`, and no slip. */
const RARE = 10;
/** Names have capitals by now. Nearly any two letters are one slip from some word. */
const REPAIRABLE = /^[a-z]{3,30}$/;

/**
 * The thesis's spelling and stem repair (section 4.1), once for each distinct word. The words in `fixed` are left
 * alone, and a misspelled stop word joins `stopWords`.
 */
export function repairWords(forms: Forms, dictionary: Set<string>, fixed: Set<string>, stopWords: Set<string>): void {
  const totals = forms.totals();
  const countOf = (word: string): number => totals[forms.idOf(word)] ?? 0;
  const common = commonBaseForms();
  const seen = forms.texts.filter((text, form) => totals[form] > 0 && REPAIRABLE.test(text) && dictionary.has(text));
  seen.sort((a, b) => countOf(b) - countOf(a) || compareCodePoints(a, b));
  const shortestFirst = [...dictionary].sort((a, b) => a.length - b.length);
  const slips = new SlipIndex(
    [...seen, ...THESIS_STOP_WORDS, ...common, ...shortestFirst].filter((word) => dictionary.has(word)),
  );
  // The suggestion for a broken stem is a base form that has that stem: `company` for `compani`.
  const bases = [...seen.filter((word) => englishBase(word, countOf) === word), ...common, ...shortestFirst];
  const wordOfStem = new Map(bases.reverse().map((word) => [stem(word), word]));

  const respelled = (word: string): string => {
    const suggestion = slips.firstSuggestion(word) ?? word;
    return countOf(word) <= Math.max(RARE, countOf(suggestion)) ? suggestion : word;
  };
  const repair = (word: string): string => {
    if (common.has(word)) return word;
    const spelled = dictionary.has(word) ? word : respelled(word);
    if (stopWords.has(spelled)) stopWords.add(word);
    if (common.has(spelled) || stopWords.has(spelled)) return spelled;
    const root = stem(spelled);
    // Porter cuts `added` down to `ad`.
    if (root.length < 3) return englishBase(spelled, countOf);
    return common.has(root) || dictionary.has(root) ? root : (wordOfStem.get(root) ?? spelled);
  };
  forms.regroup((head) => {
    const word = forms.texts[head];
    return REPAIRABLE.test(word) && !fixed.has(word) ? forms.add(repair(word)) : head;
  });
}

/** Stands in for the thesis's Longman Defining Vocabulary, which is proprietary. */
function commonBaseForms(): Set<string> {
  const words = [...englishLexicon()]
    .filter(([word]) => REPAIRABLE.test(word) && !THESIS_STOP_WORDS.has(word))
    .map(([word, usage]) => ({ word, count: totalUsage(usage) }))
    .sort((a, b) => b.count - a.count);
  const bases = words.map(({ word }) => word).filter((word) => englishBase(word, () => 0) === word);
  return new Set(bases.slice(0, BASE_FORMS));
}
