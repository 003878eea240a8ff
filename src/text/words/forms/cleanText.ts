import { countCapitals, type Capitals } from './capitals.js';
import type { Text } from './collectForms.js';
import { dropRepeats, type Repeats } from './dropRepeats.js';
import { applyLemmas, groupInflections } from './groupForms.js';
import type { WordPlan } from '../planWords.js';
import { englishDictionary } from '../thesis/dictionary.js';
import { keepNames } from '../thesis/keepNames.js';
import { repairWords } from '../thesis/repairWords.js';

/** Drops repeats and decides which forms are one word. */
export async function cleanText(text: Text, plan: WordPlan): Promise<{ repeats: Repeats; capitals?: Capitals }> {
  const { style, language } = plan.normalisation;
  const dropped = (): Repeats => (plan.dedupe ? dropRepeats(text) : { documents: 0, sentences: 0 });
  if (style === 'exact' || text.tagged) return { repeats: dropped() };

  const capitals = countCapitals(text);
  const dictionary = style === 'thesis' && language === 'en' ? await englishDictionary() : undefined;
  if (style === 'thesis') keepNames(text, capitals, plan.stopWords, dictionary);
  const repeats = dropped();
  // A term may be given in an inflection that the text lacks.
  for (const term of plan.terms) for (const form of term.forms) text.forms.add(form);
  applyLemmas(text, plan.lemmas);
  const fixed = new Set([...plan.lemmas.values(), ...plan.singleTerms]);
  if (dictionary) repairWords(text.forms, dictionary, fixed, plan.stopWords);
  else if (plan.groupForms && language && !groupInflections(text, capitals, fixed)) {
    const uninflected = ['zh', 'ja', 'th', 'vi'].includes(language);
    if (!uninflected && plan.lemmas.size === 0) {
      plan.notes.push(`There is no stemmer for the language "${language}"; to group inflected forms, give --lemmas.`);
    }
  }
  return { repeats, capitals };
}
