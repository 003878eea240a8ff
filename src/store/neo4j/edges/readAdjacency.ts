import { incomingSlot, outgoingSlot, rowAt, type EdgeKinds, type RowBlock } from '../../../model/adjacency.js';
import { joinLinks, LinkList } from '../../../model/LinkList.js';
import { gatherLinks, indexLinks, type LinkIndex, type Links } from '../../../model/links.js';
import { RowPacker } from '../../../model/RowPacker.js';
import type { SpaceOwner } from '../../Store.js';
import type { EdgeReader } from './EdgeReader.js';
import { inLanes } from '../lanes.js';

const EDGES_PER_READ = 50_000;
const ROWS_PER_BLOCK = 1024;

/** Counts by distance, or a relation and its count; and the keys at the other ends of the edges that have them. */
type EdgeGroup = [tally: number[] | [relation: string | null, count: number], others: number[]];

interface WordEdges {
  outgoing: EdgeGroup[];
  incoming: EdgeGroup[];
}

/** Reads each edge once, from its source. A row needs the edges into its word too, so none is ready before all are read. */
export async function* pullAdjacency(
  reader: EdgeReader,
  space: SpaceOwner,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<RowBlock> {
  const { texts, singleWords } = space.vocabulary;
  const index = await pullLinks(reader, space, onProgress);
  const packer = packerFor(space);
  for (let firstWord = 0; firstWord < texts.length; firstWord += ROWS_PER_BLOCK) {
    for (let word = firstWord; word < Math.min(texts.length, firstWord + ROWS_PER_BLOCK); word++) {
      gatherLinks(index, word, singleWords, packer);
      packer.endRow();
    }
    yield packer.takeBlock(firstWord);
  }
}

export async function readRows(reader: EdgeReader, space: SpaceOwner, words: number[]): Promise<Uint8Array[]> {
  const packer = packerFor(space);
  const gather = (edges: EdgeGroup[] | undefined, slotOf: (kind: number) => number): void =>
    forEachLink(edges, reader, space.kinds, (other, kind, count) => {
      if (other < space.vocabulary.singleWords) packer.add(other, slotOf(kind), count);
    });
  for (const edges of await reader.read<WordEdges>(words, { incoming: true })) {
    gather(edges?.outgoing, outgoingSlot);
    gather(edges?.incoming, incomingSlot);
    packer.endRow();
  }
  const block = packer.takeBlock(0);
  return words.map((_, index) => Uint8Array.from(rowAt(block, index)));
}

async function pullLinks(
  reader: EdgeReader,
  space: SpaceOwner,
  onProgress?: (fraction: number) => void,
): Promise<LinkIndex> {
  const { texts, singleWords } = space.vocabulary;
  const parts: Links[] = [];
  let edgesRead = 0;
  // Within single words, and within phrases, rows get shorter. So each answer says how many words to ask for next.
  for (const [first, end] of [
    [0, singleWords],
    [singleWords, texts.length],
  ]) {
    let size = 1;
    const groups = function* (): Generator<number[]> {
      for (let word = first; word < end;) yield Array.from({ length: Math.min(size, end - word) }, () => word++);
    };
    await inLanes(groups(), async (words) => {
      const links = new LinkList();
      let edges = 0;
      (await reader.read<WordEdges>(words, { incoming: false })).forEach((found, i) => {
        for (const [, others] of found?.outgoing ?? []) edges += others.length;
        forEachLink(found?.outgoing, reader, space.kinds, (other, kind, count) =>
          links.add(words[i], other, kind, count),
        );
      });
      parts.push(links.finish());
      size = Math.ceil(words.length * Math.min(4, EDGES_PER_READ / (edges + words.length)));
      edgesRead += edges;
      onProgress?.(Math.min(1, edgesRead / (reader.record.edgeCount || 1)));
    });
  }
  return indexLinks(joinLinks(parts) ?? new LinkList().finish(), texts.length);
}

/** Passes over what is not the space's own: a word outside its vocabulary, or a distance or relation that it lacks. */
function forEachLink(
  groups: EdgeGroup[] = [],
  { idOfKey }: EdgeReader,
  { distances, relations }: EdgeKinds,
  visit: (other: number, kind: number, count: number) => void,
): void {
  for (const [tally, others] of groups) {
    const visitAll = (kind: number, count: number): void => {
      for (const key of others) {
        const other = idOfKey.get(key);
        if (other !== undefined) visit(other, kind, count);
      }
    };
    if (typeof tally[0] === 'string') {
      if (relations.includes(tally[0])) visitAll(distances + relations.indexOf(tally[0]), tally[1]);
    } else if (tally[0] !== null) {
      for (let kind = 0; kind < distances; kind++) if (tally[kind]) visitAll(kind, tally[kind] as number);
    }
  }
}

function packerFor({ vocabulary, kinds }: SpaceOwner): RowPacker {
  return new RowPacker(vocabulary.singleWords, 2 * (kinds.distances + kinds.relations.length));
}
