import type { Change } from '../../service/evaluation/compare.js';
import type { Coverage, Estimate } from '../../service/evaluation/evaluations.js';
import { table, withCommas } from './format.js';

const NONE = '-';

export const ITEM_NAMES = { thesaurus: 'headwords', pairs: 'pairs', choices: 'questions' };

export function figure(value: number | null | undefined): string {
  return value?.toFixed(3) ?? NONE;
}

function signed(value: number): string {
  return `${value < 0 ? '' : '+'}${figure(value)}`;
}

/** Two cells: the value, and its interval. */
export function estimateCells(estimate: Estimate | null, format = figure as (value: number) => string): string[] {
  return estimate ? [format(estimate.value), `${format(estimate.low)} to ${format(estimate.high)}`] : [NONE, ''];
}

export function coverageText({ known, total }: Coverage): string {
  return `${withCommas(known)} of ${withCommas(total)}`;
}

/** Changes over the items that both runs know, and then over all. */
export function changeTable(changes: Change[], [before, after]: string[]): string[] {
  const rows = changes.map((change) => [
    change.metric,
    change.band,
    coverageText(change.coverage),
    figure(change.before.known),
    figure(change.after.known),
    ...estimateCells(change.difference.known, signed),
    ...estimateCells(change.difference.all, signed),
  ]);
  const header = ['score', 'band', 'known', before, after, 'change', '95% interval', 'on all', '95% interval'];
  return table([header, ...rows], '  ');
}
