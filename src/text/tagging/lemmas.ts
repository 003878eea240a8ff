import type { WordNetTag } from '../../support/wordNetSenses.js';
import { readingsOf, unlistedBase } from '../languages/english/inflections.js';
import { englishLexicon, totalUsage } from '../languages/english/lexicon.js';

/** A word counts as common from this usage in WordNet, which names that look like words (`wale`, `mar`) lack. */
const COMMON_USAGE = 4;

const AUXILIARY_LEMMAS = new Map(
  Object.entries({
    be: "am is are was were been being 's 're 'm ai",
    have: "has had having 've",
    do: 'does did doing done',
    will: "wo 'll",
    would: "'d",
    can: 'ca',
    shall: 'sha',
  }).flatMap(([lemma, forms]) => forms.split(' ').map((form): [string, string] => [form, lemma])),
);

/**
 * The lemma of a form in lower case. The tagger's own lemmas respell words (`gauge` as `gage`), so these come from
 * WordNet. `occurs` says whether the corpus has a form, which decides for words that WordNet lacks.
 */
export function lemmaOf(form: string, tag: string, occurs: (form: string) => boolean): string {
  if (form === "n't") return 'not';
  if (tag === 'AUX') return AUXILIARY_LEMMAS.get(form) ?? form;
  const isName = tag === 'PROPN';
  const wanted = isName ? 'NOUN' : tag;
  if (wanted !== 'NOUN' && wanted !== 'VERB' && wanted !== 'ADJ') return form;

  const readings = readingsOf(form);
  const own = englishLexicon().get(form);
  if (readings.length === 0 && !own) {
    if (isName || wanted === 'ADJ') return form;
    const last = form.lastIndexOf('-') + 1;
    return last > 0 ? form.slice(0, last) + lemmaOf(form.slice(last), tag, occurs) : unlistedBase(form, occurs);
  }
  const best = readings.filter((reading) => reading.tag === wanted).sort((a, b) => b.usage - a.usage)[0];
  const least = Math.max(own?.[wanted] ?? 0, isName && own ? COMMON_USAGE : 0);
  if (best) return best.usage > least ? best.base : form;
  // The tag is wrong, but `eats` should still find `eat`.
  return own || isName || !form.endsWith('s') ? form : readings[0].base;
}

/** How much WordNet's texts use a form, or a base of it, with this part of speech; 0 if it cannot be one. */
export function usageAs(form: string, tag: WordNetTag): number {
  const own = englishLexicon().get(form)?.[tag] ?? 0;
  return readingsOf(form).reduce((sum, reading) => sum + (reading.tag === tag ? reading.usage : 0), own);
}

export function isCommonWord(form: string): boolean {
  return (
    totalUsage(englishLexicon().get(form)) >= COMMON_USAGE ||
    readingsOf(form).some(({ usage }) => usage >= COMMON_USAGE)
  );
}
