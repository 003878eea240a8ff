import { highest } from '../../contexts/collocates.js';
import { SENSE_DEPTH, senseClusters } from '../../graph/senseClusters.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { similarSettings, type SimilarSettings } from '../../settings/query.js';
import type { Neighbour, RunReader } from '../readers/RunReader.js';
import type { Lookup } from '../readers/SpaceReader.js';
import { labelSenses, type SenseLabel } from './labelSenses.js';

export interface SenseNeighbour extends Neighbour {
  /** It is not in the word's list, but has the word in its own, which is where the rank and the score are from. */
  incoming: boolean;
}

export interface Sense extends SenseLabel {
  /** The number of its neighbours, listed or not. */
  size: number;
  neighbours: SenseNeighbour[];
}

export type Senses = Lookup & { senses: Sense[] };

/** How many of a word's strongest context words are asked whether they have it in their lists. */
const ASKED_CONTEXTS = 200;
/** A context word has a feature in each relation, so this many more are looked at. */
const FEATURES_PER_WORD = 5;

/** A word's neighbours, by meaning. An unknown word is an ordinary answer, with no senses. */
export async function senses(run: RunReader, query: string, settings: SimilarSettings = {}): Promise<Senses> {
  const { top, pos } = parseSettings(similarSettings, settings);
  const lookup = await run.space.lookUp(query, pos);
  if (!lookup.word) return { ...lookup, senses: [] };
  const groups = await neighboursBySense(run, lookup.word.id);
  const labels = await labelSenses(run, lookup.word.id, groups);
  return {
    ...lookup,
    senses: groups.map((group, i) => ({ ...labels[i], size: group.length, neighbours: group.slice(0, top) })),
  };
}

/**
 * The sense of the nearest neighbour comes first, and strays are in none.
 * The commonest meaning may fill a word's list: `bass` lists hardly a fish. But `trout` stands near `bass` in the
 * text, and lists it, so such words are clustered too.
 */
export async function neighboursBySense(run: RunReader, word: number): Promise<SenseNeighbour[][]> {
  const [own] = await run.lists([word], SENSE_DEPTH);
  if (own.ids.length === 0) return [];
  const contexts = (await strongestContexts(run, word)).filter((other) => other !== word && !own.ids.includes(other));
  const asked = [...own.ids, ...contexts.slice(0, ASKED_CONTEXTS)];
  const lists = await run.lists(asked, SENSE_DEPTH);
  const listed = run.neighboursIn(word, own);

  const members = lists.flatMap((list, i) => {
    if (i < listed.length) return { list, neighbour: { ...listed[i], incoming: false } };
    const place = list.ids.indexOf(word);
    if (place < 0) return [];
    return {
      list,
      neighbour: { ...run.neighbourAt(asked[i], list, place), word: run.space.word(asked[i]), incoming: true },
    };
  });
  return senseClusters(
    members.map(({ neighbour }) => neighbour.word.id),
    members.map(({ list }) => list),
  ).map((places) => places.map((i) => members[i].neighbour));
}

async function strongestContexts(run: RunReader, word: number): Promise<number[]> {
  const { scorer, weighedOf } = await (await run.scorer()).weighOwn([[word, word]]);
  const { features, values } = weighedOf(word).vector;
  const strongest = highest(new Float64Array(values), FEATURES_PER_WORD * ASKED_CONTEXTS);
  return [...new Set(strongest.map((place) => scorer.weigher.describe(features[place]).word))];
}
