import { rowCount, type RowBlock } from '../../model/adjacency.js';
import { buildIndex, type Index, type Part } from '../../similarity/ranking/buildIndex.js';
import { weighRows } from '../../similarity/vectors/weighRows.js';
import type { Work } from '../../support/work.js';
import type { LoadedPart } from '../readers/loadParts.js';
import type { RunReader } from '../readers/RunReader.js';
import type { SpaceReader } from '../readers/SpaceReader.js';

/** Pulls the parts' adjacency from the store, and indexes their vectors under the run's words. */
export async function pullIndex(run: RunReader, loaded: LoadedPart[], work: Work): Promise<Index> {
  const pulled = new Map<string, RowBlock[]>();
  const parts: Part[] = [];
  for (const { space, shape, model, ownIds } of loaded) {
    if (!pulled.has(space.record.id)) pulled.set(space.record.id, await pullBlocks(space, work));
    parts.push({ ...(await weighRows(model, shape, pulled.get(space.record.id)!, work)), ownIds });
  }
  return buildIndex(parts, run.space.vocabulary, work.pool);
}

async function pullBlocks({ network, owner, record }: SpaceReader, work: Work): Promise<RowBlock[]> {
  const blocks: RowBlock[] = [];
  let done = 0;
  const report = (share: number): void => work.progress('Pulling contexts', (done = Math.max(done, share)));
  report(0);
  for await (const block of network.store.pullAdjacency(owner, report)) {
    blocks.push(block);
    report((block.firstWord + rowCount(block)) / record.words);
  }
  return blocks;
}
