import { chooseMetric, metricsOf, namedScores, plainScoresOf, statisticsOf, type Score } from './scores.js';
import { bootstrap } from './statistics/bootstrap.js';
import { ranker } from './statistics/correlation.js';
import { columnOf, type Marks } from './Test.js';

/** Two runs' scores on the same items. An item is known only if both runs know it. */
export interface Change extends Omit<Score, 'known' | 'all'> {
  before: Pick<Score<number>, 'known' | 'all'>;
  after: Pick<Score<number>, 'known' | 'all'>;
  /** After less before, with the interval of a paired bootstrap. */
  difference: Pick<Score, 'known' | 'all'>;
}

export interface ItemChange {
  item: string;
  before: number;
  after: number;
}

export interface Contrast {
  /** What gains and losses are judged by. For a pair, that is how many places its rank is from that of its rating. */
  metric: string;
  changes: Change[];
  gained: ItemChange[];
  lost: ItemChange[];
}

export interface ContrastOptions {
  metric?: string;
  /** Compares by that metric alone. */
  onlyMetric?: boolean;
  /** How many gains and losses to list. */
  top: number;
}

/** Compares two runs' marks on the same gold data, by the metrics that both have. */
export function compareMarks(first: Marks, second: Marks, options: ContrastOptions): Contrast {
  const known = first.known.map((flag, item) => flag & second.known[item]);
  const counts = first.counts?.map((count, item) => count || second.counts![item]);
  const [before, after] = [first, second].map((marks) => ({ ...marks, known, counts }));
  const common = metricsOf(first).filter((metric) => metricsOf(second).includes(metric));
  const metric = chooseMetric(common, options.metric);
  const metrics = options.onlyMetric ? [metric] : common;

  const [ofBefore, ofAfter] = [before, after].map((marks) => statisticsOf(marks, metrics));
  const [scoresBefore, scoresAfter] = [before, after].map((marks) => plainScoresOf(marks, metrics));
  const differences = bootstrap(known.length, (weights) => {
    const earlier = ofBefore(weights);
    return ofAfter(weights).map((value, i) => value - earlier[i]);
  });
  const changes = namedScores(before, metrics, differences).map(({ known, all, ...score }, i) => ({
    ...score,
    before: { known: scoresBefore[i].known, all: scoresBefore[i].all },
    after: { known: scoresAfter[i].known, all: scoresAfter[i].all },
    difference: { known, all },
  }));
  return { metric, changes, ...gainsAndLosses(before, after, metric, options.top) };
}

function gainsAndLosses(first: Marks, second: Marks, metric: string, top: number): Pick<Contrast, 'gained' | 'lost'> {
  const isError = first.kind === 'pairs';
  const [before, after] = [first, second].map((marks) => (isError ? rankErrors(marks) : columnOf(marks, metric)));
  const items = first.items
    .map((item, i) => ({ item, before: before[i], after: after[i] }))
    .filter((_, i) => first.known[i]);
  const most = (sign: number): ItemChange[] => {
    const gain = (change: ItemChange): number => sign * (isError ? -1 : 1) * (change.after - change.before);
    return items
      .filter((change) => gain(change) > 0)
      .sort((a, b) => gain(b) - gain(a))
      .slice(0, top);
  };
  return { gained: most(1), lost: most(-1) };
}

function rankErrors(marks: Marks): Float64Array {
  const weights = Uint32Array.from(marks.known);
  const [rated, scored] = ['rating', 'nearness'].map((column) => ranker(columnOf(marks, column))(weights));
  return rated.map((rank, item) => Math.abs(rank - scored[item]));
}
