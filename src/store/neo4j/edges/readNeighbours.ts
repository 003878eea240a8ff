import type { NeighbourList } from '../../../model/neighbours.js';
import type { EdgeReader } from './EdgeReader.js';
import { inBatches } from '../../../support/inBatches.js';
import { inLanes } from '../lanes.js';

const WORDS_PER_READ = 1000;

export async function readNeighbours(reader: EdgeReader, words: number[], depth: number): Promise<NeighbourList[]> {
  const lists = new Array<NeighbourList>(words.length);
  await inLanes(inBatches([...words.keys()], WORDS_PER_READ), async (places) => {
    const group = places.map((place) => words[place]);
    (await reader.read<{ others: number[]; scores: number[] }>(group, { depth })).forEach((edges, i) => {
      const { others = [], scores = [] } = edges ?? {};
      const isOurs = (_: unknown, rank: number): boolean => reader.idOfKey.has(others[rank]);
      lists[places[i]] = {
        ids: new Uint32Array(others.filter(isOurs).map((key) => reader.idOfKey.get(key)!)),
        scores: new Float64Array(scores.filter(isOurs)),
      };
    });
  });
  return lists;
}
