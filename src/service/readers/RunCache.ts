import { LRUCache } from 'lru-cache';
import { loadOnce } from '../../support/loadOnce.js';
import type { Network } from '../catalog/Network.js';
import type { Catalog } from '../catalog/records.js';
import { RunReader } from './RunReader.js';

const KEPT_READERS = 8;

/** Keeps the readers of the runs used last. Published runs never change, so nothing here goes stale. */
export class RunCache {
  private readonly readers = new LRUCache<string, Promise<RunReader>>({ max: KEPT_READERS });

  /** The run with this id, or else the one that is current now. */
  async open(network: Network, id?: string): Promise<RunReader> {
    return this.openIn(network, await network.catalog(), id);
  }

  /** The same, by a catalog that has been read already. */
  openIn(network: Network, catalog: Catalog, id?: string): Promise<RunReader> {
    const run = network.run(catalog, id);
    return loadOnce(this.readers, `${catalog.uid} ${run.id}`, () => RunReader.open(network, run.id));
  }
}
