import type { Sweep, SweepCase } from '../../src/index.js';
import {
  atBest,
  BEST_SETTING,
  byHeadword,
  cell,
  correlation,
  estimate,
  gains,
  mean,
  minus,
  settingGains,
  settingOf,
  signed,
  withRatios,
} from './figures.js';

export interface Experiment {
  name: string;
  /** The thesis's grid on its 25 headwords. */
  grid: Sweep;
  /** On the sample: all measures, weights and ratios at the thesis's best window. */
  methods: Sweep;
  /** On the sample: all windows under Jaccard and frequency, without reprocessing. */
  windows?: Sweep;
}

type Figure = (sweeps: Pick<Experiment, 'methods' | 'windows'>, smaller?: Sweep) => string;

const NOT_RUN = 'not run';
const SECOND_PROCESS = ['M2', 'M3', 'M4', 'M5', 'M6', 'M7'];

/** By the number of the claim, in the order of section 5.7. */
const FIGURES: [string, Figure][] = [
  [
    '1. The larger corpus less the smaller',
    ({ methods }, smaller) => (smaller ? cell(estimate(minus(byHeadword(methods), byHeadword(smaller)))) : ''),
  ],
  ['2. Spearman of count and score', ({ methods }) => countCorrelation(methods, byHeadword(methods))],
  ['3. Jaccard less the best other measure', ({ methods }) => lead(methods, ({ measure }) => measure, 'jaccard')],
  [
    '4. Jaccard with frequency less the best other',
    ({ methods }) => lead(methods, (one) => `${one.measure} ${one.weight}`, 'jaccard frequency'),
  ],
  [
    '5. Window 1,1 less the best other',
    ({ windows }) => (windows ? lead(windows, ({ window }) => window.window.join(), '1,1') : NOT_RUN),
  ],
  ['6. Frequency less identity', ({ methods }) => lead(methods, ({ weight }) => weight, 'frequency', false)],
  [
    '7. M2 to M7 less M1',
    ({ methods }) => lead(methods, ({ ratios }) => (ratios === 'M1' ? 'first' : 'second'), 'second', false),
  ],
  [
    '7. The same in P1',
    ({ methods }) => signed(meanP1(methods, withRatios(SECOND_PROCESS)) - meanP1(methods, withRatios(['M1']))),
  ],
  ["8. Spearman of M1's score and M2's gain", ({ methods }) => gainCorrelation(methods)],
  ['9. The ratios whose gain varies most', ({ methods }) => leastStable(methods)],
  [
    '10. Settings where M2 / M3 / M4 / M5 beat M1, %',
    ({ methods }) => ['M2', 'M3', 'M4', 'M5'].map((ratios) => wins(methods, ratios)).join(' / '),
  ],
  ["11. The place of the thesis's best setting", ({ windows }) => (windows ? placeOfBest(windows) : NOT_RUN)],
  ...SECOND_PROCESS.map((ratios): [string, Figure] => [
    `12, 13. There, ${ratios} less M1`,
    ({ methods }) => cell(estimate(gains(methods, ratios))),
  ]),
  ['14. There, P1 under M2 / M4', ({ methods }) => ['M2', 'M4'].map((ratios) => p1Change(methods, ratios)).join(' / ')],
  ["15. There, Spearman of count and M2's gain", ({ methods }) => countCorrelation(methods, gains(methods, 'M2'))],
  [
    "16. There, M2's gain on the rarest third",
    ({ methods }) => cell(estimate(rarestThird(methods, gains(methods, 'M2')))),
  ],
];

/** The figures on the sample of headwords, or on the thesis's 25. The first two experiments differ only in size. */
export function claimRows(experiments: Experiment[], onSample: boolean): string[][] {
  const sweeps = experiments.map(({ grid, methods, windows }) =>
    onSample ? { methods, windows } : { methods: grid, windows: grid },
  );
  return [
    ['figure', ...experiments.map(({ name }) => name)],
    ...FIGURES.map(([name, figure]) => [
      name,
      ...sweeps.map((own, i) => figure(own, i === 1 ? sweeps[0].methods : undefined)),
    ]),
  ];
}

/** How far one group of cases is ahead of the best of the others. */
function lead(sweep: Sweep, groupOf: (one: SweepCase) => string, favourite: string, namesRival = true): string {
  const scoresOf = (group: string): number[] => byHeadword(sweep, (one) => groupOf(one) === group);
  const others = [...new Set(sweep.cases.map(groupOf))].filter((group) => group !== favourite);
  const [rival] = others.sort((a, b) => estimate(scoresOf(b)).value - estimate(scoresOf(a)).value);
  return `${cell(estimate(minus(scoresOf(favourite), scoresOf(rival))))}${namesRival ? ` (${rival})` : ''}`;
}

function countCorrelation({ headwords }: Sweep, values: number[]): string {
  const known = [...values.keys()].filter((i) => headwords[i].known);
  return cell(
    correlation(
      known.map((i) => headwords[i].count),
      known.map((i) => values[i]),
    ),
    2,
  );
}

/** The settings are no independent sample, so this has no interval. */
function gainCorrelation(sweep: Sweep): string {
  const settings = settingGains(sweep, 'M2');
  return signed(
    correlation(
      settings.map(({ score }) => score),
      settings.map(({ gain }) => gain),
    ).value,
    2,
  );
}

function leastStable(sweep: Sweep): string {
  const variance = (ratios: string): number => {
    const values = settingGains(sweep, ratios).map(({ gain }) => gain);
    return mean(values.map((value) => value ** 2)) - mean(values) ** 2;
  };
  return SECOND_PROCESS.toSorted((a, b) => variance(b) - variance(a))[0];
}

/** Differences this small come from rounding. */
const TIE = 1e-6;

function wins(sweep: Sweep, ratios: string): number {
  return Math.round(100 * mean(settingGains(sweep, ratios).map(({ gain }) => +(gain > TIE))));
}

function placeOfBest({ cases }: Sweep): string {
  const first = cases.filter(withRatios(['M1']));
  const own = first.find((one) => settingOf(one) === BEST_SETTING)!.score!.value;
  return `${1 + first.filter(({ score }) => score!.value > own).length} of ${first.length}`;
}

function meanP1({ cases, columns }: Sweep, choice: (one: SweepCase) => boolean): number {
  const column = columns.findIndex(({ metric }) => metric === 'P1');
  return mean(cases.filter(choice).map(({ known }) => known[column]!));
}

function p1Change(sweep: Sweep, ratios: string): string {
  return `${signed(100 * (meanP1(sweep, atBest(ratios)) / meanP1(sweep, atBest('M1')) - 1), 0)}%`;
}

function rarestThird({ headwords }: Sweep, values: number[]): number[] {
  const known = [...values.keys()]
    .filter((i) => headwords[i].known)
    .sort((a, b) => headwords[a].count - headwords[b].count);
  return known.slice(0, Math.round(known.length / 3)).map((i) => values[i]);
}
