import { hasLetterOrDigit } from '../../text/words/normalise.js';
import type { Evidence } from './Evidence.js';
import { NOWHERE, someOf, type Places } from './IndexedText.js';

/** How a word or phrase is used. */
export interface Usage {
  /** Its name comes first. */
  forms: string[];
  /** The names of its content words. */
  parts: string[];
  places: Places;
  seen: number;
  /** Distinct pairs of the tokens before and after it, which boilerplate does not inflate. */
  settings: number;
  /** The share of its uses next to its commonest content word: `coronary` mostly comes with `artery`. */
  fixedShare: number;
  /** The share of its uses after any content word. Names of kinds of things take many modifiers. */
  modifiedShare: number;
  nameShare: number;
}

/** This many uses tell enough. */
const SAMPLE_PLACES = 1000;
/** Stands in where no text was kept. */
const TYPICAL = { fixedShare: 0.2, modifiedShare: 0.3, nameShare: 0 };

export function usageOf(word: number, { terms, text, functionWords }: Evidence): Usage {
  const forms = terms.formsOf(terms.fold(terms.vocabulary.texts[word]), word);
  const parts = terms
    .tokens(forms[0].replaceAll('-', ' '))
    .filter((part) => !functionWords.has(part))
    .map((part) => terms.nameOf(part));
  const places = text?.find(...forms) ?? NOWHERE;
  const seen = places.starts.length || terms.vocabulary.counts[word];
  if (!text || places.starts.length === 0) return { forms, parts, places, seen, settings: 0.7 * seen, ...TYPICAL };

  const sample = someOf(places, SAMPLE_PLACES);
  const [before, after] = text.around(sample);
  const settings = new Set<number>();
  before.forEach((token, i) => settings.add(token * (text.forms.size + 1) + after[i]));
  const [modifiers, followers] = [before, after].map((tokens) => {
    const counts = new Map<number, number>();
    for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
    const isContent = (form = ''): boolean => !functionWords.has(form) && hasLetterOrDigit(form);
    return [...counts].filter(([token]) => isContent(text.forms.texts[token])).map(([, count]) => count);
  });
  return {
    forms,
    parts,
    places,
    seen,
    settings: settings.size * (seen / before.length),
    fixedShare: [...modifiers, ...followers].reduce((most, count) => Math.max(most, count), 0) / before.length,
    modifiedShare: modifiers.reduce((sum, count) => sum + count, 0) / before.length,
    nameShare: text.nameShare(sample),
  };
}
