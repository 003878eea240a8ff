import type { NeighbourList } from '../../model/neighbours.js';
import type { Ratios } from '../../settings/reprocess.js';
import { LexigraphError } from '../../support/errors.js';
import { Subprocess } from '../../support/Subprocess.js';
import type { PreviewCall } from './preview.worker.js';
import type { Neighbour, RunReader } from '../readers/RunReader.js';

const IDLE_MS = 600_000;
const MAX_WAITING = 100;

/**
 * Gives the list that one pass of reprocessing would give a word. That takes the index of a whole run,
 * so a process holds the index of the run last asked about, until it has been idle for a while.
 */
export class Previewer {
  private loaded?: { key: string; worker: Subprocess<PreviewCall, NeighbourList> };
  private readonly idle = setTimeout(() => void this.unload(), IDLE_MS).unref();
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private isClosed = false;

  constructor(private readonly setting: Pick<PreviewCall, 'location' | 'threads'>) {}

  async preview(run: RunReader, word: number, ratios: Ratios, top: number): Promise<Neighbour[]> {
    const [list] = await run.lists([word], run.record.top);
    if (this.waiting >= MAX_WAITING) {
      throw new LexigraphError('TOO_LARGE', `${MAX_WAITING} previews are waiting already; try again in a moment.`);
    }
    const location = { ...this.setting.location, network: run.network.name };
    const { id } = run.record;
    const call = { location, threads: this.setting.threads, run: id, word, list, ratios, top };
    const ranked = this.last.then(() => this.rank(`${run.catalog.uid} ${id}`, call));
    this.waiting++;
    this.last = ranked.catch(() => {}).then(() => this.waiting--);
    return run.neighboursIn(word, await ranked);
  }

  close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idle);
    return this.unload();
  }

  private async rank(key: string, call: PreviewCall): Promise<NeighbourList> {
    if (this.loaded?.key !== key || !this.loaded.worker.isAlive) await this.unload();
    if (this.isClosed) throw new LexigraphError('INTERRUPTED', 'The server is shutting down; ask again.');
    this.idle.refresh();
    return (this.loaded ??= { key, worker: new Subprocess('preview') }).worker.call(call);
  }

  private async unload(): Promise<void> {
    const worker = this.loaded?.worker;
    this.loaded = undefined;
    await worker?.close();
  }
}
