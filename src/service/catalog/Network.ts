import { Packr } from 'msgpackr';
import { ownerDeleted } from '../../store/ownerDeleted.js';
import type { CatalogRecord, Store } from '../../store/Store.js';
import { LexigraphError } from '../../support/errors.js';
import { FORMAT, itemsOf, type BlobRef, type Catalog, type Item, type ItemOf, type RunRecord } from './records.js';

const packr = new Packr({ moreTypes: true, useRecords: false });

/** A server trusts a catalog that it has read for this long. */
export const CATALOG_FRESH_MS = 200;

export type EdgeSource = Pick<Store, 'readNeighbours' | 'readRows'>;

/** One named word graph in a store: its catalog and its blobs. */
export class Network {
  /** The job on whose behalf this process writes. */
  job?: string;

  constructor(
    readonly store: Store,
    readonly name: string,
    /** Where queries read edges: a server puts its cache here. */
    readonly edges: EdgeSource = store,
  ) {}

  async catalog(): Promise<Catalog> {
    return this.parse(await this.store.readCatalog(this.name));
  }

  /** Changes the catalog in one atomic step. `change` runs again if another writer got in first. */
  async update<T>(change: (catalog: Catalog) => T): Promise<T> {
    for (;;) {
      const stored = await this.store.readCatalog(this.name);
      const catalog = this.parse(stored);
      catalog.uid ||= crypto.randomUUID();
      const result = change(catalog);
      const record = {
        version: (stored?.version ?? 0) + 1,
        currentRun: catalog.currentRun,
        text: JSON.stringify(catalog),
      };
      if (await this.store.swapCatalog(this.name, record)) return result;
    }
  }

  item<Kind extends Item['kind']>(catalog: Catalog, kind: Kind, id: string): ItemOf<Kind> {
    const items = itemsOf(catalog, kind);
    const found = items.find((item) => item.id === id);
    if (found) return found;
    const others = items.length > 0 ? `choose one of ${items.map((item) => item.id).join(', ')}` : 'it has none yet';
    throw new LexigraphError('NOT_FOUND', `The network "${this.name}" has no ${kind} "${id}"; ${others}.`);
  }

  /** The run with this id, or else the current one. */
  run(catalog: Catalog, id?: string): RunRecord {
    const chosen = id ?? catalog.currentRun;
    if (chosen !== null) return this.item(catalog, 'run', chosen);
    const remedy = 'make one with "lexigraph build PATH", or check --data, --network and --neo4j';
    throw new LexigraphError('NOT_FOUND', `The network "${this.name}" has no run yet; ${remedy}.`);
  }

  /** Stores plain data, typed arrays included. */
  async save(owner: string, name: string, value: unknown): Promise<BlobRef> {
    await this.store.writeBlob({ network: this.name, id: owner }, name, packr.pack(value));
    return { owner, name };
  }

  async load<T>({ owner, name }: BlobRef): Promise<T> {
    const bytes = await this.store.readBlob({ network: this.name, id: owner }, name);
    if (!bytes) throw ownerDeleted({ network: this.name, id: owner });
    return packr.unpack(bytes) as T;
  }

  private parse(record: CatalogRecord | undefined): Catalog {
    if (!record)
      return { format: FORMAT, uid: '', currentRun: null, lastNumbers: {}, items: [], drafts: [], trash: [] };
    let catalog: Catalog;
    try {
      catalog = JSON.parse(record.text) as Catalog;
    } catch {
      throw new LexigraphError(
        'CONFLICT',
        `The record of the network "${this.name}" is damaged; restore it from a copy.`,
      );
    }
    if (catalog.format <= FORMAT) return catalog;
    const cause = `is stored in format ${catalog.format}, and this release reads up to format ${FORMAT}`;
    throw new LexigraphError('CONFLICT', `The network "${this.name}" ${cause}; upgrade Lexigraph.`);
  }
}

/** For a listing, which one network that this release cannot read must not spoil: that failure becomes null. */
export function nullIfUnreadable(error: unknown): null {
  if (error instanceof LexigraphError && error.code === 'CONFLICT') return null;
  throw error;
}
