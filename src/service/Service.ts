import { setTimeout } from 'node:timers/promises';
import { locationSettings } from '../settings/location.js';
import { parseSettings } from '../settings/parseSettings.js';
import { openServedStore } from '../store/openStore.js';
import type { Store } from '../store/Store.js';
import { Comparer } from './evaluation/Comparer.js';
import { Janitor } from './jobs/Janitor.js';
import { JobQueue, type JobSetting } from './jobs/JobQueue.js';
import { Networks } from './readers/Networks.js';
import { Previewer } from './derive/Previewer.js';
import { SweepCache } from './sweep/SweepCache.js';

const READY_WITHIN_MS = 2000;

/** What a server keeps for as long as it runs: one store, its networks and its jobs. */
export class Service {
  readonly networks: Networks;
  readonly jobs: JobQueue;
  readonly previewer: Previewer;
  readonly comparer = new Comparer();
  readonly sweeps = new SweepCache();
  private readonly janitor: Janitor;

  private constructor(
    private readonly store: Store,
    setting: JobSetting,
  ) {
    this.networks = new Networks(store, setting.location.network);
    this.jobs = new JobQueue(store, setting).on('change', () => this.networks.refresh());
    this.previewer = new Previewer(setting);
    this.janitor = new Janitor(store, this.jobs);
  }

  static async open(setting: JobSetting, onNotice?: (message: string) => void): Promise<Service> {
    return new Service(await openServedStore(parseSettings(locationSettings, setting.location), onNotice), setting);
  }

  /** Whether the store answers. */
  isReady(): Promise<boolean> {
    const answer = this.networks.names().then(
      () => true,
      () => false,
    );
    return Promise.race([answer, setTimeout(READY_WITHIN_MS, false, { ref: false })]);
  }

  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), this.previewer.close()]);
    this.janitor.stop();
    await this.store.close();
  }
}
