import type { NeighbourBlock } from '../../../model/neighbours.js';
import { pick, type EdgeList } from './edgeBatches.js';

/** What queries show by default, and what reprocessing starts from. */
const RANKS_READ_MOST = 10;

/** The `SIMILAR_TO` edges that lists of neighbours stand for. */
export class SimilarToList implements EdgeList<NeighbourBlock> {
  readonly sources: number[] = [];
  readonly targets: number[] = [];
  private readonly ranks: number[] = [];
  private readonly scores: number[] = [];

  addWord({ firstWord, starts, ids, scores }: NeighbourBlock, index: number): void {
    for (let i = starts[index]; i < starts[index + 1]; i++) {
      this.sources.push(firstWord + index);
      this.targets.push(ids[i]);
      this.ranks.push(i - starts[index] + 1);
      this.scores.push(scores[i]);
    }
  }

  propertiesOf(edges: number[]): object {
    return { ranks: pick(this.ranks, edges), scores: pick(this.scores, edges) };
  }

  isReadMost(edge: number): boolean {
    return this.ranks[edge] <= RANKS_READ_MOST;
  }
}
