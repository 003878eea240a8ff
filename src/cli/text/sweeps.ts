import { rankedCases, windowLabel, type Sweep, type SweepCase, type SweepColumn } from '../../service/sweep/sweeps.js';
import { GROUPINGS, groupTable, headwordTable, type Grouping } from '../../service/sweep/tables.js';
import type { Cell } from '../../support/csvLines.js';
import { estimateCells, figure } from './evaluations.js';
import { table, withCommas } from './format.js';

/** The columns of the thesis's tables, and the main score of other gold data. */
const SHOWN = /^(P1|P10|P200|InvR200|Lin1|Lin100|Jcn1|Jcn100|Synset100|Spearman|Accuracy)$/;
const BEST_CASES = 10;
const SHOWN_HEADWORDS = 30;

const groupings = Object.keys(GROUPINGS) as Grouping[];

export function sweepLines(sweep: Sweep): string[] {
  const { columns, metric } = sweep;
  const shown = [...columns.keys()].filter(
    (i) => columns[i].band === 'overall' && (SHOWN.test(columns[i].metric) || columns[i].metric === metric),
  );
  const groups = groupings.map((by) => ({ by, rows: groupTable(sweep, by) })).filter(({ rows }) => rows.length > 1);
  const headwords = headwordTable(sweep);
  const tables = [
    ...groups.map(({ by, rows }) => [
      [`by ${by}`, ...shown.map((i) => columnName(sweep, columns[i]))],
      ...rows.map(({ label, known }) => [label, ...shown.map((i) => figure(known[i]))]),
    ]),
    [
      ['by headword', 'count', `mean ${metric}`, 'best'],
      ...headwords
        .slice(0, SHOWN_HEADWORDS)
        .map(({ text, count, known, mean, best }) => [
          known ? text : `${text} (left out)`,
          withCommas(count),
          figure(mean),
          figure(best),
        ]),
      ...(headwords.length > SHOWN_HEADWORDS
        ? [[`and ${withCommas(headwords.length - SHOWN_HEADWORDS)} more`, '', '', '']]
        : []),
    ],
    [
      ['best cases: window', 'measure', 'weight', 'ratios', metric, '95% interval'],
      ...rankedCases(sweep)
        .slice(0, BEST_CASES)
        .map((one) => [...caseCells(one), ...estimateCells(one.score)]),
    ],
  ];
  return tables.filter((rows) => rows.length > 1).flatMap((rows) => [...table(rows), '']);
}

/** Every table in full, by file name. */
export function sweepFiles(sweep: Sweep): Map<string, Cell[][]> {
  const names = sweep.columns.map((column) => columnName(sweep, column));
  const header = [...names, ...names.map((name) => `${name} (all)`)];
  const files = new Map<string, Cell[][]>();
  for (const by of groupings) {
    const rows = groupTable(sweep, by).map(({ label, cases, known, all }) => [label, cases, ...known, ...all]);
    files.set(`by-${by}.csv`, [[by, 'cases', ...header], ...rows]);
  }
  files.set('by-headword.csv', [
    ['headword', 'count', 'known', `mean ${sweep.metric}`, `best ${sweep.metric}`],
    ...headwordTable(sweep).map(({ text, count, known, mean, best }) => [text, count, known, mean, best]),
  ]);
  files.set('cases.csv', [
    ['window', 'measure', 'weight', 'ratios', 'score', 'low', 'high', ...header],
    ...rankedCases(sweep).map((one) => [
      ...caseCells(one),
      one.score?.value,
      one.score?.low,
      one.score?.high,
      ...one.known,
      ...one.all,
    ]),
  ]);
  return files;
}

function caseCells({ window, measure, weight, ratios }: SweepCase): string[] {
  return [windowLabel(window), measure, weight, String(ratios)];
}

function columnName({ columns }: Sweep, { gold, metric, band }: SweepColumn): string {
  return [gold !== columns[0].gold && gold, metric, band !== 'overall' && band].filter(Boolean).join(' ');
}
