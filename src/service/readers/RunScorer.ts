import { LRUCache } from 'lru-cache';
import { combineScores } from '../../similarity/combination.js';
import { PairScorer, type WeighedOf, type WeighedWord } from '../../similarity/PairScorer.js';
import { idInPart } from '../../similarity/ranking/buildIndex.js';
import type { RowOf } from '../../similarity/vectors/Families.js';
import { NO_CLASS } from '../../similarity/wordClasses.js';
import { loadParts, type LoadedPart } from './loadParts.js';
import type { RunReader } from './RunReader.js';

export type Pair = [a: number, b: number];

/** One part of a run, ready to score some pairs. */
export interface WeighedPart extends LoadedPart {
  scorer: PairScorer;
  /** In the ids of the part's own space. */
  pairs: Pair[];
  rowOf: RowOf;
  weighedOf: WeighedOf;
}

/** Bounds the rows held at once. */
const BATCH_PAIRS = 500;
const KEPT_WORDS = 64;
const KEPT_FEATURES = 500_000;

/** Scores any pair of a run's words from their adjacency rows. */
export class RunScorer {
  private readonly scorers: PairScorer[];

  /** For each part, the words weighed last. One page of the explorer asks for the same word several times. */
  private readonly weighed: LRUCache<number, WeighedWord>[];

  private constructor(readonly parts: LoadedPart[]) {
    this.scorers = parts.map(({ model, shape, mixing }) => new PairScorer(model, shape, mixing));
    this.weighed = parts.map(
      () =>
        new LRUCache({
          max: KEPT_WORDS,
          maxSize: KEPT_FEATURES,
          sizeCalculation: ({ vector }) => 1 + vector.features.length,
        }),
    );
  }

  static async open(run: RunReader): Promise<RunScorer> {
    return new RunScorer(await loadParts(run));
  }

  /** Words are compared within a part of speech, and only if every part of the run has them. */
  compares([a, b]: Pair): boolean {
    return this.parts.every((part) => {
      const [classOfA, classOfB] = [a, b].map((word) => part.shape.classes.of[idInPart(part, word)] ?? NO_CLASS);
      return classOfA !== NO_CLASS && classOfA === classOfB;
    });
  }

  /** The mean of the scores both ways, which differ after reprocessing. Null for a pair that is not compared. */
  async similarities(pairs: Pair[]): Promise<(number | null)[]> {
    const compared = pairs.filter((pair) => this.compares(pair));
    const scores = await this.scores(
      compared.flatMap(([a, b]): Pair[] => [
        [a, b],
        [b, a],
      ]),
    );
    let next = 0;
    return pairs.map((pair) => (this.compares(pair) ? (scores[next++] + scores[next++]) / 2 : null));
  }

  /** For each pair that is compared, the score that b has in the list of a. */
  async scores(pairs: Pair[]): Promise<number[]> {
    const scores: number[] = [];
    for (let start = 0; start < pairs.length; start += BATCH_PAIRS) {
      const batch = pairs.slice(start, start + BATCH_PAIRS);
      const parts = await this.weigh(batch);
      const scoresAt = (i: number): number[] =>
        parts.map(({ scorer, pairs, weighedOf }) => scorer.score(...pairs[i], weighedOf).score);
      scores.push(...batch.map((_, i) => joinScores(scoresAt(i))));
    }
    return scores;
  }

  /** Reads the rows that each part needs for these pairs, all of which it compares. */
  weigh(pairs: Pair[]): Promise<WeighedPart[]> {
    return Promise.all(
      this.parts.map(async (part, p) => {
        const scorer = this.scorers[p];
        const ownPairs = pairs.map(([a, b]): Pair => [idInPart(part, a), idInPart(part, b)]);
        const words = [...new Set(ownPairs.flatMap(([a, b]) => scorer.rowsNeeded(a, b)))];
        const rows = await part.space.rows(words);
        const rowByWord = new Map(words.map((word, i) => [word, rows[i]]));
        const rowOf: RowOf = (word) => rowByWord.get(word)!;
        const [kept, weigh] = [this.weighed[p], scorer.weighing(rowOf)];
        const weighedOf: WeighedOf = (word) => {
          const weighed = kept.get(word) ?? weigh(word);
          kept.set(word, weighed);
          return weighed;
        };
        return { ...part, scorer, pairs: ownPairs, rowOf, weighedOf };
      }),
    );
  }

  /** The same for one part that has the run's own words, so that its ids are the run's. */
  async weighOwn(pairs: Pair[]): Promise<WeighedPart> {
    return (await this.weigh(pairs)).find(({ ownIds }) => !ownIds)!;
  }
}

/** A run's score, from those of its one or two parts. */
export function joinScores(scores: number[]): number {
  return scores.length > 1 ? combineScores(scores[0], scores[1]) : scores[0];
}
