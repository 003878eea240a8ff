import { parseSettings } from '../../settings/parseSettings.js';
import { reprocessSettings, type ReprocessSettings } from '../../settings/reprocess.js';
import { withWork, type WorkOptions } from '../../support/work.js';
import type { Network } from '../catalog/Network.js';
import type { EvaluationRecord } from '../catalog/records.js';
import { reprocess } from '../derive/reprocess.js';
import { compareEvaluations, type Change } from '../evaluation/compare.js';
import { evaluateOn } from '../evaluation/evaluate.js';
import { storedWords } from '../evaluation/graphWords.js';
import { loadThesaurus, type Gold } from '../evaluation/loadGold.js';
import { useRun } from '../manage/runs.js';
import { RunReader } from '../readers/RunReader.js';
import type { Word } from '../readers/SpaceReader.js';

export interface ReprocessReport {
  examples: { word: string; before: string[]; after: string[] }[];
  /** Before and after, overall and by band. Left out where there is no gold data. */
  scores?: Change[];
  heldOut?: Change[];
}

/** Reprocesses, and scores both runs. The new one becomes current last, so a job that fails changes no answer. */
export async function reprocessAndReport(
  network: Network,
  given: ReprocessSettings,
  options: WorkOptions,
): Promise<ReprocessReport> {
  const { makeCurrent, thesaurus, headwords, candidates, ...settings } = parseSettings(reprocessSettings, given);
  const goldSettings = { thesaurus, headwords, candidates };
  const parent = await RunReader.open(network, settings.run);
  const hasGold = Boolean(thesaurus?.length) || (await storedWords(parent.space)).isEnglish();
  const gold = hasGold ? await loadThesaurus(goldSettings) : undefined;
  const isJudged = settings.whileImproving || settings.ratios === 'fit';

  const request = { ...settings, ...(isJudged && goldSettings), run: parent.record.id };
  const { run, examples, fit } = await reprocess(network, request, options);
  const scores = gold && (await scoreChanges([parent, await RunReader.open(network, run.id)], gold, options));
  if (makeCurrent) await useRun(network, run.id);

  const texts = (words: Word[]): string[] => words.map(({ text }) => text);
  return {
    scores,
    heldOut: fit?.heldOut,
    examples: examples.map(({ word, before, after }) => ({
      word: word.text,
      before: texts(before),
      after: texts(after),
    })),
  };
}

function scoreChanges(runs: RunReader[], gold: Gold, options: WorkOptions): Promise<Change[]> {
  return withWork(options, async (work) => {
    const evaluations: EvaluationRecord[] = [];
    for (const run of runs) evaluations.push(...(await evaluateOn(run, [gold], work)));
    return (await compareEvaluations(runs[0].network, evaluations, { onlyMetric: true, top: 0 })).changes;
  });
}
