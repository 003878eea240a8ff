import { FREQUENCY_BANDS } from '../../src/evaluation/scores.js';
import type { Change, Input, Lexigraph } from '../../src/index.js';
import { cell } from './figures.js';

/** The proposals of the thesis's section 6.2, each against the first process. */
export async function furtherPasses(graph: Lexigraph, inputs: Input[]): Promise<string[][]> {
  const first = (await graph.build(inputs, { preset: 'thesis' })).run!.id;
  const cells = (changes: Change[]): string[] => [
    changes[0].coverage.known.toLocaleString('en'),
    ...['overall', ...FREQUENCY_BANDS].map((band) => {
      const difference = changes.find((change) => change.band === band)?.difference.known;
      return difference ? cell(difference) : '';
    }),
  ];
  const rows = [['ratios', 'inverse rank, pass by pass', 'headwords', 'change', ...FREQUENCY_BANDS]];
  for (const ratios of ['M2', 'scores']) {
    const { run } = await graph.reprocess({ ratios, whileImproving: true });
    const [{ metric, changes }] = await graph.compare(first, run.id);
    const passes = run.reprocessing!.scores!.map((score) => score.toFixed(3)).join(', ');
    rows.push([ratios, passes, ...cells(changes.filter((change) => change.metric === metric))]);
  }
  const { ratios, heldOut } = (await graph.reprocess({ ratios: 'fit' })).fit!;
  const { before, after } = heldOut[0];
  return [
    ...rows,
    [`fit: ${ratios.join(', ')}`, `${before.known!.toFixed(3)}, ${after.known!.toFixed(3)}`, ...cells(heldOut)],
  ];
}
