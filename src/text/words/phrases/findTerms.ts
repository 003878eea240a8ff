import { byType, NO_FORM } from '../forms/collectForms.js';
import { keptStretches } from '../forms/keptStretches.js';
import { foldCase, NUMBER } from '../normalise.js';
import { PairIds } from '../../hashing/PairIds.js';
import type { Term } from '../planWords.js';
import type { Places, Run } from './Places.js';

/** The places of each term, in any inflection. Its numbers must match as written: `type 1` is not `type 2`. */
export function findTerms(places: Places, terms: Term[]): Run[] {
  const { text, offsets } = places;
  const { forms, normalisation } = text;
  const root = -1;
  const trie = new PairIds();
  const termsAt = new Map<number, number[]>();
  terms.forEach((term, index) => {
    const ids = term.forms.map((form) => forms.idOf(form));
    if (ids.includes(NO_FORM)) return;
    const node = ids.reduce((node, form) => trie.add(node, forms.heads[form]), root);
    if (!termsAt.has(node)) termsAt.set(node, []);
    termsAt.get(node)!.push(index);
  });

  const hasItsNumbers = (term: Term, start: number): boolean =>
    term.forms.every(
      (form, i) => form !== NUMBER || foldCase(places.tokenAt(start + i), normalisation.language) === term.tokens[i],
    );
  const starts = terms.map((): number[] => []);
  const headsOfTypes = byType(text, forms.heads, NO_FORM);
  const openings = headsOfTypes.map((heads) => heads.map((head) => trie.get(root, head)));
  for (const { segment, from, to } of keptStretches(text)) {
    const { tokens } = text.segments[segment];
    const [headOf, opening] = [headsOfTypes[segment], openings[segment]];
    for (let start = from; start < to; start++) {
      for (let node = opening[tokens[start]], i = start; node >= 0; node = trie.get(node, headOf[tokens[++i]])) {
        const place = offsets[segment] + start;
        // Of terms that differ only in inflection, the first takes the place.
        const term = termsAt.get(node)?.find((index) => hasItsNumbers(terms[index], place));
        if (term !== undefined) starts[term].push(place);
      }
    }
  }
  return terms.map((term, index) => ({ length: term.forms.length, places: Uint32Array.from(starts[index]) }));
}
