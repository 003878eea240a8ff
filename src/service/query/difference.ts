import { highest, type Collocates } from '../../contexts/collocates.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { similarSettings, type SimilarSettings } from '../../settings/query.js';
import { lookUpPair } from './lookUpPair.js';
import type { RunReader } from '../readers/RunReader.js';
import { collocateAt, readGroups, type Collocate, type Strength } from './sketch.js';
import type { Lookup, Word } from '../readers/SpaceReader.js';

export interface DifferenceGroup {
  relation: string;
  /** Ordered by the weaker of the two scores. */
  shared: { word: Word; a: Strength; b: Strength }[];
  /** Never seen with the other word in this relation. */
  onlyA: Collocate[];
  onlyB: Collocate[];
}

export interface Difference {
  a: Lookup;
  b: Lookup;
  /** Empty if a word is unknown. */
  groups: DifferenceGroup[];
}

/** The contexts that two words share, and those that each has alone. */
export async function difference(
  run: RunReader,
  first: string,
  second: string,
  settings: SimilarSettings = {},
): Promise<Difference> {
  const { top, pos } = parseSettings(similarSettings, settings);
  const [a, b] = await lookUpPair(run.space, first, second, pos);
  return { a, b, groups: await differenceGroups(run, a, b, top) };
}

export async function differenceGroups(
  run: RunReader,
  a: Lookup,
  b: Lookup,
  first: number,
): Promise<DifferenceGroup[]> {
  const groups = a.word && b.word ? await readGroups(run, [a.word.id, b.word.id]) : [];
  return groups.map(({ relation, lists: [ofA, ofB] }) => {
    const inB = placesIn(ofA, ofB);
    const alone = (list: Collocates, inOther: Int32Array): Collocate[] => {
      const scores = list.scores.map((score, place) => (inOther[place] < 0 ? score : -Infinity));
      return highest(scores, first).map((place) => collocateAt(run.space, list, place));
    };
    const weaker = ofA.scores.map((score, place) =>
      inB[place] < 0 ? -Infinity : Math.min(score, ofB.scores[inB[place]]),
    );
    const shared = highest(weaker, first).map((place) => {
      const { word, ...withA } = collocateAt(run.space, ofA, place);
      return { word, a: withA, b: { count: ofB.counts[inB[place]], score: ofB.scores[inB[place]] } };
    });
    return { relation, shared, onlyA: alone(ofA, inB), onlyB: alone(ofB, placesIn(ofB, ofA)) };
  });
}

/** For each word of one list, its place in the other, or -1. */
function placesIn(list: Collocates, other: Collocates): Int32Array {
  let place = 0;
  return new Int32Array(list.words).map((word) => {
    while (place < other.words.length && other.words[place] < word) place++;
    return other.words[place] === word ? place : -1;
  });
}
