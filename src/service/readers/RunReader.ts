import type { View } from '../../model/method.js';
import type { NeighbourList } from '../../model/neighbours.js';
import { isWeak } from '../../similarity/evidence.js';
import type { MixedRun } from '../../similarity/reprocessing.js';
import type { RunOwner } from '../../store/Store.js';
import { loadOnce } from '../../support/loadOnce.js';
import type { Network } from '../catalog/Network.js';
import type { Catalog, RunRecord } from '../catalog/records.js';
import type { RunScorer } from './RunScorer.js';
import { SpaceReader, type Word } from './SpaceReader.js';

export interface Neighbour {
  /** From 1. */
  rank: number;
  score: number;
  /** It is probably noise. Only the default method's scores tell; for other runs this is null. */
  weak: boolean | null;
  word: Word;
}

const scorers = new WeakMap<RunReader, Promise<RunScorer>>();

/** One published run. It never changes, so a reader can be kept, and all that it answers belongs together. */
export class RunReader {
  readonly owner: RunOwner;

  private constructor(
    readonly network: Network,
    readonly catalog: Catalog,
    readonly record: RunRecord,
    readonly space: SpaceReader,
  ) {
    this.owner = { network: network.name, id: record.id, vocabulary: space.vocabulary };
  }

  /** The run with this id, or else the current one. */
  static async open(network: Network, id?: string): Promise<RunReader> {
    const catalog = await network.catalog();
    const record = network.run(catalog, id);
    return new RunReader(
      network,
      catalog,
      record,
      await SpaceReader.open(network, network.item(catalog, 'space', record.space)),
    );
  }

  lists(words: number[], depth: number): Promise<NeighbourList[]> {
    return this.network.edges.readNeighbours(this.owner, words, depth);
  }

  async neighbours(words: number[], depth: number): Promise<Neighbour[][]> {
    return (await this.lists(words, depth)).map((list, i) => this.neighboursIn(words[i], list));
  }

  neighboursIn(word: number, list: NeighbourList): Neighbour[] {
    const neighbours: Neighbour[] = [];
    for (let place = 0; place < list.ids.length; place++) neighbours.push(this.neighbourAt(word, list, place));
    return neighbours;
  }

  neighbourAt(word: number, { ids, scores }: NeighbourList, place: number): Neighbour {
    const score = scores[place];
    const weak = this.isRefined ? isWeak(score, this.space.vocabulary.counts[word]) : null;
    return { rank: place + 1, score, weak, word: this.space.word(ids[place]) };
  }

  /** Whether its scores are the default method's. */
  get isRefined(): boolean {
    return this.record.parts.length === 1 && this.record.parts[0].method.refinement !== undefined;
  }

  /** The views that read this run's own space. */
  get views(): View[] {
    return this.record.parts.filter(({ space }) => space === this.record.space).flatMap(({ method }) => method.views);
  }

  mixedRun(): MixedRun {
    return { higherIsNearer: this.record.higherIsNearer, counts: this.space.vocabulary.counts };
  }

  /** Loads what it takes to score any pair, which a list of neighbours does not need. */
  scorer(): Promise<RunScorer> {
    return loadOnce(scorers, this, async () => (await import('./RunScorer.js')).RunScorer.open(this));
  }
}
