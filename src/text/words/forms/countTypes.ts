import { DOCUMENT_END, type Segment } from '../../../model/corpus.js';
import { withRoom } from '../../../support/withRoom.js';

export interface TypeCounts {
  /** By type id. */
  all: Float64Array;
  /** Only at the start of a sentence, where a capital says nothing. */
  opening: Float64Array;
  /** Where each sentence starts, and where the last one ends. */
  starts: Uint32Array;
}

export function countTypes({ forms, tokens, ngramCounts }: Segment): TypeCounts {
  const all = new Uint32Array(forms.length);
  const starts = tally(tokens, all);
  const opening = new Float64Array(forms.length);
  for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
    opening[tokens[starts[sentence]]] += ngramCounts ? ngramCounts[sentence] : 1;
  }
  // Sliding n-grams show each token of the text once in every position, so the first position counts it once.
  return { all: ngramCounts ? opening : new Float64Array(all), opening, starts };
}

function tally(tokens: Uint32Array, counts: Uint32Array): Uint32Array {
  let starts = new Uint32Array(1024);
  let length = 1;
  for (let i = 0; i < tokens.length; i++) {
    counts[tokens[i]]++;
    if (tokens[i] > DOCUMENT_END) continue;
    starts = withRoom(starts, length + 1);
    starts[length++] = i + 1;
  }
  return starts.subarray(0, length);
}
