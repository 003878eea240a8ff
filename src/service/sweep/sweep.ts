import type { GraphWords } from '../../evaluation/Test.js';
import type { RowBlock } from '../../model/adjacency.js';
import type { GoldSettings } from '../../settings/evaluate.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { MAX_SWEEP_HEADWORDS, sweepSettings, type SweepSettings } from '../../settings/sweep.js';
import { LexigraphError } from '../../support/errors.js';
import { fingerprintOf } from '../../support/fingerprint.js';
import { withWork, type WorkOptions } from '../../support/work.js';
import type { Input } from '../../text/readCorpus.js';
import { Draft } from '../catalog/Draft.js';
import type { Network } from '../catalog/Network.js';
import { itemsOf, type SweepRecord } from '../catalog/records.js';
import { loadGold, type Gold, type ThesaurusGold } from '../evaluation/loadGold.js';
import { Examiner } from './Examiner.js';
import { batchesOf, caseCount, loadGrid } from './grid.js';
import type answer from './sweep.worker.js';
import { findSweep, SWEEP_TOP, type Sweep, type SweepCase, type SweepLayout } from './sweeps.js';
import { sweptText } from './sweptText.js';

const DEFAULT_SAMPLE = 500;
const STEP = 'Scoring cases';

export interface SweepResult extends Sweep {
  /** How many of the cases an earlier call had stored. */
  resumedCases: number;
}

/**
 * Scores every case of a grid, on the inputs or else on the current run's corpus, and stores only the scores.
 * Each batch is stored as it ends, so the same call goes on where an interrupted one stopped.
 */
export async function sweep(
  network: Network,
  inputs: Input[],
  given: SweepSettings = {},
  options: WorkOptions = {},
): Promise<SweepResult> {
  const { grid, sample, metric, ...settings } = parseSettings(sweepSettings, given);
  const batches = batchesOf(await loadGrid(grid));
  const isThesis = grid === 'thesis';
  const namesNoGold = !(settings.thesaurus ?? settings.pairs ?? settings.choices ?? settings.headwords ?? sample);
  const goldSettings: GoldSettings = isThesis && namesNoGold ? { ...settings, headwords: 'thesis' } : settings;
  const golds = await loadGold(goldSettings);
  const kinds = { distances: Math.max(...batches.flatMap(({ window }) => window.window)), relations: [] };

  return withWork(options, async (work) => {
    const text = await sweptText(
      network,
      { inputs, given: settings, preset: isThesis ? 'thesis' : 'plain', kinds },
      work,
    );
    const { graph } = text;
    work.progress('Matching gold data', 0);
    const size = sample ?? (goldSettings.headwords ? undefined : DEFAULT_SAMPLE);
    const examiner = new Examiner(
      golds.map((gold) => (gold.kind === 'thesaurus' ? sampled(gold, graph, size) : gold)),
      graph,
      metric,
    );
    checkSize(examiner);
    const layout: SweepLayout = {
      words: text.words,
      vocabulary: graph.vocabulary.texts.length,
      metric: examiner.metric,
      columns: examiner.columns,
      headwords: examiner.headwordRows,
      paths: inputs.filter((input) => typeof input === 'string'),
      settings: text.settings,
    };
    const fingerprint = fingerprintOf(
      text.fingerprint,
      batches,
      layout,
      golds.map((gold) => gold.fingerprint),
    );
    const record = await findOrStart(network, { fingerprint, totalCases: caseCount(batches) }, layout, text.corpus);
    const stored = record.batches.length;

    async function* tasks(): AsyncGenerator<Parameters<typeof answer>[0]> {
      const { headwords, pairs } = examiner;
      let blocks: RowBlock[] = [];
      for (let i = stored; i < batches.length; i++) {
        const { boundary } = batches[i].window;
        if (i === stored || boundary !== batches[i - 1].window.boundary) blocks = await text.count(boundary);
        yield { batch: batches[i], vocabulary: graph.vocabulary, kinds, blocks, headwords, pairs, top: SWEEP_TOP };
      }
    }
    let done = stored;
    work.progress(STEP, 0);
    for await (const answers of work.pool.map<typeof answer>('sweep', tasks())) {
      const { window, methods, ratios } = batches[done];
      const cases = methods.flatMap((method, m) =>
        ratios.map((ratios, r) => ({ window, ...method, ratios, ...examiner.score(answers[m][r]) })),
      );
      await storeBatch(network, record.id, done++, cases);
      work.progress(STEP, (done - stored) / (batches.length - stored));
    }
    return { ...(await findSweep(network, record.id)), resumedCases: caseCount(batches.slice(0, stored)) };
  });
}

/** The thesaurus on some of the headwords that the graph knows. */
function sampled(gold: ThesaurusGold, graph: GraphWords, size?: number): Gold {
  if (size === undefined) return gold;
  const headwords = gold
    .testFor(graph)
    .shuffled()
    .slice(0, size)
    .map(({ text }) => text)
    .sort();
  return { ...gold, testFor: () => gold.testFor(graph, { headwords }) };
}

function checkSize({ headwordRows: { length } }: Examiner): void {
  if (length <= MAX_SWEEP_HEADWORDS) return;
  const remedy = 'name fewer, or take some of them with --sample';
  throw new LexigraphError(
    'TOO_LARGE',
    `A sweep scores up to ${MAX_SWEEP_HEADWORDS} headwords, not ${length}; ${remedy}.`,
  );
}

async function findOrStart(
  network: Network,
  plan: Pick<SweepRecord, 'fingerprint' | 'totalCases'>,
  layout: SweepLayout,
  corpus?: string,
): Promise<SweepRecord> {
  const earlier = itemsOf(await network.catalog(), 'sweep').find(({ fingerprint }) => fingerprint === plan.fingerprint);
  if (earlier) return earlier;
  const needs = corpus ? [corpus] : [];
  return Draft.run(network, needs, async (draft) => {
    const record: SweepRecord = { ...(await draft.begin('sweep', needs)), kind: 'sweep', ...plan, batches: [] };
    await network.save(record.id, 'layout', layout);
    await draft.publish([record]);
    return record;
  });
}

/** A blob counts only once the record names it. Its name is new, as another process may be at the same batch. */
async function storeBatch(network: Network, id: string, place: number, cases: SweepCase[]): Promise<void> {
  const { name } = await network.save(id, `${place}-${crypto.randomUUID().slice(0, 8)}`, cases);
  await network.update((catalog) => (network.item(catalog, 'sweep', id).batches[place] ??= name));
}
