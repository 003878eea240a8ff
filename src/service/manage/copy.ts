import type { RowBlock } from '../../model/adjacency.js';
import { joinLists, type NeighbourBlock } from '../../model/neighbours.js';
import { LexigraphError } from '../../support/errors.js';
import { withWork, type Work, type WorkOptions } from '../../support/work.js';
import { Draft } from '../catalog/Draft.js';
import type { Network } from '../catalog/Network.js';
import { ID_PREFIXES, itemsOf, type Catalog } from '../catalog/records.js';
import { RunReader } from '../readers/RunReader.js';
import { SpaceReader } from '../readers/SpaceReader.js';

const BLOCK_WORDS = 256;
const ITEM_ID = new RegExp(`^(${Object.values(ID_PREFIXES).join('|')})\\d+$`);

export interface CopyResult {
  /** The name of the copy. */
  network: string;
  /** The ids of all that it holds, which are those of the original. */
  copied: string[];
}

/**
 * Copies a network as it is now, and only reads it. The copy appears whole or not at all.
 * Spaces and runs have edges; all else is records and blobs, which are copied without being understood.
 */
export async function copyNetwork(source: Network, target: Network, options: WorkOptions = {}): Promise<CopyResult> {
  const catalog = await source.catalog();
  source.run(catalog);
  checkEmpty(target, await target.catalog());
  const copied = catalog.items.map(({ id }) => id);
  const blobs = (await source.store.listBlobs(source.name)).filter(
    ({ owner }) => copied.includes(owner) || !ITEM_ID.test(owner),
  );
  const owners = [...new Set([...copied, ...blobs.map(({ owner }) => owner)])];

  return withWork(options, (work) =>
    Draft.run(target, [], async (draft) => {
      await draft.update((empty, record) => {
        checkEmpty(target, empty);
        if (empty.drafts.length > 1 || empty.trash.length > 0) throw refusal(target, 'work on it is in progress');
        record.exclusive = true;
        record.ids.push(...owners);
      });
      for (const [i, { owner, name }] of blobs.entries()) {
        work.progress('Copying text and records', i / blobs.length);
        const bytes = await source.store.readBlob({ network: source.name, id: owner }, name);
        if (!bytes) throw changed(source);
        await target.store.writeBlob({ network: target.name, id: owner }, name, bytes);
      }
      await copyEdges(source, catalog, target, work);
      // An item leaves the catalog before its data goes, so what is still listed was read whole.
      const now = await source.catalog();
      if (now.uid !== catalog.uid || copied.some((id) => !now.items.some((item) => item.id === id)))
        throw changed(source);
      await draft.publishAs(catalog);
      return { network: target.name, copied };
    }),
  );
}

async function copyEdges(source: Network, catalog: Catalog, target: Network, work: Work): Promise<void> {
  for (const record of itemsOf(catalog, 'space')) {
    const space = await SpaceReader.open(source, record);
    await target.store.writeAdjacency({ ...space.owner, network: target.name }, rowsOf(space, work));
  }
  for (const { id } of itemsOf(catalog, 'run')) {
    const run = await RunReader.open(source, id);
    await target.store.writeNeighbours({ ...run.owner, network: target.name }, listsOf(run, work));
  }
}

async function* rowsOf({ network, owner, record }: SpaceReader, work: Work): AsyncGenerator<RowBlock> {
  for await (const block of network.store.pullAdjacency(owner)) {
    work.progress(`Copying the contexts of ${record.id}`, block.firstWord / record.words);
    yield block;
  }
}

async function* listsOf(run: RunReader, work: Work): AsyncGenerator<NeighbourBlock> {
  const words = [...run.space.vocabulary.texts.keys()];
  for (let first = 0; first < words.length; first += BLOCK_WORDS) {
    work.progress(`Copying the neighbours of ${run.record.id}`, first / words.length);
    yield joinLists(first, await run.lists(words.slice(first, first + BLOCK_WORDS), run.record.top));
  }
}

function checkEmpty(target: Network, { items }: Catalog): void {
  if (items.length > 0) throw refusal(target, 'it exists there already');
}

function refusal({ name }: Network, reason: string): LexigraphError {
  const remedy = 'delete it first, or choose another place or name';
  return new LexigraphError('CONFLICT', `Cannot copy into the network "${name}": ${reason}; ${remedy}.`);
}

function changed({ name }: Network): LexigraphError {
  return new LexigraphError('CONFLICT', `Part of the network "${name}" was deleted during the copy; copy it again.`);
}
