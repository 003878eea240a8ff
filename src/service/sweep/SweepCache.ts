import { LRUCache } from 'lru-cache';
import { loadOnce } from '../../support/loadOnce.js';
import type { Snapshot } from '../readers/Networks.js';
import { loadSweep, type Sweep } from './sweeps.js';

const KEPT_SWEEPS = 16;

/** Keeps the sweeps read last, for as long as they have not grown. */
export class SweepCache {
  private readonly sweeps = new LRUCache<string, Promise<Sweep>>({ max: KEPT_SWEEPS });

  load({ network, catalog }: Snapshot, id: string): Promise<Sweep> {
    const record = network.item(catalog, 'sweep', id);
    const key = `${catalog.uid} ${id} ${record.batches.length}`;
    return loadOnce(this.sweeps, key, () => loadSweep(network, record));
  }
}
