import { setImmediate } from 'node:timers/promises';

/** Some tens of milliseconds of work. */
const COST_PER_TURN = 3000;

/**
 * Paces the heavy fields of one request, which GraphQL would start all at once. They run in small groups, each of
 * which shares its round trips to the store, and other requests are answered between two groups.
 */
export class Turns {
  private group = { start: Promise.resolve(), cost: 0, results: [] as Promise<unknown>[] };

  take<T>(cost: number, work: () => T): Promise<T> {
    if (this.group.cost > 0 && this.group.cost + cost > COST_PER_TURN) {
      this.group = { start: Promise.allSettled(this.group.results).then(() => setImmediate()), cost: 0, results: [] };
    }
    const result = this.group.start.then(work);
    this.group.cost += cost;
    this.group.results.push(result);
    return result;
  }
}
