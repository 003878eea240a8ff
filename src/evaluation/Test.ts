import type { NeighbourList } from '../model/neighbours.js';
import type { Vocabulary } from '../model/vocabulary.js';
import type { GoldWord } from './gold/gold.js';

export type TestKind = 'thesaurus' | 'pairs' | 'choices';

/** How the words of gold data are found in a graph. */
export interface GraphWords {
  vocabulary: Vocabulary;
  /** All the words that a text can be. */
  find(text: string): number[];
  /** One word for each, all of one part of speech; undefined for one that is unknown. */
  choose(words: GoldWord[]): (number | undefined)[];
  /** How often the text has a word that the graph leaves out, such as a stop word; 0 if that is seldom. */
  countOfUnknown(text: string): number;
  isEnglish(): boolean;
}

/** Gold data matched to the words of a graph. It says what it asks, and marks the answers of any run over those words. */
export interface Test {
  headwords: number[];
  pairs: [number, number][];
  mark(answers: Answers): Marks;
}

export interface Answers {
  /** For each of the test's headwords. */
  lists: Pick<NeighbourList, 'ids'>[];
  /** The most neighbours that a list can have. */
  top: number;
  /** For each of the test's pairs; null for one that the run does not compare. */
  scores: (number | null)[];
  higherIsNearer: boolean;
}

/** How a run did on each item of a test: each headword, pair or question. */
export interface Marks {
  kind: TestKind;
  items: string[];
  /** 1 for an item whose words the graph knows. */
  known: Uint8Array;
  /** For a thesaurus, how often each headword occurs. */
  counts?: Float64Array;
  columns: string[];
  /** Item by item, a value for each column. */
  values: Float64Array;
}

export function columnOf({ items, columns, values }: Marks, name: string): Float64Array {
  const column = columns.indexOf(name);
  return new Float64Array(items.length).map((_, item) => values[item * columns.length + column]);
}

/** The same marks with only these columns. */
export function withColumns(marks: Marks, columns: string[]): Marks {
  const values = new Float64Array(marks.items.length * columns.length);
  columns.forEach((name, column) =>
    columnOf(marks, name).forEach((value, item) => (values[item * columns.length + column] = value)),
  );
  return { ...marks, columns, values };
}
