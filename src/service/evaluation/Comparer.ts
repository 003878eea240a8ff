import { LRUCache } from 'lru-cache';
import type { Contrast } from '../../evaluation/compareMarks.js';
import type compareMarks from '../../evaluation/compareMarks.worker.js';
import { MAX_TOP } from '../../settings/method.js';
import { loadOnce } from '../../support/loadOnce.js';
import { withWork } from '../../support/work.js';
import type { EvaluationRecord } from '../catalog/records.js';
import type { Snapshot } from '../readers/Networks.js';
import { loadMarks } from './evaluations.js';

const KEPT_CONTRASTS = 64;

/** Compares evaluations for a server. A bootstrap takes a second, so they run in turn on another thread, and are kept. */
export class Comparer {
  private readonly contrasts = new LRUCache<string, Promise<Contrast>>({ max: KEPT_CONTRASTS });
  private last: Promise<unknown> = Promise.resolve();

  async compare(
    { network, catalog }: Snapshot,
    [first, second]: EvaluationRecord[],
    { metric, top }: { metric?: string; top: number },
  ): Promise<Contrast> {
    const contrast = await loadOnce(this.contrasts, [catalog.uid, first.id, second.id, metric].join(' '), () =>
      this.inTurn(async () => {
        const [before, after] = [await loadMarks(network, first), await loadMarks(network, second)];
        return withWork({ threads: 1 }, ({ pool }) =>
          pool.run<typeof compareMarks>('compareMarks', [before, after, { metric, onlyMetric: true, top: MAX_TOP }]),
        );
      }),
    );
    return { ...contrast, gained: contrast.gained.slice(0, top), lost: contrast.lost.slice(0, top) };
  }

  private inTurn(work: () => Promise<Contrast>): Promise<Contrast> {
    const done = this.last.then(work);
    this.last = done.catch(() => {});
    return done;
  }
}
