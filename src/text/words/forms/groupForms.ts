import { compareCodePoints } from '../../../support/codePoints.js';
import { capitalShare, NAME_SHARE, type Capitals } from './capitals.js';
import type { Text } from './collectForms.js';
import { englishBase, hidesUseOf } from '../../languages/english/inflections.js';
import { Forms } from './Forms.js';
import { functionWordsOf, stemmerOf } from '../../languages/languages.js';
import { withoutClitics } from '../normalise.js';

const MAX_STEMMED_LENGTH = 64;

/** Puts `john's` under `john`, and each form of the user's table under its lemma. */
export function applyLemmas({ forms, normalisation }: Text, lemmas: Map<string, string>): void {
  forms.regroup((head) => {
    const text = forms.texts[head];
    const bare = withoutClitics(text, normalisation.language);
    const lemma = lemmas.get(text) ?? lemmas.get(bare) ?? bare;
    return lemma === text ? head : forms.add(lemma);
  });
}

/**
 * Puts the inflections of a word under the commonest of them, or under the one in `fixed`, which never moves.
 * An English base that is more than its commonest inflection shows, such as the metal `lead`, names the word itself.
 * Function words stay apart, as they tell contexts apart. Returns false if the language has no rules.
 */
export function groupInflections(text: Text, capitals: Capitals, fixed: Set<string>): boolean {
  const { forms } = text;
  const { language } = text.normalisation;
  const totals = forms.totals();
  const stemOf = language === 'en' ? englishRule(forms, totals, capitals, fixed) : stemmerOf(language);
  if (!stemOf) return false;
  const functionWords = functionWordsOf(language);
  const { texts, heads, size } = forms;
  const isFixed = (head: number): number => +fixed.has(texts[head]);
  const outranks = (a: number, b: number): boolean =>
    (isFixed(b) - isFixed(a) || totals[b] - totals[a] || compareCodePoints(texts[a], texts[b])) < 0;

  // A stem that is a form already has an id; the others are numbered after the forms.
  const newStems = new Forms();
  const groups = new Int32Array(size).fill(-1);
  const leaders = new Int32Array(2 * size).fill(-1);
  for (let head = 0; head < size; head++) {
    if (heads[head] !== head || texts[head].length > MAX_STEMMED_LENGTH || functionWords?.has(texts[head])) continue;
    const stem = stemOf(texts[head]);
    const known = stem === texts[head] ? head : forms.idOf(stem);
    const group = (groups[head] = known >= 0 ? known : size + newStems.add(stem));
    if (leaders[group] < 0 || outranks(head, leaders[group])) leaders[group] = head;
  }
  for (let base = 0; language === 'en' && base < size; base++) {
    const leader = leaders[base];
    if (groups[base] !== base || leader === base || totals[base] === 0 || isFixed(leader)) continue;
    if (hidesUseOf(texts[base], texts[leader])) leaders[base] = base;
  }
  forms.regroup((head) => (groups[head] < 0 || isFixed(head) ? head : leaders[groups[head]]));
  // English stems are real words, so `walk` finds its word in a text that only has `walked`.
  if (language === 'en') newStems.texts.forEach((base, i) => (heads[forms.add(base)] = leaders[size + i]));
  return true;
}

function englishRule(
  forms: Forms,
  totals: Float64Array,
  capitals: Capitals,
  fixed: Set<string>,
): (form: string) => string {
  const countOf = (form: string): number => totals[forms.idOf(form)] ?? 0;
  const capitalsOf = (form: string): number => capitalShare(capitals, forms.idOf(form));
  return (form) => {
    const base = englishBase(form, countOf);
    if (base === form || fixed.has(form)) return form;
    // Wales is not the plural of wale, nor Sellers of seller.
    return capitalsOf(form) > NAME_SHARE && capitalsOf(base) < NAME_SHARE / 2 ? form : base;
  };
}
