import { randomUUID } from 'node:crypto';
import type { RunOwner } from '../../Store.js';
import type { Database } from '../Database.js';
import { inLanes, LANES } from '../lanes.js';
import { deletedWhileWritten, mergeWords, type WordNodes } from '../words.js';
import { Distinct } from './Distinct.js';
import { pick, type EdgeBatch } from './edgeBatches.js';

/** As in the names of the statements in cypher/edges/. */
export type EdgeType = 'CoOccurs' | 'SimilarTo';

/** Writes each batch exactly once, whatever is retried, and fails if the owner is dropped meanwhile. */
export async function writeEdges(
  database: Database,
  owner: RunOwner,
  edges: EdgeType,
  batches: AsyncIterable<EdgeBatch>,
): Promise<void> {
  const { network, id } = owner;
  const job = randomUUID();
  await database.transact(async (query) => {
    await query('catalog/create', { network });
    await query('catalog/lock', { network });
    await query('owners/open', { network, id, edges, job, lanes: LANES });
  });
  const nodes = await mergeWords(database, owner, job);
  let batchesBegun = 0;
  let edgeCount = 0;
  await inLanes(batches, (edgeBatch, lane) => {
    const batch = ++batchesBegun;
    edgeCount += edgeBatch.sources.length;
    const parameters = { id, ...edgeBatch.properties, ...endsOf(edgeBatch, nodes) };
    return database.transact(async (query) => {
      const [marker] = await query<{ landed: number | null } | undefined>('owners/claimBatch', { job, lane, batch });
      // A lane that was deleted while we waited for its lock still gives a row, but has no properties.
      if (!marker || marker.landed === null) throw deletedWhileWritten(owner);
      if (marker.landed === batch) return;
      const [{ created }] = await query<{ created: number }>(`edges/write${edges}`, parameters);
      if (created !== edgeBatch.sources.length) throw deletedWhileWritten(owner);
    });
  });
  if ((await database.write('owners/finish', { job, edgeCount })).length === 0) throw deletedWhileWritten(owner);
}

/** Lists the batch's words once, and names each end by its place in that list, which spares the server most of its look-ups. */
function endsOf({ sources, targets }: EdgeBatch, nodes: WordNodes): object {
  const words = new Distinct<number>();
  const ends = { sources: sources.map(words.placeOf), targets: targets.map(words.placeOf) };
  return { ...ends, keys: pick(nodes.keys, words.values()), elements: pick(nodes.elements, words.values()) };
}
