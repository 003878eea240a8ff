import { GAP } from '../../../model/wordStream.js';
import { capitalShare, NAME_SHARE, type Capitals } from '../forms/capitals.js';
import type { Text } from '../forms/collectForms.js';
import { readingsOf } from '../../languages/english/inflections.js';
import { englishLexicon, totalUsage } from '../../languages/english/lexicon.js';
import { functionWordsOf } from '../../languages/languages.js';
import { STOP_WORD } from '../leftOut.js';
import { NUMBER } from '../normalise.js';
import type { Selection } from '../selectWords.js';
import { wordSet } from '../../../support/wordSet.js';

/** The parts that a form can play in a phrase, as bits. */
export const OPENS = 1;
export const CLOSES = 2;
/** Stands between two words, as in `bank of england`. */
export const LINKS = 4;
/** `top` and `up`, which make a phrase only as a pair. */
export const VERB = 8;
export const PARTICLE = 16;
export const ROLE_BITS = 5;

const PARTICLES = wordSet('up down out off away');
const LINKING_WORDS = wordSet('of de del della di da do du van von');
/** They count or point, so `five years` and `last week` name nothing. */
const POINTING_WORDS = wordSet(`one two three four five six seven eight nine ten eleven twelve twenty thirty hundred
  thousand million billion mln couple multiple last next following certain various different numerous today yesterday`);
const JAPANESE_ENDING = /^\p{sc=Hiragana}+$/u;
/** Where a language has no list of function words, its commonest words stand in. */
const COMMONEST = 100;

export function phraseRoles({ forms, normalisation }: Text, selection: Selection, capitals: Capitals): Uint8Array {
  const english = normalisation.language === 'en';
  const functionWords = functionWordsOf(normalisation.language);
  const firstContentWord = functionWords ? 0 : Math.min(COMMONEST, selection.vocabulary.singleWords / 50);
  const roleOf = (form: number): number => {
    const text = forms.texts[form];
    if (selection.wordOfForm[form] === GAP && selection.fates[form] !== STOP_WORD) return 0;
    const word = forms.texts[forms.heads[form]];
    if (LINKING_WORDS.has(text) && !(english && text === 'do')) return LINKS;
    if (english && PARTICLES.has(text)) return PARTICLE;
    if (selection.wordOfForm[form] === GAP || selection.wordOfForm[form] < firstContentWord) return 0;
    if (word === NUMBER || functionWords?.has(word) || JAPANESE_ENDING.test(word)) return 0;
    return english ? englishRole(text, word, capitalShare(capitals, form) > NAME_SHARE) : OPENS | CLOSES;
  };
  return new Uint8Array(forms.size).map((_, form) => roleOf(form));
}

/** English terms are nouns with nouns and adjectives before them. WordNet says what a form mostly is. */
function englishRole(form: string, word: string, isName: boolean): number {
  if (word.length === 1) return isName ? CLOSES : 0;
  if (POINTING_WORDS.has(form) && !isName) return 0;
  // A possessive needs something after it.
  if (form.includes("'") && !word.includes("'")) return isName ? OPENS : 0;
  const usage = { NOUN: 0, VERB: 0, ADJ: 0, ADV: 0, ...englishLexicon().get(form) };
  for (const { tag, usage: count } of readingsOf(form)) usage[tag] += count;
  const total = totalUsage(usage);
  const verb = usage.VERB > 0 ? VERB : 0;
  if (isName) return OPENS | CLOSES;
  if (total === 0) return form.endsWith('ed') || form.endsWith('ly') ? OPENS : OPENS | CLOSES;
  const noun = usage.NOUN / total;
  const modifier = (usage.NOUN + usage.ADJ) / total;
  return verb | (noun >= 0.1 ? CLOSES : 0) | (modifier >= 0.15 ? OPENS : 0);
}
