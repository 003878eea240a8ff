import type { Refinement } from '../../model/method.js';
import type { NeighbourList } from '../../model/neighbours.js';
import { sharedArray } from '../../support/shared.js';
import { sumOfSquares } from '../measures.js';
import { VectorList, type Vector, type Vectors } from '../vectors/vectors.js';
import { sharedTraits, type WordTraits } from './wordTraits.js';

/** The refinement's own two views of some words, by their place. */
export interface SideViews {
  /** Dense and of unit length: for each common word, its weights just before and just after. */
  usage: Float32Array;
  partners: Vectors;
}

/** All that refining reads, for every word, on shared memory. */
export interface RefinerTables extends SideViews {
  traits: WordTraits;
}

/** The factors by which a refinement multiplies a pair's scaled cosine. */
export interface Factors {
  relation: number;
  usage: number;
  ending: number;
}

export function refinerTables(
  refinement: Refinement,
  traits: WordTraits,
  words: Vector[][],
  classCount: number,
): RefinerTables {
  return { ...sideViews(refinement, words, classCount), traits: sharedTraits(traits) };
}

/** Takes each word's weights in `allViews`, whose last two are the refinement's. */
export function sideViews(refinement: Refinement, words: Vector[][], classCount: number): SideViews {
  const width = usageWidth(refinement);
  const usage = sharedArray(Float32Array, words.length * width);
  const partners = new VectorList(Float32Array);
  partners.reserve(words.reduce((sum, views) => sum + views.at(-1)!.features.length, 0));
  words.forEach((views, place) => {
    const [uses, partnered] = views.slice(-2);
    const length = Math.sqrt(sumOfSquares(uses.values));
    // Features are numbered by class too, which these tables have no need of.
    for (let i = 0; i < uses.features.length; i++) {
      const feature = uses.features[i];
      usage[place * width + 2 * Math.floor(feature / (2 * classCount)) + (feature % 2)] = uses.values[i] / length;
    }
    for (let i = 0; i < partnered.features.length; i++) {
      partners.features[partners.length] = Math.floor(partnered.features[i] / classCount);
      partners.values[partners.length++] = partnered.values[i];
    }
    partners.endVector();
  });
  return { usage, partners: partners.finish() };
}

const usageWidth = ({ usage }: Refinement): number => 2 * usage.contextWords;

/** Weighs a cosine by what else speaks for or against a pair, one headword at a time. */
export class Refiner {
  /** The headword's weight for each family as a partner. */
  private readonly partnerWeights: Float32Array;
  private partnered: Uint32Array = new Uint32Array(0);
  /** The first `used` of these are the headword's usage, most of whose columns are 0. */
  private readonly columns: Int32Array;
  private readonly weights: Float64Array;
  private used = 0;
  private word = 0;

  constructor(
    private readonly refinement: Refinement,
    private readonly traits: WordTraits,
  ) {
    this.partnerWeights = new Float32Array(traits.heads.length);
    this.columns = new Int32Array(usageWidth(refinement));
    this.weights = new Float64Array(usageWidth(refinement));
  }

  /** Turns to a headword, whose side views stand at `place`. */
  from(word: number, { usage, partners }: SideViews, place = word): this {
    const { partnerWeights, columns, weights } = this;
    for (const head of this.partnered) partnerWeights[head] = 0;
    const [start, end] = [partners.starts[place], partners.ends[place]];
    this.partnered = partners.features.subarray(start, end);
    for (let i = start; i < end; i++) partnerWeights[partners.features[i]] = partners.values[i];
    this.used = 0;
    for (let column = 0; column < columns.length; column++) {
      columns[this.used] = column;
      weights[this.used] = (1 - this.refinement.usageFloor) * usage[place * columns.length + column];
      if (weights[this.used] !== 0) this.used++;
    }
    this.word = word;
    return this;
  }

  /** Multiplies the candidates' scores by all their factors. */
  refine({ ids, scores }: NeighbourList, views: SideViews, places = ids): void {
    const usages = this.usageFactors(views.usage, places);
    for (let i = 0; i < ids.length; i++)
      scores[i] *= this.relationFactor(ids[i]) * usages[i] * this.endingFactor(ids[i]);
  }

  factors(candidate: number, views: SideViews, place: number): Factors {
    return {
      relation: this.relationFactor(candidate),
      usage: this.usageFactors(views.usage, Uint32Array.of(place))[0],
      ending: this.endingFactor(candidate),
    };
  }

  private relationFactor(candidate: number): number {
    const { word, refinement } = this;
    const { heads, firstHeads, lastHeads, singleWords } = this.traits;
    const isRelative =
      firstHeads[word] === heads[candidate] ||
      lastHeads[word] === heads[candidate] ||
      (candidate >= singleWords && (firstHeads[candidate] === heads[word] || lastHeads[candidate] === heads[word]));
    return isRelative ? refinement.relativeFactor : 1 + refinement.partnerGain * this.partnerWeights[heads[candidate]];
  }

  private usageFactors(usages: Float32Array, places: Uint32Array): Float64Array {
    const { columns, weights, used } = this;
    const { usageFloor } = this.refinement;
    const width = columns.length;
    const factors = new Float64Array(places.length + 3);
    // Each candidate's row is a few cache misses. In a loop that only reads, the processor waits for many at once.
    // What it stores is overwritten below, and only keeps the compiler from dropping the reads.
    const quarter = width >> 2;
    for (let i = 0; i < places.length; i++) {
      const row = places[i] * width;
      const middle = row + 2 * quarter;
      factors[i] =
        usages[row] + usages[row + quarter] + usages[middle] + usages[middle + quarter] + usages[row + width - 1];
    }
    // Four sums at a time do not wait for each other.
    const last = places.length - 1;
    for (let i = 0; i <= last; i += 4) {
      const rowA = places[i] * width;
      const rowB = places[Math.min(i + 1, last)] * width;
      const rowC = places[Math.min(i + 2, last)] * width;
      const rowD = places[Math.min(i + 3, last)] * width;
      let a = usageFloor;
      let b = usageFloor;
      let c = usageFloor;
      let d = usageFloor;
      for (let k = 0; k < used; k++) {
        const column = columns[k];
        const weight = weights[k];
        a += weight * usages[rowA + column];
        b += weight * usages[rowB + column];
        c += weight * usages[rowC + column];
        d += weight * usages[rowD + column];
      }
      factors[i] = a;
      factors[i + 1] = b;
      factors[i + 2] = c;
      factors[i + 3] = d;
    }
    return factors;
  }

  private endingFactor(candidate: number): number {
    const { endings } = this.traits;
    return endings[candidate] === endings[this.word] ? 1 : this.refinement.endingFactor;
  }
}
