import { LRUCache } from 'lru-cache';
import { locationSettings } from '../../settings/location.js';
import { parseSettings } from '../../settings/parseSettings.js';
import type { Store } from '../../store/Store.js';
import { DEMO_NAME, networkNames, onlyName } from '../catalog/chooseNetwork.js';
import { CATALOG_FRESH_MS, Network } from '../catalog/Network.js';
import type { Catalog } from '../catalog/records.js';
import { EdgeCache } from './EdgeCache.js';
import { RunCache } from './RunCache.js';
import type { RunReader } from './RunReader.js';

/** A network as it was at one moment. */
export interface Snapshot {
  network: Network;
  catalog: Catalog;
}

/** All networks of a store, for a process that answers many queries. What it says is a fraction of a second old. */
export class Networks {
  private readonly readers = new RunCache();
  private readonly edges: EdgeCache;
  private readonly snapshots = new LRUCache<string, Promise<Snapshot>>({ max: 1000, ttl: CATALOG_FRESH_MS });
  private listed?: { names: Promise<string[]>; only?: Promise<string>; until: number };

  /** `preferred` answers when no network is named. */
  constructor(
    readonly store: Store,
    private readonly preferred?: string,
  ) {
    this.edges = new EdgeCache(store);
  }

  names(): Promise<string[]> {
    if (!this.listed || this.listed.until < performance.now()) {
      this.listed = { names: networkNames(this.store), until: performance.now() + CATALOG_FRESH_MS };
    }
    return this.listed.names;
  }

  defaultName(): Promise<string> {
    if (this.preferred) return Promise.resolve(this.preferred);
    const names = this.names();
    return (this.listed!.only ??= names.then((all) => onlyName(all, true)));
  }

  /** The same, but that text is never built into the demo. */
  async nameToBuild(): Promise<string> {
    return this.preferred && this.preferred !== DEMO_NAME ? this.preferred : onlyName(await this.names(), false);
  }

  snapshot(name: string): Promise<Snapshot> {
    let snapshot = this.snapshots.get(name);
    if (!snapshot) {
      parseSettings(locationSettings, { network: name });
      const network = new Network(this.store, name, this.edges);
      snapshot = network.catalog().then((catalog) => ({ network, catalog }));
      this.snapshots.set(name, snapshot);
    }
    return snapshot;
  }

  reader({ network, catalog }: Snapshot, run?: string): Promise<RunReader> {
    return this.readers.openIn(network, catalog, run);
  }

  /** Makes the next query see a change that has just been made. */
  refresh(): void {
    this.snapshots.clear();
    this.listed = undefined;
  }
}
