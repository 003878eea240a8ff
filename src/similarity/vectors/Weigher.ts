import { allViews, type Method } from '../../model/method.js';
import { MEASURES, sumOfSquares } from '../measures.js';
import { Families, type RowOf } from './Families.js';
import { weightOf, type Model } from './fitModel.js';
import type { SpaceShape } from './Projection.js';
import { rowsOfView } from './rowsOfView.js';
import { NO_VECTOR, vectorAt, VectorList, type RealArray, type Vector, type Vectors } from './vectors.js';
import { ViewWeigher } from './ViewWeigher.js';

/** One view's weights for some families. The words of a family may share a vector. */
export interface WeighedView {
  vectors: Vectors;
  words: number[];
  /** For each of those words, the index of its vector. */
  places: number[];
}

/** Counts must stay exact, and distances are differences of large sums. The rest is twice as fast in float32. */
function needsFloat64(method: Method): boolean {
  return MEASURES[method.measure].isDistance ?? method.views.some((view) => weightOf(method, view).mixesAs);
}

/** Turns adjacency rows into vectors, in two steps: it weighs each view, and then joins a word's views. */
export class Weigher {
  readonly featureCount: number;
  readonly Real: RealArray;
  private readonly families: Families;
  private readonly views: ViewWeigher[];
  /** Where each view's features start in a whole vector. */
  readonly offsets = [0];

  constructor(
    private readonly model: Model,
    private readonly space: SpaceShape,
  ) {
    this.Real = needsFloat64(model.method) ? Float64Array : Float32Array;
    this.families = new Families(model.traits?.heads);
    this.views = allViews(model.method).map((view, v) => new ViewWeigher(view, model.views[v], model, space));
    model.method.views.forEach((_, v) => this.offsets.push(this.offsets[v] + this.views[v].projection.featureCount));
    this.featureCount = this.offsets.pop()!;
  }

  /** The words whose rows a word's vector is made from. */
  rowsNeeded(word: number): number[] {
    return this.families.membersOf(this.families.headOf(word));
  }

  /** One word's weights in each of `allViews`. */
  weighWord(word: number, rowOf: RowOf): Vector[] {
    return this.weighFamilies([this.families.headOf(word)], rowOf).map(({ vectors, words, places }) =>
      words.includes(word) ? vectorAt(vectors, places[words.indexOf(word)]) : NO_VECTOR,
    );
  }

  /** Weighs each view of the families with these heads. Other words among them are passed over. */
  weighFamilies(heads: number[], rowOf: RowOf): WeighedView[] {
    const views = this.views.map(() => ({
      list: new VectorList(this.Real),
      count: 0,
      words: [] as number[],
      places: [] as number[],
    }));
    for (const head of heads) {
      const members = this.families.membersOf(head);
      const cells = this.families.read(members, rowOf);
      this.views.forEach((weigher, v) => {
        for (const row of rowsOfView(weigher.view, members, cells, this.space)) {
          weigher.weigh(row, views[v].list);
          views[v].words.push(...row.words);
          views[v].places.push(...row.words.map(() => views[v].count));
          views[v].count++;
        }
      });
    }
    return views.map(({ list, words, places }) => ({ vectors: list.finish(), words, places }));
  }

  /** A word's whole vector, from its weights by view. */
  join(weighed: Vector[]): Vector {
    const room = weighed.reduce((sum, { features }) => sum + features.length, 0);
    const whole = { features: new Uint32Array(room), values: new this.Real(room) };
    const end = this.joinInto(weighed, whole, 0);
    return { features: whole.features.subarray(0, end), values: whole.values.subarray(0, end) };
  }

  /** Writes that vector from `start` on, and returns where it ends. */
  joinInto(weighed: Vector[], target: Vector, start: number): number {
    return this.offsets.reduce((end, _, v) => this.append(v, weighed[v], target, end), start);
  }

  /** The relation and the context word that a feature stands for. */
  describe(feature: number): { view: number; relation: string; word: number } {
    const view = this.offsets.findLastIndex((offset) => offset <= feature);
    return { view, ...this.views[view].projection.describe(feature - this.offsets[view]) };
  }

  private append(v: number, weighed: Vector, { features, values }: Vector, start: number): number {
    const { method, views } = this.model;
    const { cutOffs } = views[v];
    const offset = this.offsets[v];
    let end = start;
    for (let i = 0; i < weighed.features.length; i++) {
      features[end] = offset + weighed.features[i];
      values[end] = weighed.values[i];
      end += cutOffs ? +(weighed.values[i] >= cutOffs[weighed.features[i]]) : 1;
    }
    if (method.measure === 'cosine' && !weightOf(method, method.views[v]).mixesAs) {
      const scale = Math.sqrt((method.views[v].share ?? 1) / sumOfSquares(values.subarray(start, end)));
      for (let i = start; i < end; i++) values[i] *= scale;
    }
    return end;
  }
}
