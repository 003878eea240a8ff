import { sharedArray, sharedCopy } from '../../support/shared.js';

export type Values = Float32Array | Float64Array;
export type RealArray = Float32ArrayConstructor | Float64ArrayConstructor;

/** A sparse vector. Its features are distinct, and in the same order on every run. */
export interface Vector {
  features: Uint32Array;
  values: Values;
}

/** Many vectors in the same two arrays, on shared memory. */
export interface Vectors extends Vector {
  starts: Uint32Array;
  ends: Uint32Array;
}

export function vectorAt({ starts, ends, features, values }: Vectors, index: number): Vector {
  return {
    features: features.subarray(starts[index], ends[index]),
    values: values.subarray(starts[index], ends[index]),
  };
}

export function lengthAt({ starts, ends }: Vectors, index: number): number {
  return ends[index] - starts[index];
}

export function emptyVectors(count: number, entries: number, Real: RealArray): Vectors {
  return {
    starts: sharedArray(Uint32Array, count),
    ends: sharedArray(Uint32Array, count),
    features: sharedArray(Uint32Array, entries),
    values: sharedArray<Values>(Real, entries),
  };
}

export const NO_VECTOR: Vector = { features: new Uint32Array(0), values: new Float32Array(0) };

/** Collects vectors, one after another. */
export class VectorList {
  features: Uint32Array = new Uint32Array(0);
  values: Values;
  /** Where the next entry goes. */
  length = 0;
  private readonly starts = [0];

  constructor(private readonly Real: RealArray) {
    this.values = new Real(0);
  }

  /** Makes room for `more` entries. It may replace `features` and `values`. */
  reserve(more: number): void {
    if (this.length + more <= this.features.length) return;
    const { features, values } = this;
    const capacity = Math.max(this.length + more, 2 * features.length);
    (this.features = sharedArray(Uint32Array, capacity)).set(features);
    (this.values = sharedArray<Values>(this.Real, capacity)).set(values);
  }

  endVector(): void {
    this.starts.push(this.length);
  }

  finish(): Vectors {
    const { features, values, length } = this;
    const bounds = sharedCopy(Uint32Array, this.starts);
    return {
      starts: bounds.subarray(0, -1),
      ends: bounds.subarray(1),
      features: features.subarray(0, length),
      values: values.subarray(0, length),
    };
  }
}
