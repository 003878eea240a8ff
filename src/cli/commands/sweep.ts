import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { sweep } from '../../service/sweep/sweep.js';
import { caseSettings, findSweep, rankedCases, type Sweep } from '../../service/sweep/sweeps.js';
import { flagName } from '../../settings/parseSettings.js';
import { sweepSettings } from '../../settings/sweep.js';
import { csvLines } from '../../support/csvLines.js';
import { LexigraphError } from '../../support/errors.js';
import { command } from '../Command.js';
import type { Invocation } from '../Invocation.js';
import { coverageText } from '../text/evaluations.js';
import { counted, withCommas } from '../text/format.js';
import { sweepFiles, sweepLines } from '../text/sweeps.js';
import { writeOutput } from '../writeOutput.js';

export default command({
  description:
    'find the best settings: score a grid of windows, measures, weights and ratios on the stored text, or on paths',
  arguments: '[path...]',
  settings: sweepSettings.extend({
    show: z.string().optional().describe('print a stored sweep, such as w1, and start none'),
    out: z.string().optional().describe('a folder for the tables as CSV files'),
  }),
  long: true,
  async run(invocation, paths, { show, out, ...settings }) {
    const network = await invocation.network();
    const result = show
      ? { ...(await findSweep(network, show)), resumedCases: 0 }
      : await invocation.working((options) => sweep(network, paths, settings, options)).catch(offerToResume);
    if (result.resumedCases > 0) invocation.note(`${counted(result.resumedCases, 'case')} came from an earlier call.`);
    if (out) {
      // If this fails, so does the writing, which says why.
      await mkdir(out, { recursive: true }).catch(() => {});
      for (const [name, rows] of sweepFiles(result)) await writeOutput(csvLines(rows), join(out, name));
    }
    const commands = bestCommands(invocation, result);
    invocation.print({ ...result, commands }, () => [
      ...headLines(result),
      '',
      ...sweepLines(result),
      out
        ? `Wrote the tables to ${out}.`
        : `For the tables as CSV: ${invocation.commandLine('sweep', '--show', result.id, '--out', 'FOLDER')}`,
      ...(commands.length > 0 ? ['To build the best case:', ...commands.map((line) => `  ${line}`)] : []),
    ]);
  },
});

function offerToResume(error: unknown): never {
  if (!(error instanceof LexigraphError && error.code === 'CANCELLED')) throw error;
  throw new LexigraphError(
    'CANCELLED',
    'Cancelled; the finished cases are stored, and the same command goes on from there.',
  );
}

function headLines({ id, cases, totalCases, words, vocabulary, columns }: Sweep): string[] {
  const done = cases.length < totalCases ? `${withCommas(cases.length)} of ` : '';
  const golds = new Map(columns.filter(({ band }) => band === 'overall').map(({ gold, coverage }) => [gold, coverage]));
  return [
    `Sweep ${id}: ${done}${counted(totalCases, 'case')} on ${counted(words, 'word')} (${withCommas(vocabulary)} distinct ones kept).`,
    ...Array.from(
      golds,
      ([gold, coverage]) => `${gold}: scores are over the ${coverageText(coverage)} that are known.`,
    ),
  ];
}

function bestCommands(invocation: Invocation, result: Sweep): string[] {
  const best = rankedCases(result).at(0);
  if (!best) return [];
  const { build, ratios } = caseSettings(result, best);
  return [
    invocation.commandLine('build', ...result.paths, ...Object.entries(build).flatMap(flagWords)),
    ...(ratios ? [invocation.commandLine('reprocess', '--ratios', String(ratios), '--make-current')] : []),
  ];
}

function flagWords([setting, value]: [string, unknown]): string[] {
  const flag = flagName(setting);
  if (typeof value === 'boolean') return [value ? flag : `--no-${flag.slice(2)}`];
  if (setting === 'field') return (value as string[]).flatMap((name) => [flag, name]);
  // A network keeps the content of a word list, and not the name of its file.
  return [flag, Array.isArray(value) && setting !== 'window' ? 'FILE' : String(value)];
}
