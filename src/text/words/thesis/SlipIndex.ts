import { mix } from '../../hashing/mix.js';
import { editDistance } from '../../lookup/editDistance.js';

/** Finds the words one typing slip away. Two such words become equal when at most one letter is taken from each. */
export class SlipIndex {
  /** Chains by hash: the latest entry of each bucket and the one before each entry, counted from 1. */
  private readonly latest: Int32Array;
  private readonly earlier: Int32Array;
  private readonly ranks: Int32Array;

  /** `words` are in order of preference. */
  constructor(private readonly words: string[]) {
    const size = words.reduce((sum, word) => sum + word.length + 1, 1);
    [this.latest, this.earlier, this.ranks] = [0, 1, 2].map(() => new Int32Array(size));
    let entry = 0;
    words.forEach((word, rank) => {
      for (let omitted = 0; omitted <= word.length; omitted++) {
        const bucket = this.bucketOf(word, omitted);
        this.ranks[++entry] = rank;
        this.earlier[entry] = this.latest[bucket];
        this.latest[bucket] = entry;
      }
    });
  }

  firstSuggestion(typed: string): string | undefined {
    let best = Infinity;
    for (let omitted = 0; omitted <= typed.length; omitted++) {
      for (let entry = this.latest[this.bucketOf(typed, omitted)]; entry > 0; entry = this.earlier[entry]) {
        const rank = this.ranks[entry];
        if (rank < best && editDistance(typed, this.words[rank], 1) <= 1) best = rank;
      }
    }
    return this.words[best];
  }

  private bucketOf(word: string, omitted: number): number {
    let hash = 1;
    for (let i = 0; i < word.length; i++) if (i !== omitted) hash = mix(hash, word.charCodeAt(i));
    return (hash >>> 1) % this.latest.length;
  }
}
