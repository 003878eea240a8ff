import { MAX_KINDS, type EdgeKinds } from '../model/adjacency.js';
import { indexLinks, type Links } from '../model/links.js';
import type { Vocabulary } from '../model/vocabulary.js';
import { DOCUMENT_BREAK, PARAGRAPH_BREAK, SENTENCE_BREAK, type WordStream } from '../model/wordStream.js';
import type { Boundary } from '../settings/method.js';
import { LexigraphError } from '../support/errors.js';
import { groupByKey, type Groups } from '../support/groupByKey.js';
import type { Work } from '../support/work.js';
import type count from './count.worker.js';
import type { CountedBlock } from './count.worker.js';
import type positions from './positions.worker.js';
import type { Positions } from './positions.worker.js';

/** The narrowest break that ends a window. */
export const BREAKS: Record<Boundary, number> = {
  none: DOCUMENT_BREAK,
  paragraph: PARAGRAPH_BREAK,
  sentence: SENTENCE_BREAK,
};

const BLOCK_OCCURRENCES = 1 << 17;
const BLOCK_WORDS = 2048;
/** More parts would leave a rare word too few positions in each to read ahead. */
const MAX_STREAM_PARTS = 4;

export interface Contexts {
  vocabulary: Vocabulary;
  kinds: EdgeKinds;
  /** Windows are counted over the stream. */
  stream: WordStream;
  boundary: Boundary;
  /** Edges found in another way: relations, and the pairs of n-grams. */
  links?: Links;
}

/** Counts every word's contexts, and yields the adjacency rows in order of word. */
export async function* countContexts(contexts: Contexts, work: Work): AsyncGenerator<CountedBlock> {
  const { vocabulary, kinds, stream, boundary, links } = contexts;
  const kindCount = kinds.distances + kinds.relations.length;
  if (kindCount > MAX_KINDS) {
    const widest = MAX_KINDS - kinds.relations.length;
    throw new LexigraphError(
      'BAD_SETTING',
      `With these contexts a window can be ${widest} wide at most; lower --window.`,
    );
  }
  const words = vocabulary.texts.length;
  const common = {
    stream,
    positions: await findPositions(stream, words, work),
    phrasePlaces: groupByKey(stream.phrases.ids, words),
    links: links && indexLinks(links, words),
    distances: kinds.distances,
    slots: 2 * kindCount,
    lastBreak: BREAKS[boundary],
    singleWords: vocabulary.singleWords,
  };
  const tasks = cutIntoRanges(words, [...common.positions, common.phrasePlaces, common.links?.bySource]).map(
    ([firstWord, endWord]) => ({ ...common, firstWord, endWord }),
  );
  let done = 0;
  for await (const block of work.pool.map<typeof count>('count', tasks)) {
    work.progress('Counting contexts', ++done / tasks.length);
    yield block;
  }
}

function findPositions({ words }: WordStream, wordCount: number, { pool }: Work): Promise<Positions[]> {
  const parts = Math.min(pool.threads, MAX_STREAM_PARTS);
  const size = Math.ceil(words.length / parts);
  const find = (offset: number): Promise<Positions> =>
    pool.run<typeof positions>('positions', { words: words.subarray(offset, offset + size), offset, wordCount });
  return Promise.all(Array.from({ length: parts }, (_, part) => find(part * size)));
}

/** Ranges of about equal work. A word's count is no measure of that, since one n-gram may stand for millions. */
function cutIntoRanges(words: number, places: (Groups | undefined)[]): [number, number][] {
  const placesBefore = (word: number): number => places.reduce((sum, groups) => sum + (groups?.starts[word] ?? 0), 0);
  const ranges: [number, number][] = [];
  for (let first = 0, end = 0; first < words; first = end) {
    const limit = Math.min(words, first + BLOCK_WORDS);
    while (end < limit && placesBefore(end) - placesBefore(first) < BLOCK_OCCURRENCES) end++;
    ranges.push([first, end]);
  }
  return ranges;
}
