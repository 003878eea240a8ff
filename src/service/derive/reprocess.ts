import { listsIn, type NeighbourBlock, type NeighbourList } from '../../model/neighbours.js';
import type { GoldSettings } from '../../settings/evaluate.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { reprocessSettings, type ReprocessSettings } from '../../settings/reprocess.js';
import type { Mixing } from '../../similarity/mixing.js';
import { rankLists, rankWords } from '../../similarity/ranking/rankWords.js';
import { COMPARED_DEPTH, mixingFor, mixingRule, PassHistory, type StopReason } from '../../similarity/reprocessing.js';
import { LexigraphError } from '../../support/errors.js';
import { withWork, type WorkOptions } from '../../support/work.js';
import { Draft } from '../catalog/Draft.js';
import type { Network } from '../catalog/Network.js';
import type { RunRecord } from '../catalog/records.js';
import type { Fit } from '../evaluation/fitRatios.js';
import type { Judge } from '../evaluation/Judge.js';
import { pullIndex } from './pullIndex.js';
import { loadParts } from '../readers/loadParts.js';
import { RunReader } from '../readers/RunReader.js';
import type { Word } from '../readers/SpaceReader.js';
import { runInfo, type RunInfo } from '../manage/runs.js';

export interface ReprocessResult {
  run: RunInfo;
  /** A few lists that changed, from words of different frequencies. */
  examples: { word: Word; before: Word[]; after: Word[] }[];
  /** How fitted ratios did; null unless they were fitted. */
  fit: Fit | null;
}

const JUDGED_PASSES = 10;
const EXAMPLES = 4;
const EXAMPLE_DEPTH = 6;

/** The second process: mixes each word's vector with those of its nearest words, and ranks again as a new run. */
export async function reprocess(
  network: Network,
  given: ReprocessSettings = {},
  options: WorkOptions = {},
): Promise<ReprocessResult> {
  const settings = parseSettings(reprocessSettings, given);
  const parent = await RunReader.open(network, settings.run);
  const { ratios: asked = parent.isRefined ? 'adaptive' : 'M2', top = parent.record.top, whileImproving } = settings;
  const { passes = whileImproving ? JUDGED_PASSES : 1 } = settings;
  const judge = await openJudge(parent, settings, top, whileImproving || asked === 'fit');

  return withWork(options, (work) =>
    Draft.run(network, [parent.record.id], async (draft) => {
      const index = await pullIndex(parent, await loadParts(parent), work);
      const fit =
        asked === 'fit' ? await (await import('../evaluation/fitRatios.js')).fitRatios(judge!, index, work) : null;
      const ratios = asked === 'fit' ? fit!.ratios : asked;
      const rule = mixingRule(ratios, parent.mixedRun());
      const depth = Math.min(top, Math.max(rule.depth, COMPARED_DEPTH));
      const start = await parent.lists([...index.classes.keys()], Math.max(rule.depth, depth));
      const history = new PassHistory(start, rule, settings.minChange);
      const nextMixings = (): Mixing[] => index.parts.map((part) => mixingFor(part, rule, history.lists));
      const gains = async (next: Mixing[]): Promise<boolean> =>
        !whileImproving || judge!.raisesScore(index, next, work);

      // Only the last pass is stored, so those before it rank no deeper than the next one needs.
      let mixings = nextMixings();
      let stop: StopReason | undefined;
      const firstGains = await gains(mixings);
      for (let pass = 1; pass < passes && firstGains && !stop; pass++) {
        stop = history.record(await rankLists({ index, mixings, top: depth, step: `Pass ${pass}` }, work));
        if (stop) break;
        const next = nextMixings();
        if (await gains(next)) mixings = next;
        else stop = 'no-gain';
      }
      const published = await draft.begin('run', [parent.record.id]);
      const last: NeighbourList[] = [];
      const blocks = rankWords({ index, mixings, top, step: 'Last pass' }, work);
      await network.store.writeNeighbours({ ...parent.owner, id: published.id }, keepingTops(blocks, depth, last));
      stop ??= history.record(last) ?? 'passes';
      if (!firstGains) stop = 'no-gain';

      const parts = parent.record.parts.map(async (part, p) => ({
        ...part,
        mixing: await network.save(published.id, `mixing-${p}`, mixings[p]),
      }));
      const run: RunRecord = {
        ...parent.record,
        ...published,
        process: 'SP',
        parents: [parent.record.id],
        parts: await Promise.all(parts),
        top,
        reprocessing: { ratios, changes: history.changes, stop, ...(whileImproving && { scores: judge!.passScores }) },
      };
      await draft.publish([run], settings.makeCurrent ? run.id : undefined);
      return {
        run: runInfo(network, await network.catalog(), run),
        examples: chooseExamples(parent, start, last),
        fit,
      };
    }),
  );
}

async function openJudge(
  parent: RunReader,
  gold: GoldSettings,
  top: number,
  isNeeded: boolean,
): Promise<Judge | undefined> {
  if (isNeeded) return (await import('../evaluation/Judge.js')).Judge.open(parent, gold, top);
  if (!(gold.thesaurus ?? gold.headwords ?? gold.candidates)) return undefined;
  throw new LexigraphError(
    'BAD_SETTING',
    'Gold data plays no part in these settings; add --while-improving or --ratios fit, or use "lexigraph compare" afterwards.',
  );
}

async function* keepingTops(
  blocks: AsyncIterable<NeighbourBlock>,
  depth: number,
  tops: NeighbourList[],
): AsyncGenerator<NeighbourBlock> {
  for await (const block of blocks) {
    for (const { ids, scores } of listsIn(block)) {
      tops.push({ ids: ids.slice(0, depth), scores: scores.slice(0, depth) });
    }
    yield block;
  }
}

function chooseExamples(
  { space }: RunReader,
  before: NeighbourList[],
  after: NeighbourList[],
): ReprocessResult['examples'] {
  const shown = (list: NeighbourList): number[] => Array.from(list.ids.subarray(0, EXAMPLE_DEPTH));
  const changed = [...before.keys()].filter((word) => shown(before[word]).join() !== shown(after[word]).join());
  // Ids follow frequency, so each example is about three times as far down the frequency list as the one before.
  const chosen = Array.from(
    { length: EXAMPLES },
    (_, i) => changed[Math.floor(changed.length / 2 / 3 ** (EXAMPLES - 1 - i))],
  );
  return [...new Set(changed.length > 0 ? chosen : [])].map((word) => ({
    word: space.word(word),
    before: shown(before[word]).map((id) => space.word(id)),
    after: shown(after[word]).map((id) => space.word(id)),
  }));
}
