import { compareMarks, type Contrast, type ContrastOptions } from '../../evaluation/compareMarks.js';
import type { TestKind } from '../../evaluation/Test.js';
import { compareSettings, type CompareSettings } from '../../settings/evaluate.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { withWork, type WorkOptions } from '../../support/work.js';
import type { Network } from '../catalog/Network.js';
import type { Catalog, EvaluationRecord } from '../catalog/records.js';
import { RunReader } from '../readers/RunReader.js';
import { evaluateOn } from './evaluate.js';
import { evaluationsOf, loadMarks } from './evaluations.js';
import { loadGold } from './loadGold.js';

export type { Change, ItemChange } from '../../evaluation/compareMarks.js';

/** Two runs on one set of gold data. */
export interface Comparison extends Contrast {
  before: string;
  after: string;
  test: TestKind;
  gold: string;
}

/**
 * Compares two runs on the gold data named, and evaluates them first where that is still to do.
 * With none named it takes all that both were evaluated on, or else the English thesaurus.
 */
export async function compare(
  network: Network,
  before: string,
  after: string,
  given: CompareSettings = {},
  options: WorkOptions = {},
): Promise<Comparison[]> {
  const { metric, top, ...gold } = parseSettings(compareSettings, given);
  const runs = [await RunReader.open(network, before), await RunReader.open(network, after)];
  let pairs = Object.values(gold).some(Boolean) ? [] : sharedEvaluations(await network.catalog(), before, after);
  if (pairs.length === 0) {
    const golds = await loadGold(gold);
    pairs = await withWork(options, async (work) => {
      const [first, second] = [await evaluateOn(runs[0], golds, work), await evaluateOn(runs[1], golds, work)];
      return first.map((record, i) => [record, second[i]]);
    });
  }
  // Among several kinds of gold data, the metric is meant for the thesaurus.
  const hasThesaurus = pairs.some(([{ test }]) => test === 'thesaurus');
  const metricFor = ([{ test }]: EvaluationRecord[]): string | undefined =>
    test === 'thesaurus' || !hasThesaurus ? metric : undefined;
  return Promise.all(pairs.map((pair) => compareEvaluations(network, pair, { metric: metricFor(pair), top })));
}

/** The evaluations that two runs have on the same gold data. */
export function sharedEvaluations(catalog: Catalog, before: string, after: string): EvaluationRecord[][] {
  const others = new Map(evaluationsOf(catalog, after).map((record) => [record.fingerprint, record]));
  return evaluationsOf(catalog, before).flatMap((record) => {
    const other = others.get(record.fingerprint);
    others.delete(record.fingerprint);
    return other ? [[record, other]] : [];
  });
}

export async function compareEvaluations(
  network: Network,
  [first, second]: EvaluationRecord[],
  options: ContrastOptions,
): Promise<Comparison> {
  const contrast = compareMarks(await loadMarks(network, first), await loadMarks(network, second), options);
  return { before: first.run, after: second.run, test: first.test, gold: first.gold, ...contrast };
}
