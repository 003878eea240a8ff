import neo4j, { type Integer } from 'neo4j-driver';
import { isIncoming, kindOfSlot, rowAt, type RowBlock } from '../../../model/adjacency.js';
import { Cells } from '../../../model/Cells.js';
import type { SpaceOwner } from '../../Store.js';
import { Distinct } from './Distinct.js';
import { pick, type EdgeList } from './edgeBatches.js';

/** What an edge says, besides its space. */
interface Tally {
  count: Integer;
  byDistance: Integer[] | null;
  relation: string | null;
}

/** The `CO_OCCURS` edges that rows stand for, each once. */
export class CoOccursList implements EdgeList<RowBlock> {
  readonly sources: number[] = [];
  readonly targets: number[] = [];
  /** By edge. Most edges have the same few counts, and then share one object. */
  readonly tallies: Tally[] = [];
  private readonly known = new Map<string, Tally>();
  private readonly cells = new Cells();

  constructor(private readonly space: SpaceOwner) {}

  addWord(block: RowBlock, index: number): void {
    const word = block.firstWord + index;
    const { length, others } = this.cells.read(rowAt(block, index));
    for (let start = 0, end = 0; start < length; start = end) {
      while (end < length && others[end] === others[start]) end++;
      this.addPair(word, start, end, false);
      // An edge into a single word is written from the row of its source. One into a phrase stands in no other row.
      if (word >= this.space.vocabulary.singleWords) this.addPair(word, start, end, true);
    }
  }

  propertiesOf(edges: number[]): object {
    const distinct = new Distinct<Tally>();
    const tallies = pick(this.tallies, edges).map(distinct.placeOf);
    const column = (name: keyof Tally): unknown[] => distinct.values().map((tally) => tally[name]);
    return { tallies, counts: column('count'), byDistances: column('byDistance'), relations: column('relation') };
  }

  /** Adds the edges in one direction between `word` and the other word of some of its cells. */
  private addPair(word: number, start: number, end: number, incoming: boolean): void {
    const { others, slots, counts } = this.cells;
    const { distances, relations } = this.space.kinds;
    const [source, target] = incoming ? [others[start], word] : [word, others[start]];
    let byDistance: number[] | undefined;
    for (let cell = start; cell < end; cell++) {
      if (isIncoming(slots[cell]) !== incoming) continue;
      const kind = kindOfSlot(slots[cell]);
      if (kind < distances) (byDistance ??= new Array<number>(distances).fill(0))[kind] = counts[cell];
      else this.add(source, target, [counts[cell]], relations[kind - distances]);
    }
    if (byDistance) this.add(source, target, byDistance, null);
  }

  private add(source: number, target: number, parts: number[], relation: string | null): void {
    const key = `${parts.join()} ${relation ?? ''}`;
    const tally = this.known.get(key) ?? this.known.set(key, tallyOf(parts, relation)).get(key)!;
    this.sources.push(source);
    this.targets.push(target);
    this.tallies.push(tally);
  }
}

function tallyOf(parts: number[], relation: string | null): Tally {
  return {
    count: neo4j.int(parts.reduce((sum, part) => sum + part)),
    byDistance: relation ? null : parts.map((part) => neo4j.int(part)),
    relation,
  };
}
