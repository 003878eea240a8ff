import { FIRST_TYPE } from '../../../model/corpus.js';
import type { Text } from './collectForms.js';

/** For each form, how often it is written with a capital inside a sentence, and how often without one anywhere. */
export interface Capitals {
  upper: Float64Array;
  lower: Float64Array;
}

export const isCapitalised = (token: string): boolean => /^[\p{Lu}\p{Lt}]/u.test(token);

export function countCapitals({ segments, typeCounts, forms, formOfType }: Text): Capitals {
  const upper = new Float64Array(forms.size);
  const lower = new Float64Array(forms.size);
  segments.forEach((segment, index) => {
    const { all, opening } = typeCounts[index];
    for (let type = FIRST_TYPE; type < all.length; type++) {
      const form = formOfType[index][type];
      if (isCapitalised(segment.forms[type])) upper[form] += all[type] - opening[type];
      else lower[form] += all[type];
    }
  });
  return { upper, lower };
}

/** A form with a larger `capitalShare` is taken for a name. */
export const NAME_SHARE = 0.75;

/** Near 1 for a name, and 0 for a form that was never seen. */
export function capitalShare({ upper, lower }: Capitals, form: number): number {
  return upper[form] / (upper[form] + lower[form] + 0.5) || 0;
}
