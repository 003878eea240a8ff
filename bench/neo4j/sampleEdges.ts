import { rowCount } from '../../src/model/adjacency.js';
import { openNetwork } from '../../src/service/catalog/chooseNetwork.js';
import { RunReader } from '../../src/service/readers/RunReader.js';
import { CoOccursList } from '../../src/store/neo4j/edges/CoOccursList.js';
import { EDGES_PER_BATCH } from '../../src/store/neo4j/edges/edgeBatches.js';
import { inBatches } from '../../src/support/inBatches.js';

/** One word's edges, or some of them, as parallel lists. */
export interface Row {
  source: number;
  targets: number[];
  [property: string]: number | unknown[];
}

export interface EdgeSample {
  batches: Row[][];
  sampled: number;
  total: number;
}

export interface Sample {
  words: number;
  coOccurs: EdgeSample;
  similarTo: EdgeSample;
}

/** Batches of real edges from the embedded store's first run, spread evenly from common words to rare ones. */
export async function sampleEdges(data: string, size: number): Promise<Sample> {
  const network = await openNetwork({ data, neo4j: false });
  const run = await RunReader.open(network, 'r1');
  const space = run.space.owner;
  const words = [...space.vocabulary.texts.keys()];

  async function* coOccurs(): AsyncGenerator<Row[]> {
    for await (const block of network.store.pullAdjacency(space)) {
      const list = new CoOccursList(space);
      for (let index = 0; index < rowCount(block); index++) list.addWord(block, index);
      const { sources, targets, tallies } = list;
      for (const edges of inBatches([...sources.keys()], EDGES_PER_BATCH)) {
        const rows: { source: number; targets: number[]; counts: number[]; byDistances: unknown[] }[] = [];
        for (const edge of edges) {
          if (rows.at(-1)?.source !== sources[edge])
            rows.push({ source: sources[edge], targets: [], counts: [], byDistances: [] });
          const row = rows.at(-1)!;
          row.targets.push(targets[edge]);
          row.counts.push(tallies[edge].count.toNumber());
          row.byDistances.push(tallies[edge].byDistance);
        }
        yield rows;
      }
    }
  }

  async function* similarTo(): AsyncGenerator<Row[]> {
    const wordsPerBatch = Math.ceil(EDGES_PER_BATCH / run.record.top);
    for (let first = 0; first < words.length; first += wordsPerBatch) {
      const lists = await network.store.readNeighbours(
        run.owner,
        words.slice(first, first + wordsPerBatch),
        run.record.top,
      );
      yield lists.map(({ ids, scores }, i) => ({ source: first + i, targets: [...ids], scores: [...scores] }));
    }
  }

  const sample = {
    words: words.length,
    coOccurs: await spread(coOccurs, size),
    similarTo: await spread(similarTo, size),
  };
  await network.store.close();
  return sample;
}

async function spread(allBatches: () => AsyncGenerator<Row[]>, size: number): Promise<EdgeSample> {
  const edgesIn = (rows: Row[]): number => rows.reduce((sum, { targets }) => sum + targets.length, 0);
  let total = 0;
  for await (const rows of allBatches()) total += edgesIn(rows);
  const step = Math.max(1, Math.round(total / size));
  const batches: Row[][] = [];
  let number = 0;
  for await (const rows of allBatches()) if (number++ % step === step >> 1) batches.push(rows);
  return { batches, sampled: edgesIn(batches.flat()), total };
}
