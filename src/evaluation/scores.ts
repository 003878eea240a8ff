import { LexigraphError } from '../support/errors.js';
import { bootstrap, pointValues, type Estimate, type Statistics } from './statistics/bootstrap.js';
import { pearson, spearman } from './statistics/correlation.js';
import { columnOf, withColumns, type Marks } from './Test.js';

/** Headwords seen under 100 times, under 1,000 times, and more often. */
export const FREQUENCY_BANDS = ['rare', 'middle', 'frequent'] as const;
export type Band = 'overall' | (typeof FREQUENCY_BANDS)[number];

const CORRELATIONS = ['Spearman', 'Pearson'];

export interface Coverage {
  known: number;
  total: number;
}

/** Null where there is nothing to score, or a correlation has a constant side. */
export interface Score<Value = Estimate> {
  metric: string;
  band: Band;
  coverage: Coverage;
  /** Over the items whose words the graph knows. */
  known: Value | null;
  /** Over all items, where unknown words count as failures. */
  all: Value | null;
}

export function bandOf(count: number): Band {
  return FREQUENCY_BANDS[+(count >= 100) + +(count >= 1000)];
}

export function metricsOf({ kind, columns }: Pick<Marks, 'kind' | 'columns'>): string[] {
  return kind === 'pairs' ? CORRELATIONS : columns;
}

/** The metric of this name, in any case; by default the deepest inverse rank, Spearman or accuracy. */
export function chooseMetric(metrics: string[], name?: string): string {
  const inverseRank = metrics.findLast((metric) => metric.startsWith('InvR'));
  if (name === undefined) return inverseRank ?? metrics[0];
  const wanted = name.toLowerCase();
  const found = wanted === 'invr' ? inverseRank : metrics.find((metric) => metric.toLowerCase() === wanted);
  if (found) return found;
  throw new LexigraphError(
    'BAD_SETTING',
    `There is no score "${name.slice(0, 40)}" here; choose one of ${metrics.join(', ')}.`,
  );
}

/** The scores of these marks, overall and by band, with their intervals. */
export function scoresOf(marks: Marks, metrics = metricsOf(marks)): Score[] {
  return namedScores(marks, metrics, bootstrap(marks.items.length, statisticsOf(marks, metrics)));
}

/** The same without intervals, which is much quicker. */
export function plainScoresOf(marks: Marks, metrics = metricsOf(marks)): Score<number>[] {
  return namedScores(marks, metrics, pointValues(marks.items.length, statisticsOf(marks, metrics)));
}

/** One metric over the known items; NaN if it has no value. */
export function mainScore(marks: Marks, metric = chooseMetric(metricsOf(marks))): number {
  return plainScoresOf(marks, [metric])[0].known ?? NaN;
}

/** For each band, each metric over the known items and then each over all. */
export function statisticsOf(marks: Marks, metrics: string[]): Statistics {
  return marks.kind === 'pairs' ? correlations(marks, metrics) : means(withColumns(marks, metrics));
}

/** Names the figures of `statisticsOf`, and leaves out the bands that have no items. */
export function namedScores<Value>(marks: Marks, metrics: string[], figures: (Value | null)[]): Score<Value>[] {
  const { known, counts } = marks;
  return bandsOf(marks).flatMap((band, b) => {
    const members = known.filter((_, item) => band === 'overall' || bandOf(counts![item]) === band);
    if (members.length === 0 && band !== 'overall') return [];
    const coverage = { known: members.reduce((sum, flag) => sum + flag, 0), total: members.length };
    const [ofKnown, ofAll] = [2 * b, 2 * b + 1].map((row) => figures.slice(row * metrics.length));
    return metrics.map((metric, m) => ({ metric, band, coverage, known: ofKnown[m], all: ofAll[m] }));
  });
}

function bandsOf({ counts }: Marks): Band[] {
  return counts ? ['overall', ...FREQUENCY_BANDS] : ['overall'];
}

function means(marks: Marks): Statistics {
  const { known, counts, values } = marks;
  const bands = bandsOf(marks);
  const width = marks.columns.length;
  // Each item is added to one cell: its band's known items, or its unknown ones.
  const cells = known.map((isKnown, item) => 2 * (counts ? bands.indexOf(bandOf(counts[item])) : 0) + 1 - isKnown);
  const isBlank = known.map(
    (_, item) => +values.subarray(item * width, (item + 1) * width).every((value) => value === 0),
  );
  const sums = new Float64Array(2 * bands.length * width);
  const sizes = new Float64Array(2 * bands.length);
  const addCell = (to: number, from: number): void => {
    sizes[to] += sizes[from];
    for (let column = 0; column < width; column++) sums[to * width + column] += sums[from * width + column];
  };
  return (weights) => {
    sums.fill(0);
    sizes.fill(0);
    for (let item = 0; item < weights.length; item++) {
      const weight = weights[item];
      sizes[cells[item]] += weight;
      if (weight === 0 || isBlank[item]) continue;
      for (let from = item * width, to = cells[item] * width, end = to + width; to < end;)
        sums[to++] += weight * values[from++];
    }
    for (let cell = 2; cell < sizes.length; cell++) addCell(cell % 2, cell);
    for (let cell = 0; cell < sizes.length; cell += 2) addCell(cell + 1, cell);
    return sums.map((sum, i) => sum / sizes[Math.floor(i / width)]);
  };
}

function correlations(marks: Marks, metrics: string[]): Statistics {
  const [ratings, nearness] = [columnOf(marks, 'rating'), columnOf(marks, 'nearness')];
  const measures = metrics.map((metric) =>
    metric === 'Spearman' ? spearman(ratings, nearness) : (weights: Uint32Array) => pearson(ratings, nearness, weights),
  );
  return (weights) => {
    const ofKnown = weights.map((weight, item) => weight * marks.known[item]);
    return Float64Array.from([ofKnown, weights].flatMap((sample) => measures.map((measure) => measure(sample))));
  };
}
