import { bandOf } from '../../src/evaluation/scores.js';
import type { Sweep } from '../../src/index.js';
import { barChart, scatterChart } from '../charts.js';
import type { Experiment } from './claims.js';
import { atBest, byHeadword, estimate, gains, mean, settingGains } from './figures.js';

const BANDS = { rare: 'under 100 times', middle: '100 to 999 times', frequent: '1,000 times or more' };
const RATIOS = ['M1', 'M2', 'M3', 'M4', 'M5', 'M6', 'M7'];

export function gainByBand(experiments: Experiment[]): string {
  return barChart(
    { title: 'What M2 changes, by how often a word is seen', y: 'change in inverse rank, with 95% interval' },
    Object.values(BANDS),
    experiments.map(({ name, methods }) => ({
      name,
      bars: Object.keys(BANDS)
        .map((band) => inBand(methods, gains(methods, 'M2'), band))
        .map((values) => (values.length > 0 ? estimate(values) : { value: 0 })),
    })),
  );
}

export function gainByScore(experiments: Experiment[]): string {
  return scatterChart(
    {
      title: 'What M2 changes in each of 160 settings, on the 25 headwords',
      x: 'inverse rank of the first process',
      y: 'change in inverse rank',
    },
    experiments.map(({ name, grid }) => ({
      name,
      points: settingGains(grid, 'M2').map(({ score, gain }) => ({ x: score, y: gain })),
    })),
  );
}

/** The inverse rank of the sample under each of the ratios, at the thesis's best setting. */
export function ratioRows(experiments: Experiment[]): string[][] {
  const rows = experiments.flatMap(({ name, methods }) =>
    ['overall', ...Object.keys(BANDS)].map((band, i) => {
      const scores = RATIOS.map((ratios) => inBand(methods, byHeadword(methods, atBest(ratios)), band));
      return [
        i === 0 ? name : '',
        band,
        scores[0].length.toLocaleString('en'),
        ...scores.map((values) => (values.length > 0 ? mean(values).toFixed(3) : '')),
      ];
    }),
  );
  return [['corpus', 'band', 'headwords', ...RATIOS], ...rows];
}

function inBand({ headwords }: Sweep, values: number[], band: string): number[] {
  return values.filter((_, i) => headwords[i].known && (band === 'overall' || bandOf(headwords[i].count) === band));
}
