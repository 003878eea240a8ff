import { scoresOf } from '../../evaluation/scores.js';
import type { Marks, Test } from '../../evaluation/Test.js';
import { evaluateSettings, type EvaluateSettings } from '../../settings/evaluate.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { withWork, type Work, type WorkOptions } from '../../support/work.js';
import { Draft } from '../catalog/Draft.js';
import type { Network } from '../catalog/Network.js';
import type { EvaluationRecord } from '../catalog/records.js';
import { RunReader } from '../readers/RunReader.js';
import { evaluationsOf, loadEvaluation, type Evaluation } from './evaluations.js';
import { storedWords } from './graphWords.js';
import { loadGold, type Gold } from './loadGold.js';

/** Scores a run on each set of gold data, and stores the scores with it. What is stored already is not done again. */
export async function evaluate(
  network: Network,
  given: EvaluateSettings = {},
  options: WorkOptions = {},
): Promise<Evaluation[]> {
  const settings = parseSettings(evaluateSettings, given);
  const run = await RunReader.open(network, settings.run);
  const golds = await loadGold(settings);
  const records = await withWork(options, (work) => evaluateOn(run, golds, work));
  return Promise.all(records.map((record) => loadEvaluation(network, record)));
}

export async function evaluateOn(run: RunReader, golds: Gold[], work: Work): Promise<EvaluationRecord[]> {
  const { network } = run;
  const { id } = run.record;
  const stored = evaluationsOf(await network.catalog(), id);
  const recordOf = ({ name, fingerprint }: Gold): EvaluationRecord | undefined =>
    stored.find((record) => record.fingerprint === fingerprint && record.gold === name);
  if (golds.every(recordOf)) return golds.map((gold) => recordOf(gold)!);

  return Draft.run(network, [id], async (draft) => {
    const graph = await storedWords(run.space);
    const known = stored.length;
    for (const [i, gold] of golds.entries()) {
      work.progress(`Evaluating ${id}`, i / golds.length);
      if (recordOf(gold)) continue;
      const marks = await markRun(run, gold.testFor(graph));
      const published = await draft.begin('evaluation', [id]);
      await network.save(published.id, 'marks', marks);
      await network.save(published.id, 'scores', scoresOf(marks));
      stored.push({
        ...published,
        kind: 'evaluation',
        run: id,
        test: gold.kind,
        gold: gold.name,
        fingerprint: gold.fingerprint,
      });
    }
    work.progress(`Evaluating ${id}`, 1);
    await draft.publish(stored.slice(known));
    return golds.map((gold) => recordOf(gold)!);
  });
}

/** Puts a test to a stored run. Pairs are scored from the vectors, as the run mixes them. */
export async function markRun(run: RunReader, test: Test): Promise<Marks> {
  const { top, higherIsNearer } = run.record;
  const lists = test.headwords.length > 0 ? await run.lists(test.headwords, top) : [];
  const scores = test.pairs.length > 0 ? await (await run.scorer()).similarities(test.pairs) : [];
  return test.mark({ lists, top, scores, higherIsNearer });
}
