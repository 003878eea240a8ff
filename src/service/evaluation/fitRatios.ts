import { compareMarks, type Change } from '../../evaluation/compareMarks.js';
import { mainScore } from '../../evaluation/scores.js';
import { searchRatios } from '../../evaluation/searchRatios.js';
import type { Marks } from '../../evaluation/Test.js';
import type { ThesaurusTest } from '../../evaluation/tests/ThesaurusTest.js';
import { NAMED_RATIOS } from '../../settings/reprocess.js';
import type { Index } from '../../similarity/ranking/buildIndex.js';
import { fixedRatios, mixingFor } from '../../similarity/reprocessing.js';
import { LexigraphError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import type { Judge } from './Judge.js';

export interface Fit {
  ratios: number[];
  /** The inverse rank on the headwords that chose the ratios, which flatters them. */
  tuning: { headwords: number; before: number; after: number };
  /** What one pass changes on the other headwords, overall and by band. */
  heldOut: Change[];
}

const MAX_TUNING_HEADWORDS = 1000;
const USUAL_TRIALS = 35;
const MIXED_DEPTH = Math.max(...Object.values(NAMED_RATIOS).map(({ length }) => length));

/** Fits ratios on some headwords, and reports them on others. */
export async function fitRatios(judge: Judge, index: Index, work: Work): Promise<Fit> {
  const all = judge.test.shuffled();
  // Two forms of one word have one key, and so never stand on both sides.
  const cut = all[Math.min(MAX_TUNING_HEADWORDS, all.length >> 1)].key;
  const [tuning, heldOut] = [true, false].map((isTuning) =>
    judge.testOn(all.filter(({ key }) => key < cut === isTuning).map(({ text }) => text)),
  );
  if (tuning.items.length === 0) {
    throw new LexigraphError('BAD_INPUT', 'Fitting ratios needs at least two known headwords; name more.');
  }

  async function marker(
    test: ThesaurusTest,
  ): Promise<(ratios: number[], step: string, done: number) => Promise<Marks>> {
    const lists = await judge.parent.lists(test.headwords, MIXED_DEPTH);
    return (ratios, step, done) => {
      const mixings = index.parts.map((part) => mixingFor(part, fixedRatios(ratios), lists, test.headwords));
      return judge.markPass(test, index, mixings, step, { ...work, progress: () => work.progress(step, done) });
    };
  }
  const markTuning = await marker(tuning);
  let trials = 0;
  const { ratios, score } = await searchRatios(async (tried) =>
    mainScore(await markTuning(tried, 'Fitting ratios', Math.min(0.99, trials++ / USUAL_TRIALS))),
  );
  const after = await (await marker(heldOut))(ratios, 'Testing the ratios', 0);
  return {
    ratios,
    tuning: { headwords: tuning.items.length, before: mainScore(await judge.markParent(tuning)), after: score },
    heldOut: compareMarks(await judge.markParent(heldOut), after, { onlyMetric: true, top: 0 }).changes,
  };
}
