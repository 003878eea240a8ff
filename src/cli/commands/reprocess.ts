import { reprocess } from '../../service/derive/reprocess.js';
import type { Fit } from '../../service/evaluation/fitRatios.js';
import { reprocessSettings } from '../../settings/reprocess.js';
import { command } from '../Command.js';
import { changeTable, figure } from '../text/evaluations.js';
import { percent, withCommas } from '../text/format.js';
import { madeRunLines } from '../text/runs.js';
import { wordLabel } from '../text/words.js';

const STOPS = {
  passes: [],
  settled: ['The lists have settled.'],
  cycle: ['The lists have begun to repeat.'],
  'no-gain': ['The score has stopped rising.'],
};

export default command({
  description: "make a new run by mixing each word's vector with those of its nearest words",
  settings: reprocessSettings,
  long: true,
  async run(invocation, _, settings) {
    const network = await invocation.network();
    const result = await invocation.working((options) => reprocess(network, settings, options));
    const { run, examples, fit } = result;
    const { changes, stop, scores } = run.reprocessing!;
    invocation.print(result, () => [
      ...(fit ? fitLines(fit) : []),
      ...changes.map((share, pass) => `Pass ${pass + 1} changed ${percent(share)} of the first ten neighbours.`),
      ...(scores ? scoreLines(scores, run.parents[0]) : []),
      ...STOPS[stop],
      ...examples.flatMap(({ word, before, after }) => [
        `${wordLabel(word)} (count ${withCommas(word.count)})`,
        `  before: ${before.map(({ text }) => text).join(', ')}`,
        `  after:  ${after.map(({ text }) => text).join(', ')}`,
      ]),
      ...madeRunLines(invocation, run, examples.at(0)?.word.text),
    ]);
  },
});

function fitLines({ ratios, tuning, heldOut }: Fit): string[] {
  return [
    `Fitted the ratios ${ratios.join(',')} on ${withCommas(tuning.headwords)} headwords, which went from ${figure(tuning.before)} to ${figure(tuning.after)}.`,
    'One pass with them, on the other headwords:',
    ...changeTable(heldOut, ['before', 'after']),
  ];
}

function scoreLines([before, ...passes]: number[], parent: string): string[] {
  return [
    `Inverse rank: ${figure(before)} in ${parent}, ${passes.map((score, i) => `${figure(score)} after pass ${i + 1}`).join(', ')}.`,
    ...(passes[0] > before ? [] : [`The new run is no better than ${parent}.`]),
  ];
}
