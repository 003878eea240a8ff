import { Subprocess } from '../../support/Subprocess.js';
import type { CatalogRecord, Owner, Store } from '../Store.js';
import { EmbeddedStore } from './EmbeddedStore.js';
import type { WriteCall } from './storeWrite.worker.js';

/**
 * The embedded store for a server. A write waits for other processes' transactions and for the disk, so the server's
 * are made in another process. A thread would not do: on a full disk lmdb prints raw text into the server's log, and
 * its own asynchronous writes end the process.
 */
export class ServedStore extends EmbeddedStore {
  private writer?: Subprocess<WriteCall, unknown>;
  private lastWrite: Promise<unknown> = Promise.resolve();
  private closed?: Promise<void>;

  constructor(private readonly folder: string) {
    super(folder);
  }

  override swapCatalog(network: string, record: CatalogRecord): Promise<boolean> {
    return this.write('swapCatalog', network, record);
  }

  override writeBlob({ network, id }: Owner, name: string, bytes: Uint8Array): Promise<void> {
    return this.write('writeBlob', { network, id }, name, bytes);
  }

  override drop({ network, id }: Owner): Promise<void> {
    return this.write('drop', { network, id });
  }

  override close(): Promise<void> {
    return (this.closed ??= this.lastWrite.then(() => this.writer?.close()).then(() => super.close()));
  }

  private async write<Method extends WriteCall['method']>(
    method: Method,
    ...args: Parameters<Store[Method]>
  ): Promise<Awaited<ReturnType<Store[Method]>>> {
    if (this.closed) throw new Error('The store is closed.');
    const written = this.lastWrite.then(() => {
      if (!this.writer?.isAlive) this.writer = new Subprocess('storeWrite');
      return this.writer.call({ folder: this.folder, method, args });
    });
    this.lastWrite = written.catch(() => {});
    return (await written) as Awaited<ReturnType<Store[Method]>>;
  }
}
