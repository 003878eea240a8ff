import { groupByKey, type Groups } from '../support/groupByKey.js';

interface PositionsTask {
  /** A part of the word stream, and where it starts. */
  words: Int32Array;
  offset: number;
  wordCount: number;
}

/** Where each word stands in one part of the stream, counted from `offset`. */
export interface Positions extends Groups {
  offset: number;
}

export default function positions({ words, offset, wordCount }: PositionsTask): Positions {
  return { ...groupByKey(words, wordCount), offset };
}
