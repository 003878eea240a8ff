// What resolvers pass to each other. An export named `XNode` stands for the GraphQL type `X` in the generated types.
import type { Rule } from '../model/rules.js';
import type { EvaluationRecord, RunRecord } from '../service/catalog/records.js';
import type { ItemResult } from '../service/evaluation/evaluations.js';
import type { Breakdown, SearchableUse } from '../service/explain/Breakdown.js';
import type { SenseLabel } from '../service/graph/labelSenses.js';
import type { SenseNeighbour } from '../service/graph/senses.js';
import type { WordGraph } from '../service/graph/wordGraph.js';
import type { Job } from '../service/jobs/JobList.js';
import type { Snapshot } from '../service/readers/Networks.js';
import type { RunReader } from '../service/readers/RunReader.js';
import type { Lookup, Word } from '../service/readers/SpaceReader.js';
import type { Sweep, SweepCase } from '../service/sweep/sweeps.js';
import type { Expansion } from '../service/synonyms/Synonyms.js';

export interface WordNode {
  reader: RunReader;
  /** Null for an unknown word. */
  id: number | null;
  text: string;
  pos: string | null;
  count: number;
  /** Only a word that was asked for by its text has this. */
  lookup?: Lookup;
}

export interface RunNode extends Snapshot {
  record: RunRecord;
}

export interface EvaluationNode extends Snapshot {
  record: EvaluationRecord;
}

export interface ExplanationNode {
  reader: RunReader;
  a: WordNode;
  b: WordNode;
  breakdown: Breakdown;
}

export interface ContextUseNode {
  word: WordNode;
  relatives: WordNode[];
  count: number;
  use: SearchableUse;
}

export interface SenseNode {
  reader: RunReader;
  index: number;
  all: SenseNeighbour[];
  labelled: () => Promise<SenseLabel>;
}

export type WordGraphNode = WordGraph & { reader: RunReader };
export type ItemResultNode = ItemResult;
export type SweepNode = Sweep;
export type SweepCaseNode = SweepCase;
export type SweepWindowNode = SweepCase['window'];
export type RuleNode = Rule;
export type AlternativeNode = Expansion['terms'][number]['alternatives'][number];
export type NetworkNode = Snapshot;
export type JobNode = Job;

export function wordNode(reader: RunReader, { id, text, pos, count }: Word, lookup?: Lookup): WordNode {
  return { reader, id, text, pos, count, lookup };
}

export function withNodes<T extends { word: Word }>(
  reader: RunReader,
  list: T[],
): (Omit<T, 'word'> & { word: WordNode })[] {
  return list.map((entry) => ({ ...entry, word: wordNode(reader, entry.word) }));
}

export function lookupNode(reader: RunReader, lookup: Lookup): WordNode {
  return lookup.word
    ? wordNode(reader, lookup.word, lookup)
    : { reader, id: null, text: lookup.query, pos: null, count: 0, lookup };
}

/** The run with this id, or else the current one. */
export function runNode({ network, catalog }: Snapshot, id?: string | null): RunNode {
  return { network, catalog, record: network.run(catalog, id ?? undefined) };
}
