import { readFileSync } from 'node:fs';
import type { RunFacts } from '../../export/rules/proposeRules.js';
import type proposeRules from '../../export/rules/proposeRules.worker.js';
import { mutualPairs, LIST_DEPTH } from '../../export/rules/mutualPairs.js';
import { nearInRows } from '../../export/rules/nearInRows.js';
import { Terms } from '../../export/Terms.js';
import type { Segment } from '../../model/corpus.js';
import type { NeighbourList } from '../../model/neighbours.js';
import type { Proposal } from '../../model/rules.js';
import { LexigraphError } from '../../support/errors.js';
import { fingerprintOf } from '../../support/fingerprint.js';
import { inBatches } from '../../support/inBatches.js';
import { loadOnce } from '../../support/loadOnce.js';
import { packagePath } from '../../support/packagePath.js';
import { withWork } from '../../support/work.js';
import { Draft } from '../catalog/Draft.js';
import type { RunReader } from '../readers/RunReader.js';

/** Bounds memory. In a larger corpus the newest text is the evidence. */
const MAX_TOKENS = 50_000_000;
const BATCH_WORDS = 1024;

export interface Proposals {
  terms: Terms;
  /** By `Terms.keyOf`. */
  proposals: Map<string, Proposal>;
}

const loaded = new WeakMap<RunReader, Promise<Proposals>>();

/** Every rule that a run proposes, however unsure. They are found on first use, and then stored with the run. */
export function proposalsOf(reader: RunReader): Promise<Proposals> {
  return loadOnce(loaded, reader, () => loadOrFind(reader));
}

async function loadOrFind(reader: RunReader): Promise<Proposals> {
  const { network, record, space } = reader;
  const terms = new Terms(space.vocabulary, space.finder.spelling);
  const name = blobName();
  let entries = await network.load<[string, Proposal][]>({ owner: record.id, name }).catch(ifKnown);
  if (!entries) {
    const facts = await factsOf(reader);
    entries = await withWork({ threads: 1 }, ({ pool }) => pool.run<typeof proposeRules>('proposeRules', facts));
    // Storing them only saves time, so a store that cannot be written to still answers.
    await Draft.run(network, [record.id], () => network.save(record.id, name, entries)).catch(ifKnown);
  }
  return { terms, proposals: new Map(entries) };
}

/**
 * Another release may find other rules, so they are stored under a name for the code that found them.
 * These two files name all their chunks by a hash of the content.
 */
function blobName(): string {
  const code = ['index.js', 'workers/proposeRules.js'].map((file) => readFileSync(packagePath('dist', file)));
  return `rules-${fingerprintOf(...code)}`;
}

function ifKnown(error: unknown): undefined {
  if (!(error instanceof LexigraphError)) throw error;
}

async function factsOf(reader: RunReader): Promise<RunFacts> {
  const { record, space } = reader;
  const { vocabulary, finder } = space;
  const lists: NeighbourList[] = [];
  for (const words of inBatches([...vocabulary.texts.keys()], BATCH_WORDS))
    lists.push(...(await reader.lists(words, LIST_DEPTH)));
  const pairs = mutualPairs(lists, vocabulary.counts, {
    higherIsNearer: record.higherIsNearer,
    isRefined: reader.isRefined,
  });
  const segments = await runningText(reader);
  const near: number[] = [];
  for (const batch of segments.length > 0 ? [] : inBatches(pairs, BATCH_WORDS)) {
    near.push(...nearInRows(batch, await space.rows(batch.map(({ b }) => b)), space.record.kinds));
  }
  return { vocabulary, spelling: finder.spelling, leftOut: await space.leftOut(), pairs, segments, near };
}

/** None if the build kept no sentences. */
async function runningText({ network, catalog, space }: RunReader): Promise<Segment[]> {
  const segments: Segment[] = [];
  let tokens = 0;
  for (const blob of network.item(catalog, 'corpus', space.record.corpus).segments.toReversed()) {
    if (tokens >= MAX_TOKENS) break;
    const segment = await network.load<Segment>(blob);
    if (segment.kind === 'ngrams') return [];
    segments.unshift(segment);
    tokens += segment.tokens.length;
  }
  return segments;
}
