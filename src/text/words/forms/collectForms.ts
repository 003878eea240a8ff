import { FIRST_TYPE, type Segment } from '../../../model/corpus.js';
import type { TypeCounts } from './countTypes.js';
import { Forms } from './Forms.js';
import { hasLetterOrDigit, normalise, NUMBER, type Normalisation } from '../normalise.js';
import { wordTag } from '../partOfSpeech.js';

export const NO_FORM = -1;
const PUNCTUATION_TAG = 'PUNCT';

/** A corpus whose segments share one table of normalised forms. */
export interface Text {
  segments: Segment[];
  /** For each segment, before repeats are dropped. */
  typeCounts: TypeCounts[];
  forms: Forms;
  /** For each segment, the form of each type. Marks have `NO_FORM`. */
  formOfType: Int32Array[];
  /** For each segment, 1 for each sentence that counts. */
  keptSentences: Uint8Array[];
  normalisation: Normalisation;
  tagged: boolean;
}

/** `lemmas` overrules the lemmas of tagged text. */
export function collectForms(
  segments: Segment[],
  typeCounts: TypeCounts[],
  normalisation: Normalisation,
  lemmas: Map<string, string>,
): Text {
  const forms = new Forms(segments.reduce((most, { forms }) => Math.max(most, forms.length), 0));
  const tagged = segments.every(({ kind }) => kind === 'tagged');
  const addTagged = (segment: Segment, type: number, text: string): number => {
    const given = segment.lemmas![type];
    const lemma = given && given !== '_' && text !== NUMBER ? normalise(given, normalisation) : text;
    return forms.addWithLemma(text, lemmas.get(text) ?? lemma, text === NUMBER ? 'NUM' : wordTag(segment.tags![type]));
  };
  const formOfType = segments.map((segment, index) => {
    const ids = new Int32Array(segment.forms.length).fill(NO_FORM);
    for (let type = FIRST_TYPE; type < ids.length; type++) {
      const text = normalise(segment.forms[type], normalisation);
      ids[type] = tagged ? addTagged(segment, type, text) : forms.add(text);
      forms.counts[ids[type]] += typeCounts[index].all[type];
    }
    return ids;
  });
  const keptSentences = typeCounts.map(({ starts }) => new Uint8Array(starts.length - 1).fill(1));
  return { segments, typeCounts, forms, formOfType, keptSentences, normalisation, tagged };
}

/** Punctuation is no word and takes no room in a window. Tokens that came split are all words. */
export function isPunctuation({ forms, normalisation }: Text, form: number): boolean {
  if (normalisation.style === 'exact') return false;
  return forms.tags[form] === PUNCTUATION_TAG || !hasLetterOrDigit(forms.texts[form]);
}

/** For each segment, a value for each type: that of its form, or `ofMarks`. */
export function byType({ formOfType }: Text, ofForm: ArrayLike<number>, ofMarks: number): Int32Array[] {
  return formOfType.map((forms) => {
    const values = new Int32Array(forms.length).fill(ofMarks);
    for (let type = FIRST_TYPE; type < forms.length; type++) values[type] = ofForm[forms[type]];
    return values;
  });
}
