import type { View } from '../../model/method.js';
import { kthLargest } from '../../support/kthLargest.js';
import { MEASURES } from '../measures.js';
import { WEIGHTS, type Weight } from '../weights.js';
import { weightOf, type Model, type ViewModel } from './fitModel.js';
import { Projection, type SpaceShape } from './Projection.js';
import type { ViewRow } from './rowsOfView.js';
import type { VectorList } from './vectors.js';

/** Turns counts into the weights of one view. */
export class ViewWeigher {
  readonly projection: Projection;
  private readonly weight: Weight;
  private readonly keepsNegatives: boolean;

  constructor(
    readonly view: View,
    private readonly marginals: ViewModel,
    { method, traits }: Model,
    space: SpaceShape,
  ) {
    this.projection = new Projection(view, space, traits?.heads);
    this.weight = weightOf(method, view);
    this.keepsNegatives = MEASURES[method.measure].overlap !== 'minimum';
  }

  /** Adds the row's vector to the list. */
  weigh({ rows, wordClass }: ViewRow, list: VectorList): void {
    const { length, features, counts, groups, wordTotals } = this.projection.read(rows, wordClass);
    const { terms, totals } = this.marginals;
    const { weight, keepsNegatives } = this;
    const { ppmi } = WEIGHTS;
    const { damping = 0, keepPerWord = Infinity } = this.view;
    list.reserve(length);
    const start = list.length;
    for (let i = 0; i < length; i++) {
      const term = terms[features[i]];
      if (Number.isNaN(term)) continue;
      // A call that only ever has one target is inlined. The other makes an object of each number that it passes.
      const value =
        weight === ppmi
          ? ppmi.value(counts[i], term, wordTotals[groups[i]], 0)
          : weight.value(counts[i], term, wordTotals[groups[i]], totals[groups[i]]);
      if (value > 0 || (value < 0 && keepsNegatives)) {
        list.features[list.length] = features[i];
        list.values[list.length++] = damping > 0 ? (value * counts[i]) / (counts[i] + damping) : value;
      }
    }
    if (list.length - start > keepPerWord) keepStrongest(list, start, keepPerWord);
    list.endVector();
  }
}

/** Ties with the last one kept stay too. */
function keepStrongest(list: VectorList, start: number, count: number): void {
  const { features, values, length } = list;
  const least = kthLargest(new Float32Array(values.subarray(start, length)), count);
  let end = start;
  for (let i = start; i < length; i++) {
    features[end] = features[i];
    values[end] = values[i];
    end += +(values[i] >= least);
  }
  list.length = end;
}
