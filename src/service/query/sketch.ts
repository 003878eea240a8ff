import { collocatesOf, highest, relationHeadings, sideHeadings, type Collocates } from '../../contexts/collocates.js';
import { Cells } from '../../model/Cells.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { similarSettings, type SimilarSettings } from '../../settings/query.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Lookup, SpaceReader, Word } from '../readers/SpaceReader.js';

export interface Strength {
  /** How often the two words stand in this relation. */
  count: number;
  /** logDice: at most 14, and one less for each halving. */
  score: number;
}

export type Collocate = Strength & { word: Word };

export interface SketchGroup {
  /** Such as `modifier` or `object-of`; `left` or `right` for a window. */
  relation: string;
  /** Over all of its collocates, listed or not. */
  count: number;
  collocates: Collocate[];
}

export type Sketch = Lookup & { groups: SketchGroup[] };

/** A word's strongest contexts. An unknown word is an ordinary answer, with no groups. */
export async function sketch(run: RunReader, query: string, settings: SimilarSettings = {}): Promise<Sketch> {
  const { top, pos } = parseSettings(similarSettings, settings);
  const lookup = await run.space.lookUp(query, pos);
  return { ...lookup, groups: lookup.word ? await sketchGroups(run, lookup.word.id, top) : [] };
}

export async function sketchGroups(run: RunReader, word: number, first: number): Promise<SketchGroup[]> {
  return (await readGroups(run, [word])).map(({ relation, lists: [list] }) => ({
    relation,
    count: list.total,
    collocates: highest(list.scores, first).map((place) => collocateAt(run.space, list, place)),
  }));
}

/** The words' collocates by relation, if the run uses grammar and the words have any; and else by side. */
export async function readGroups(
  run: RunReader,
  words: number[],
): Promise<{ relation: string; lists: Collocates[] }[]> {
  const { record, vocabulary } = run.space;
  const contexts = run.views.map((view) => view.contexts);
  const window = contexts.find((context) => typeof context === 'object');
  const rows = (await run.space.rows(words)).map((row) => new Cells().read(row));
  const choices = [
    contexts.includes('grammar') ? relationHeadings(record.kinds) : [],
    window ? sideHeadings(window) : [],
  ];
  for (const headings of choices) {
    const groups = headings
      .map((heading) => ({
        relation: heading.relation,
        lists: words.map((word, i) => collocatesOf(word, rows[i], heading, vocabulary.counts)),
      }))
      .filter(({ lists }) => lists.some(({ total }) => total > 0));
    if (groups.length > 0) return groups;
  }
  return [];
}

export function collocateAt(space: SpaceReader, { words, counts, scores }: Collocates, place: number): Collocate {
  return { word: space.word(words[place]), count: counts[place], score: scores[place] };
}
