// A network has one node per word, shared by its spaces and runs, each of which numbers the words in its own way.
// So a node has a lasting `key`, and each owner keeps pages that list the keys of its words in order of id.
import { createHash } from 'node:crypto';
import { LexigraphError } from '../../support/errors.js';
import type { Owner, RunOwner } from '../Store.js';
import type { Database, Query } from './Database.js';
import { inBatches } from '../../support/inBatches.js';

const WORDS_PER_TRANSACTION = 20_000;
/** An index entry ends at about 8 kB, and a UTF-16 unit takes up to three bytes. */
const LONGEST_NAME = 2000;

/** The nodes of a vocabulary's words, by id. */
export interface WordNodes {
  keys: number[];
  elements: string[];
}

interface Counts {
  keys: number[];
  counts: number[];
}

export async function mergeWords(database: Database, owner: RunOwner, job: string): Promise<WordNodes> {
  const { network, id, vocabulary } = owner;
  const pages: WordNodes[] = [];
  for (let firstWord = 0; firstWord < vocabulary.texts.length; firstWord += WORDS_PER_TRANSACTION) {
    const end = firstWord + WORDS_PER_TRANSACTION;
    const names = vocabulary.texts.slice(firstWord, end).map(nodeName);
    const tags = names.map((_, i) => vocabulary.tags[firstWord + i] ?? '');
    const counts = [...vocabulary.counts.subarray(firstWord, end)];
    const [page] = await database.transact(async (query) => {
      await query('catalog/lock', { network });
      const [{ key: firstKey }] = await query<{ key: number }>('words/nextKey', { network });
      return query<WordNodes | undefined>('words/merge', {
        network,
        id,
        job,
        names,
        tags,
        counts,
        firstWord,
        firstKey,
      });
    });
    if (!page) throw deletedWhileWritten(owner);
    pages.push(page);
  }
  return { keys: pages.flatMap((page) => page.keys), elements: pages.flatMap((page) => page.elements) };
}

/** Gives each word its count in a run's vocabulary, or 0. The caller holds the network's lock. */
export async function showCountsOf(query: Query, network: string, run: string | null): Promise<void> {
  const wanted = new Map<number, number>();
  for (const { keys, counts } of await query<Counts>('words/readRunCounts', { network, id: run })) {
    keys.forEach((key, i) => wanted.set(key, counts[i]));
  }
  const countOf = (key: number): number => wanted.get(key) ?? 0;
  const [shown] = await query<Counts>('words/readCounts', { network });
  const stale = shown.keys.filter((key, i) => shown.counts[i] !== countOf(key));
  for (const keys of inBatches(stale, WORDS_PER_TRANSACTION)) {
    await query('words/setCounts', { network, keys, counts: keys.map(countOf) });
  }
}

/** Deletes the words that are on no owner's pages. */
export async function sweepWords(database: Database, network: string): Promise<void> {
  const unused = async (query: Query, keys: number[]): Promise<number[]> => {
    const used = new Set((await query<{ keys: number[] }>('words/keysInUse', { network }))[0].keys);
    return keys.filter((key) => !used.has(key));
  };
  const [all] = await database.read<Counts>('words/readCounts', { network });
  for (const keys of inBatches(await unused(database.read, all.keys), WORDS_PER_TRANSACTION)) {
    await database.transact(async (query) => {
      // Another writer may have taken some up since we looked.
      await query('catalog/lock', { network });
      await query('words/delete', { network, keys: await unused(query, keys) });
    });
  }
}

export function deletedWhileWritten({ id }: Owner): LexigraphError {
  return new LexigraphError('CONFLICT', `${id} or one of its words was deleted while it was being written; try again.`);
}

/** Text that Neo4j cannot index or encode gets a stand-in that is still its own. Answers never come from `name`. */
function nodeName(text: string): string {
  if (text.length <= LONGEST_NAME && text.isWellFormed()) return text;
  return `${text.slice(0, 40).toWellFormed()}… ${createHash('sha256').update(text, 'utf16le').digest('hex')}`;
}
