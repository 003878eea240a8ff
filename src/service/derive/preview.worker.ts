import type { NeighbourList } from '../../model/neighbours.js';
import type { Location } from '../../settings/location.js';
import type { Ratios } from '../../settings/reprocess.js';
import type { Index } from '../../similarity/ranking/buildIndex.js';
import { Ranker } from '../../similarity/ranking/Ranker.js';
import { mixingFor, mixingRule, type MixedRun } from '../../similarity/reprocessing.js';
import { withWork } from '../../support/work.js';
import { openNetwork } from '../catalog/chooseNetwork.js';
import { answerCalls } from '../../support/Subprocess.js';
import { pullIndex } from './pullIndex.js';
import { loadParts } from '../readers/loadParts.js';
import { RunReader } from '../readers/RunReader.js';

/** One process serves one run. */
export interface PreviewCall {
  location: Location;
  threads?: number;
  run: string;
  word: number;
  /** The word's list in that run. */
  list: NeighbourList;
  ratios: Ratios;
  top: number;
}

let loaded: { index: Index; run: MixedRun } | undefined;

answerCalls(async (call: PreviewCall) => {
  const { word, list, ratios, top } = call;
  const { index, run } = (loaded ??= await load(call));
  const mixings = index.parts.map((part) => mixingFor(part, mixingRule(ratios, run), [list], [word]));
  return new Ranker(index, mixings, top, 0).rank([word])[0];
});

async function load({ location, threads, run }: PreviewCall): Promise<NonNullable<typeof loaded>> {
  const network = await openNetwork(location);
  try {
    const reader = await RunReader.open(network, run);
    const index = await withWork({ threads }, async (work) => pullIndex(reader, await loadParts(reader), work));
    return { index, run: reader.mixedRun() };
  } finally {
    await network.store.close();
  }
}
