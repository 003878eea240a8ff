import { sharedArray } from '../../support/shared.js';
import type { Vectors } from '../vectors/vectors.js';

/** For each feature, how many of these words have it. */
export default function holders(task: { vectors: Vectors; words: Uint32Array; featureCount: number }): Uint32Array {
  const { starts, ends, features } = task.vectors;
  const counts = sharedArray(Uint32Array, task.featureCount);
  for (const word of task.words) for (let i = starts[word], end = ends[word]; i < end; i++) counts[features[i]]++;
  return counts;
}
