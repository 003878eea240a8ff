import { FIRST_TYPE } from '../../../model/corpus.js';
import { compareCodePoints } from '../../../support/codePoints.js';
import { isCapitalised, type Capitals } from '../forms/capitals.js';
import type { Text } from '../forms/collectForms.js';
import { Forms } from '../forms/Forms.js';
import { NUMBER, tidy } from '../normalise.js';

/**
 * Gives proper names their capitals back, in the commonest spelling. A name is mostly capitalised inside sentences,
 * or is never in lower case and not in the dictionary. Its lower-case tokens stay a word of their own.
 */
export function keepNames(
  text: Text,
  { upper, lower }: Capitals,
  stopWords: Set<string>,
  dictionary?: Set<string>,
): void {
  const { forms, formOfType, typeCounts } = text;
  const isName = (form: number): boolean => {
    const folded = forms.texts[form];
    if (folded === NUMBER || stopWords.has(folded) || /^i('|$)/.test(folded)) return false;
    return upper[form] > lower[form] || (lower[form] === 0 && dictionary?.has(folded) === false);
  };

  const spellings = new Forms();
  const names: { segment: number; type: number; form: number; spelling: number }[] = [];
  text.segments.forEach(({ forms: written }, segment) => {
    for (let type = FIRST_TYPE; type < written.length; type++) {
      const form = formOfType[segment][type];
      if (!isCapitalised(written[type]) || !isName(form)) continue;
      const spelling = spellings.add(tidy(written[type]));
      spellings.counts[spelling] += typeCounts[segment].all[type];
      names.push({ segment, type, form, spelling });
    }
  });

  const { texts, counts } = spellings;
  const commonest = new Int32Array(forms.size).fill(-1);
  for (const { form, spelling } of names) {
    const best = commonest[form];
    if (best < 0 || (counts[spelling] - counts[best] || compareCodePoints(texts[spelling], texts[best])) > 0) {
      commonest[form] = spelling;
    }
  }
  for (const { segment, type, form } of names) {
    const name = (formOfType[segment][type] = forms.add(texts[commonest[form]]));
    forms.counts[name] += typeCounts[segment].all[type];
    forms.counts[form] -= typeCounts[segment].all[type];
    // So that a query in lower case finds the name.
    if (lower[form] === 0) forms.heads[form] = name;
  }
}
