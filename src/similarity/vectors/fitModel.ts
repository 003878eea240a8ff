import type { RowBlock } from '../../model/adjacency.js';
import { allViews, type Method, type View } from '../../model/method.js';
import type { Work } from '../../support/work.js';
import type { WordTraits } from '../refinement/wordTraits.js';
import { CONTEXT_SMOOTHING, INFORMATION, WEIGHTS, type Weight } from '../weights.js';
import type marginals from './marginals.worker.js';
import type { FeatureSums } from './marginals.worker.js';
import { Projection, type SpaceShape } from './Projection.js';

/** A view's marginals, reduced to what its weight needs. */
export interface ViewModel {
  /** `Weight.term` of each feature; NaN for one that no single word has. */
  terms: Float64Array;
  /** N, by group. */
  totals: Float64Array;
  /** Under `keepPerFeature`, the least weight that each feature keeps. `weighRows` finds them. */
  cutOffs?: Float32Array;
}

/** With this, the adjacency rows of a word and its family are enough to give its vector. */
export interface Model {
  method: Method;
  /** One for each of `allViews`. */
  views: ViewModel[];
  /** What a refined method knows of each word besides its contexts. */
  traits?: WordTraits;
}

export function weightOf({ measure }: Method, view: View): Weight {
  return measure === 'lin' ? INFORMATION : WEIGHTS[view.weight];
}

/** Fixed, so that the order of additions does not depend on the number of threads. */
const SHARES = 4;

export async function fitModel(
  method: Method,
  space: SpaceShape,
  blocks: RowBlock[],
  work: Work,
  traits?: WordTraits,
): Promise<Model> {
  work.progress('Weighing contexts', 0);
  const views = allViews(method);
  const tasks = Array.from({ length: SHARES }, (_, first) => ({
    views,
    space,
    heads: traits?.heads,
    blocks,
    wordByWord: views.some((view) => weightOf(method, view).countsWords),
    first,
    step: SHARES,
  }));
  let sums: FeatureSums[] | undefined;
  for await (const share of work.pool.map<typeof marginals>('marginals', tasks)) {
    sums = sums?.map((view, v) => addSums(view, share[v])) ?? share;
  }
  return {
    method,
    traits,
    views: views.map((view, v) => fitView(weightOf(method, view), new Projection(view, space), sums![v], space)),
  };
}

function addSums(sums: FeatureSums, more: FeatureSums): FeatureSums {
  for (let feature = 0; feature < sums.counts.length; feature++) {
    if (more.words[feature] === 0) continue;
    sums.counts[feature] += more.counts[feature];
    sums.words[feature] += more.words[feature];
    sums.sumsOfCountLogs[feature] += more.sumsOfCountLogs[feature];
  }
  return sums;
}

function fitView(weight: Weight, projection: Projection, sums: FeatureSums, space: SpaceShape): ViewModel {
  const totals = new Float64Array(projection.width);
  const smoothedTotals = new Float64Array(projection.width);
  sums.counts.forEach((count, feature) => {
    if (count === 0) return;
    totals[projection.groupOf(feature)] += count;
    smoothedTotals[projection.groupOf(feature)] += count ** CONTEXT_SMOOTHING;
  });
  const classSizes = new Uint32Array(space.classes.count);
  for (const wordClass of space.classes.of.subarray(0, space.singleWords)) if (wordClass >= 0) classSizes[wordClass]++;

  const terms = new Float64Array(projection.featureCount).fill(NaN);
  sums.counts.forEach((count, feature) => {
    if (count === 0) return;
    const group = projection.groupOf(feature);
    terms[feature] = weight.term({
      count,
      words: sums.words[feature],
      sumOfCountLogs: sums.sumsOfCountLogs[feature],
      total: totals[group],
      smoothedTotal: smoothedTotals[group],
      allWords: classSizes[Math.floor(group / projection.channels.labels.length)],
    });
  });
  return { terms, totals };
}
