import { candidateSize } from './candidateSize.js';
import { MEASURES, OVERLAPS, scoreOf, type Measure } from './measures.js';
import { blendOf, Mixer, type Mixing } from './mixing.js';
import { finalScore } from './refinement/hubs.js';
import { Refiner, sideViews, type Factors, type SideViews } from './refinement/Refiner.js';
import type { RowOf } from './vectors/Families.js';
import type { Model } from './vectors/fitModel.js';
import type { SpaceShape } from './vectors/Projection.js';
import type { Vector } from './vectors/vectors.js';
import { Weigher } from './vectors/Weigher.js';

/** One word's vector, with its side views if the method has a refinement. */
export interface WeighedWord {
  vector: Vector;
  sides?: SideViews;
}

export type WeighedOf = (word: number) => WeighedWord;

/** A score, and what it is made of. */
export interface PairScore {
  score: number;
  /** The features that both words have, each with what it adds to their overlap. */
  shared: { features: number[]; overlaps: number[] };
  factors?: Factors;
}

/** Scores any pair from a few adjacency rows. The score is the one that ranking gives, to float32 precision. */
export class PairScorer {
  readonly weigher: Weigher;
  private readonly measure: Measure;
  private readonly mixer: Mixer;
  private readonly refiner?: Refiner;
  private readonly scratch: Float64Array;

  constructor(
    private readonly model: Model,
    private readonly space: SpaceShape,
    private readonly mixing?: Mixing,
  ) {
    this.weigher = new Weigher(model, space);
    this.measure = MEASURES[model.method.measure];
    this.mixer = new Mixer(model.method, this.weigher.featureCount);
    this.refiner = model.traits && new Refiner(model.method.refinement!, model.traits);
    this.scratch = new Float64Array(this.weigher.featureCount);
  }

  /** The words whose rows the score from `a` to `b` needs. */
  rowsNeeded(a: number, b: number): number[] {
    return [a, b, ...Array.from(blendOf(this.mixing, a).words)].flatMap((word) => this.weigher.rowsNeeded(word));
  }

  /** Weighs words from these rows, each word once. */
  weighing(rowOf: RowOf): WeighedOf {
    const { refinement } = this.model.method;
    const weighed = new Map<number, WeighedWord>();
    return (word) => {
      if (!weighed.has(word)) {
        const views = this.weigher.weighWord(word, rowOf);
        const sides = refinement && sideViews(refinement, [views], this.space.classes.count);
        weighed.set(word, { vector: this.weigher.join(views), sides });
      }
      return weighed.get(word)!;
    };
  }

  /** The score of `b` in the list of `a`. */
  score(a: number, b: number, weighedOf: WeighedOf): PairScore {
    const { method, traits } = this.model;
    const query = this.mixer.mix(blendOf(this.mixing, a), (word) => weighedOf(word).vector);
    const candidate = weighedOf(b);
    const shared = this.shared(query, candidate.vector);
    const overlap = shared.overlaps.reduce((sum, value) => sum + value, 0);
    const score = scoreOf(
      this.measure,
      overlap,
      this.measure.size(query.values),
      candidateSize(method, candidate.vector, traits, b),
    );
    if (!this.refiner) return { score, shared };
    // A refinement is made to tell different words apart, and would hold a word against itself as a relative.
    if (a === b) return { score: 1, shared };
    const refiner = this.refiner.from(a, weighedOf(a).sides!, 0);
    const refined = { ids: Uint32Array.of(b), scores: Float64Array.of(score) };
    refiner.refine(refined, candidate.sides!, Uint32Array.of(0));
    return {
      score: finalScore(refined.scores[0], traits!.hubs![b]),
      shared,
      factors: refiner.factors(b, candidate.sides!, 0),
    };
  }

  private shared(query: Vector, candidate: Vector): PairScore['shared'] {
    const { scratch } = this;
    const overlap = OVERLAPS[this.measure.overlap];
    const shared = { features: [] as number[], overlaps: [] as number[] };
    for (let i = 0; i < query.features.length; i++) scratch[query.features[i]] = query.values[i];
    for (let i = 0; i < candidate.features.length; i++) {
      const feature = candidate.features[i];
      if (scratch[feature] === 0) continue;
      shared.features.push(feature);
      shared.overlaps.push(overlap(scratch[feature], candidate.values[i]));
    }
    for (let i = 0; i < query.features.length; i++) scratch[query.features[i]] = 0;
    return shared;
  }
}
