import { parsePartOfSpeech } from '../../text/words/partOfSpeech.js';
import type { Neighbour, RunReader } from '../readers/RunReader.js';
import type { SpaceReader, Word } from '../readers/SpaceReader.js';

export interface WordFilter {
  prefix?: string;
  pos?: string;
  minCount?: number;
  maxCount?: number;
}

export interface NeighbourFilter extends WordFilter {
  minScore?: number;
  maxScore?: number;
}

const frequencyLists = new WeakMap<SpaceReader, number[]>();

/** A page of the frequency list, and the number of words that pass the filter. */
export function wordsByCount(
  space: SpaceReader,
  { prefix, ...filter }: WordFilter,
  first: number,
  offset: number,
): { total: number; words: Word[] } {
  const ids = (prefix?.trim() ? space.finder.withPrefix(prefix) : frequencyList(space)).filter(wordTest(space, filter));
  return { total: ids.length, words: ids.slice(offset, offset + first).map((id) => space.word(id)) };
}

/** A page of the neighbours that pass the filter. They keep their ranks in the whole list. */
export async function neighboursOf(
  run: RunReader,
  word: number,
  filter: NeighbourFilter,
  first: number,
  offset: number,
): Promise<Neighbour[]> {
  const { top } = run.record;
  const isFiltered = Object.keys(filter).length > 0;
  const [list] = await run.neighbours([word], isFiltered ? top : Math.min(top, offset + first));
  if (!isFiltered) return list.slice(offset);
  const { minScore = -Infinity, maxScore = Infinity } = filter;
  const passes = wordTest(run.space, filter);
  return list
    .filter(({ score, word }) => score >= minScore && score <= maxScore && passes(word.id))
    .slice(offset, offset + first);
}

function frequencyList(space: SpaceReader): number[] {
  if (!frequencyLists.has(space)) frequencyLists.set(space, space.finder.withPrefix(''));
  return frequencyLists.get(space)!;
}

function wordTest({ vocabulary, finder }: SpaceReader, filter: WordFilter): (id: number) => boolean {
  const { counts, tags } = vocabulary;
  const { prefix, pos, minCount = 0, maxCount = Infinity } = filter;
  const tag = pos && parsePartOfSpeech(pos);
  const prefixed = prefix?.trim() ? new Set(finder.withPrefix(prefix)) : undefined;
  return (id) =>
    counts[id] >= minCount &&
    counts[id] <= maxCount &&
    (!tag || !tags[id] || tags[id] === tag) &&
    (prefixed?.has(id) ?? true);
}
