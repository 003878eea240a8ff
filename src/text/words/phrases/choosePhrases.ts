import { compareCodePoints } from '../../../support/codePoints.js';
import type { Capitals } from '../forms/capitals.js';
import type { Text } from '../forms/collectForms.js';
import { hasLetterOrDigit, joinWords, NUMBER } from '../normalise.js';
import type { WordPlan } from '../planWords.js';
import { takesRoom, type Selection } from '../selectWords.js';
import { discoverPhrases } from './discoverPhrases.js';
import { findTerms } from './findTerms.js';
import { Places, type Run } from './Places.js';
import { phraseRoles } from './roles.js';

const LEAST_COUNT = 5;
/** Each phrase costs as much time as a word, so there are at most this many for each single word. */
const PHRASE_SHARE = 0.2;

export interface Phrase extends Run {
  text: string;
  /** The ways in which it is written. The last is made of its words' own texts, which is how other ways find it. */
  forms: { text: string; count: number }[];
}

/** The user's terms and the phrases that the text shows, in the order of their ids. */
export function choosePhrases(text: Text, selection: Selection, capitals: Capitals, plan: WordPlan): Phrase[] {
  const places = new Places(text);
  const { texts, singleWords } = selection.vocabulary;
  const phrases: Phrase[] = [];
  const taken = new Set(texts);
  const add = (phrase: Phrase): void => {
    if (phrase.forms.some((form) => taken.has(form.text))) return;
    for (const form of phrase.forms) taken.add(form.text);
    phrases.push(phrase);
  };

  const terms = plan.terms.length > 0 ? findTerms(places, plan.terms) : [];
  terms.forEach((run, index) => {
    const term = plan.terms[index];
    if (run.places.length === 0) return;
    if (!formsAt(places, run.places[0], run.length).some((form) => takesRoom(selection, form, plan.closeGaps))) return;
    const plain = term.forms.every((form) => form !== NUMBER && hasLetterOrDigit(form));
    const forms = plain ? waysToWrite(places, run) : [];
    add({ ...run, text: term.text, forms: [{ text: term.text, count: plain ? 0 : run.places.length }, ...forms] });
  });

  if (plan.phrases) {
    const most = phrases.length + Math.ceil(PHRASE_SHARE * singleWords);
    const roles = phraseRoles(text, selection, capitals);
    const minCount = Math.max(selection.minCount, LEAST_COUNT);
    for (const run of discoverPhrases(places, roles, minCount, selection.runningWords)) {
      if (run.places.length > plan.maxCount) continue;
      const forms = waysToWrite(places, run);
      add({ ...run, text: forms[0].text, forms });
      if (phrases.length === most) break;
    }
  }
  return phrases.sort((a, b) => b.places.length - a.places.length || compareCodePoints(a.text, b.text));
}

function formsAt(places: Places, start: number, length: number): number[] {
  return Array.from({ length }, (_, i) => places.formAt(start + i));
}

/** Commonest first. */
function waysToWrite(places: Places, { length, places: starts }: Run): Phrase['forms'] {
  const { texts, heads } = places.text.forms;
  const ways: { forms: number[]; count: number }[] = [];
  for (const start of starts) {
    const way = ways.find(({ forms }) => forms.every((form, i) => form === places.formAt(start + i)));
    if (way) way.count++;
    else ways.push({ forms: formsAt(places, start, length), count: 1 });
  }
  return [...ways, { forms: ways[0].forms.map((form) => heads[form]), count: 0 }]
    .map(({ forms, count }) => ({ text: joinWords(forms.map((form) => texts[form])), count }))
    .sort((a, b) => b.count - a.count || compareCodePoints(a.text, b.text));
}
