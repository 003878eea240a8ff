import type { NeighbourList } from '../../model/neighbours.js';
import { combineScores } from '../combination.js';
import { idInPart, type Index } from '../ranking/buildIndex.js';
import { TopList } from '../ranking/TopList.js';
import { finalScore, finishList } from './hubs.js';
import { Refiner } from './Refiner.js';

/** A shortlist is at least this much longer than the list that is made from it. */
const SHORTLIST_PER_TOP = 1.5;

export function shortlistDepth({ parts }: Index, top: number): number {
  return Math.max(Math.ceil(SHORTLIST_PER_TOP * top), ...parts.map(({ method }) => method.refinement?.shortlist ?? 0));
}

/** Refines the shortlists that the kernel gives for a run with a refined part. */
export class ShortlistFinisher {
  /** The length of a shortlist. */
  readonly depth: number;
  private readonly refiners: (Refiner | undefined)[];
  private readonly list: TopList;
  /** In a combination: by lane, the two scores of each word that was offered. */
  private readonly partScores: Float32Array[];

  constructor(
    private readonly index: Index,
    top: number,
    lanes: number,
  ) {
    const { parts, tieRanks } = index;
    this.depth = shortlistDepth(index, top);
    this.refiners = parts.map(({ method, refiner }) => refiner && new Refiner(method.refinement!, refiner.traits));
    this.list = new TopList(top, tieRanks);
    this.partScores = Array.from({ length: parts.length > 1 ? lanes : 0 }, () => new Float32Array(2 * tieRanks.length));
  }

  keepPartScores(lane: number, candidate: number, first: number, second: number): void {
    this.partScores[lane][2 * candidate] = first;
    this.partScores[lane][2 * candidate + 1] = second;
  }

  /** The word's list or, while the hubs are not yet known, its refined shortlist in no order. */
  finish(word: number, lane: number, shortlist: NeighbourList): NeighbourList {
    const { parts } = this.index;
    if (parts.length > 1) {
      const [first, second] = parts.map((_, p) => this.finalPartScores(p, word, lane, shortlist.ids));
      shortlist.ids.forEach((id, i) => this.list.offer(id, combineScores(first[i], second[i])));
      return this.list.take(1);
    }
    const tables = parts[0].refiner!;
    this.refiners[0]!.from(word, tables).refine(shortlist, tables);
    return tables.traits.hubs ? finishList(shortlist, tables.traits.hubs, this.list) : shortlist;
  }

  private finalPartScores(p: number, word: number, lane: number, candidates: Uint32Array): Float64Array {
    const part = this.index.parts[p];
    const scores = Float64Array.from(candidates, (candidate) => this.partScores[lane][2 * candidate + p]);
    const tables = part.refiner;
    if (!tables) return scores;
    const ids = candidates.map((candidate) => idInPart(part, candidate));
    this.refiners[p]!.from(idInPart(part, word), tables).refine({ ids, scores }, tables);
    return scores.map((score, i) => finalScore(score, tables.traits.hubs![ids[i]]));
  }
}
