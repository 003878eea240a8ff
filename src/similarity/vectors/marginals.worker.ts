import type { RowBlock } from '../../model/adjacency.js';
import type { View } from '../../model/method.js';
import { Families, rowFinder } from './Families.js';
import { Projection, type SpaceShape } from './Projection.js';
import { rowsOfView } from './rowsOfView.js';
import { sumRows } from './sumRows.js';

interface MarginalsTask {
  views: View[];
  space: SpaceShape;
  heads?: Uint32Array;
  blocks: RowBlock[];
  /** Whether a weight needs more than a feature's count. If not, `words` and `sumsOfCountLogs` mean nothing. */
  wordByWord: boolean;
  /** The task takes every `step`-th word or family from `first` on. */
  first: number;
  step: number;
}

/** Sums over words, by feature. See `FeatureStatistics`. */
export interface FeatureSums {
  counts: Float64Array;
  words: Uint32Array;
  sumsOfCountLogs: Float64Array;
}

/** Sums each view's features over some of the single words. Phrases are left out, so that they change nothing. */
export default function marginals(task: MarginalsTask): FeatureSums[] {
  const { views, space, heads, blocks, wordByWord, first, step } = task;
  const projections = views.map((view) => new Projection(view, space, heads));
  const sums = projections.map(({ featureCount }) => ({
    counts: new Float64Array(featureCount),
    words: new Uint32Array(featureCount),
    sumsOfCountLogs: new Float64Array(featureCount),
  }));
  const rowOf = rowFinder(blocks);
  const words = Array.from({ length: Math.ceil((space.singleWords - first) / step) }, (_, i) => first + i * step);
  if (wordByWord) {
    const families = new Families(heads);
    for (const head of words) {
      const members = families.membersOf(head);
      const cells = families.read(members, rowOf);
      views.forEach((view, v) => {
        for (const { rows, wordClass } of rowsOfView(view, members, cells, space)) {
          add(projections[v].read(rows, wordClass), sums[v], view.weight === 'rapp');
        }
      });
    }
  } else {
    // Counts are linear in the rows, so each view reads one sum in place of them all.
    for (let wordClass = 0; wordClass < space.classes.count; wordClass++) {
      const members = words.filter((word) => space.classes.of[word] === wordClass);
      const total = sumRows(members, rowOf, space.singleWords, space.kinds);
      projections.forEach((projection, v) => add(projection.read([total], wordClass), sums[v], false));
    }
  }
  return sums;
}

function add({ features, counts, length }: Projection, sums: FeatureSums, withLogs: boolean): void {
  for (let i = 0; i < length; i++) {
    sums.counts[features[i]] += counts[i];
    sums.words[features[i]]++;
    if (withLogs) sums.sumsOfCountLogs[features[i]] += counts[i] * Math.log(counts[i]);
  }
}
