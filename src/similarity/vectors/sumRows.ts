import type { EdgeKinds } from '../../model/adjacency.js';
import { Cells } from '../../model/Cells.js';
import type { RowOf } from './Families.js';

/** The sum of some words' rows, as one row. */
export function sumRows(words: number[], rowOf: RowOf, contextWords: number, kinds: EdgeKinds): Cells {
  const slotCount = 2 * (kinds.distances + kinds.relations.length);
  const sums = new Float64Array(contextWords * slotCount);
  const cells = new Cells();
  for (const word of words) {
    const { length, others, slots, counts } = cells.read(rowOf(word));
    for (let i = 0; i < length; i++) sums[others[i] * slotCount + slots[i]] += counts[i];
  }
  return cells.readDense(sums, slotCount);
}
