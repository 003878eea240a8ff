import type { Owner } from '../../Store.js';
import type { Database } from '../Database.js';
import { readOwner } from './EdgeReader.js';
import { inBatches } from '../../../support/inBatches.js';
import { inLanes } from '../lanes.js';
import { sweepWords } from '../words.js';

const WORDS_PER_DELETE = 200;
const EDGES_PER_DELETE = 20_000;

/** Removes an owner's edges, and the words that only it used. Its own node goes last, so a drop that was cut short can be repeated. */
export async function dropEdges(database: Database, { network, id }: Owner): Promise<void> {
  await database.transact(async (query) => {
    await query('catalog/lock', { network });
    await query('owners/close', { network, id });
  });
  const record = await readOwner(database, { network, id });
  if (!record) return;
  await inLanes(inBatches(record.keys, WORDS_PER_DELETE), (keys) =>
    database.deleteAll(`edges/delete${record.edges}`, { network, id, keys }, EDGES_PER_DELETE),
  );
  await database.write('words/deletePages', { network, id });
  await sweepWords(database, network);
  await database.write('owners/delete', { network, id });
}
