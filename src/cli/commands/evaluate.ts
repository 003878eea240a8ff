import * as z from 'zod';
import type { Network } from '../../service/catalog/Network.js';
import { evaluate } from '../../service/evaluation/evaluate.js';
import { itemResults, type Evaluation } from '../../service/evaluation/evaluations.js';
import { evaluateSettings } from '../../settings/evaluate.js';
import { csvLines } from '../../support/csvLines.js';
import { command } from '../Command.js';
import { coverageText, estimateCells, figure, ITEM_NAMES } from '../text/evaluations.js';
import { table } from '../text/format.js';
import { writeOutput } from '../writeOutput.js';

const KEY = 'Scores under "known" leave out unknown words; under "all" they count as failures.';

export default command({
  description: 'score a run against a thesaurus, rated pairs or multiple-choice questions',
  settings: evaluateSettings.extend({
    out: z.string().optional().describe('a CSV file for the result of each headword, pair and question'),
  }),
  long: true,
  async run(invocation, _, { out, ...settings }) {
    const network = await invocation.network();
    const evaluations = await invocation.working((options) => evaluate(network, settings, options));
    if (out) await writeItems(network, evaluations, out);
    invocation.print(evaluations, () => [
      ...evaluations.flatMap((evaluation) => [...describe(evaluation), '']),
      KEY,
      out
        ? `Wrote ${out}.`
        : '--json gives every score by band with its interval, and --out FILE the result of each item.',
    ]);
  },
});

function describe(evaluation: Evaluation): string[] {
  const { id, run, test, gold, headline, scores } = evaluation;
  const others = scores.filter(({ metric, band }) => band === 'overall' && /^(P10?|Pearson)$/.test(metric));
  const rows = [...scores.filter(({ metric }) => metric === headline.metric), ...others].map((score) => [
    score.metric,
    score.band,
    coverageText(score.coverage),
    ...estimateCells(score.known),
    ...estimateCells(score.all),
  ]);
  return [
    `Run ${run} on ${gold} (${id}): it knows ${coverageText(headline.coverage)} ${ITEM_NAMES[test]}.`,
    ...table([['score', 'band', 'coverage', 'known', '95% interval', 'all', '95% interval'], ...rows], '  '),
    ...(test === 'thesaurus' && headline.known ? ['', ...byDepth(evaluation)] : []),
  ];
}

const SUMS = {
  P: 'synonyms found',
  InvR: 'inverse rank',
  Lin: "WordNet's Lin",
  Jcn: 'Jiang-Conrath',
  Synset: 'in one synset',
};

function byDepth({ scores }: Evaluation): string[] {
  const overall = scores.filter(({ band }) => band === 'overall');
  const depths = overall.flatMap(({ metric }) => /^P(\d+)$/.exec(metric)?.[1] ?? []);
  const rows = Object.entries(SUMS).flatMap(([sum, meaning]) => {
    const row = overall.filter(({ metric }) => metric.replace(/\d+$/, '') === sum);
    return row.length > 0 ? [[`${sum}#: ${meaning}`, ...row.map(({ known }) => figure(known?.value))]] : [];
  });
  return table([['sum over the first # (known)', ...depths], ...rows], '  ');
}

async function writeItems(network: Network, evaluations: Evaluation[], file: string): Promise<void> {
  const results = await Promise.all(evaluations.map(({ id }) => itemResults(network, id)));
  const columns = [...new Set(results.flatMap(([first]) => Object.keys(first?.values ?? {})))];
  const rows = results.flatMap((items, i) =>
    items.map(({ item, known, count, band, values }) => [
      evaluations[i].gold,
      item,
      known,
      count,
      band,
      ...columns.map((name) => values[name]),
    ]),
  );
  await writeOutput(csvLines([['gold', 'item', 'known', 'count', 'band', ...columns], ...rows]), file);
}
