import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import type { NeighbourList } from '../../model/neighbours.js';
import type { RunOwner, SpaceOwner, Store } from '../../store/Store.js';
import type { EdgeSource } from '../catalog/Network.js';

const LIST_BYTES_PER_RUN = 48 << 20;
const ROW_BYTES_PER_SPACE = 32 << 20;
/** About what the objects around one list or row take. */
const OVERHEAD_BYTES = 500;
const BYTES_PER_NEIGHBOUR = 12;

// Waiting for the turn of the event loop lets the requests that arrived together share a round trip.
const BATCHING = { cache: false, maxBatchSize: 2000, batchScheduleFn: setImmediate };

type Wanted = { word: number; depth: number };
type KeptList = NeighbourList & { depth: number };

/** Gathers the reads of all requests into few round trips, and keeps the latest. What it gives must not be changed. */
export class EdgeCache implements EdgeSource {
  // An owner object lives as long as its reader does.
  private readonly runs = new WeakMap<RunOwner, (wanted: Wanted) => KeptList | Promise<KeptList>>();
  private readonly spaces = new WeakMap<SpaceOwner, (word: number) => Uint8Array | Promise<Uint8Array>>();

  constructor(private readonly store: Store) {}

  async readNeighbours(run: RunOwner, words: number[], depth: number): Promise<NeighbourList[]> {
    if (!this.runs.has(run)) this.runs.set(run, this.listReader(run));
    const read = this.runs.get(run)!;
    const lists = words.map((word) => read({ word, depth }));
    return (areKept(lists) ? lists : await Promise.all(lists.map(async (list) => list))).map((list) =>
      list.ids.length > depth ? { ids: list.ids.subarray(0, depth), scores: list.scores.subarray(0, depth) } : list,
    );
  }

  readRows(space: SpaceOwner, words: number[]): Promise<Uint8Array[]> {
    if (!this.spaces.has(space)) this.spaces.set(space, this.rowReader(space));
    return Promise.all(words.map(async (word) => this.spaces.get(space)!(word)));
  }

  private listReader(run: RunOwner): (wanted: Wanted) => KeptList | Promise<KeptList> {
    const kept = new LRUCache<number, KeptList>({
      maxSize: LIST_BYTES_PER_RUN,
      sizeCalculation: ({ ids }) => OVERHEAD_BYTES + BYTES_PER_NEIGHBOUR * ids.length,
    });
    const loader = new DataLoader<Wanted, KeptList>(async (batch) => {
      const depth = Math.max(...batch.map((wanted) => wanted.depth));
      const words = batch.map(({ word }) => word);
      return readOnce(words, kept, async (distinct) =>
        (await this.store.readNeighbours(run, distinct, depth)).map(({ ids, scores }) => ({ ids, scores, depth })),
      );
    }, BATCHING);
    return (wanted) => {
      const list = kept.get(wanted.word);
      return list && list.depth >= wanted.depth ? list : loader.load(wanted);
    };
  }

  private rowReader(space: SpaceOwner): (word: number) => Uint8Array | Promise<Uint8Array> {
    const kept = new LRUCache<number, Uint8Array>({
      maxSize: ROW_BYTES_PER_SPACE,
      sizeCalculation: (row) => OVERHEAD_BYTES + row.length,
    });
    const loader = new DataLoader<number, Uint8Array>(
      (words) => readOnce(words, kept, (distinct) => this.store.readRows(space, distinct)),
      BATCHING,
    );
    return (word) => kept.get(word) ?? loader.load(word);
  }
}

/** Most requests find all that they need, and are spared a promise for each word. */
function areKept<T>(values: (T | Promise<T>)[]): values is T[] {
  return !values.some((value) => value instanceof Promise);
}

/** Reads each of the words once, however often it is wanted, and keeps what it gets. */
async function readOnce<T extends object>(
  words: readonly number[],
  kept: LRUCache<number, T>,
  read: (distinct: number[]) => Promise<T[]>,
): Promise<T[]> {
  const distinct = [...new Set(words)];
  const values = await read(distinct);
  const byWord = new Map(distinct.map((word, i) => [word, values[i]]));
  byWord.forEach((value, word) => kept.set(word, value));
  return words.map((word) => byWord.get(word)!);
}
