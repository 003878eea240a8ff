import { groupByKey } from '../../../support/groupByKey.js';
import type { Blocks } from '../../Store.js';
import { inBatches } from '../../../support/inBatches.js';

export const EDGES_PER_BATCH = 20_000;
/** Sorting more edges than this at a time gains nothing. */
const MOST_SORTED = 20 * EDGES_PER_BATCH;

/** Edges as parallel lists. Their ends are word ids. */
export interface EdgeBatch {
  sources: number[];
  targets: number[];
  /** The statement's other parameters. */
  properties: object;
}

/** Gathers the edges of some words, from blocks of rows or of neighbours. */
export interface EdgeList<Block> {
  sources: number[];
  targets: number[];
  addWord(block: Block, index: number): void;
  propertiesOf(edges: number[]): object;
  /** Neo4j meets a node's newest edges first, so those that are read most are written last. */
  isReadMost?(edge: number): boolean;
}

/**
 * The server pays for each node that a batch touches, and one word's edges lead all over the graph.
 * So the edges of many words are sorted by target before they are cut into batches.
 */
export async function* edgeBatches<Block extends { starts: Uint32Array }>(
  blocks: Blocks<Block>,
  newList: () => EdgeList<Block>,
): AsyncGenerator<EdgeBatch> {
  let list = newList();
  // The first lists are short, so that the server has work at once.
  let size = EDGES_PER_BATCH;
  for await (const block of blocks) {
    for (let index = 0; index < block.starts.length - 1; index++) {
      list.addWord(block, index);
      if (list.sources.length < size) continue;
      yield* batchesOf(list);
      list = newList();
      size = Math.min(MOST_SORTED, 2 * size);
    }
  }
  yield* batchesOf(list);
}

function* batchesOf<Block>(list: EdgeList<Block>): Generator<EdgeBatch> {
  const { sources, targets } = list;
  const words = 1 + targets.reduce((last, target) => Math.max(last, target), 0);
  const keys = new Uint32Array(targets).map((target, edge) => (list.isReadMost?.(edge) ? words + target : target));
  const sorted = Array.from(groupByKey(keys, 2 * words).members);
  const evenSize = Math.ceil(sorted.length / Math.ceil(sorted.length / EDGES_PER_BATCH));
  for (const edges of inBatches(sorted, evenSize)) {
    yield { sources: pick(sources, edges), targets: pick(targets, edges), properties: list.propertiesOf(edges) };
  }
}

export function pick<T>(values: T[], places: number[]): T[] {
  return places.map((place) => values[place]);
}
