import { createHash } from 'node:crypto';
import type { NeighbourList } from '../model/neighbours.js';
import { NAMED_RATIOS, type Ratios } from '../settings/reprocess.js';
import { mixingOf, type Blend, type Mixing } from './mixing.js';
import { idInPart, type Part } from './ranking/buildIndex.js';

/** Chooses what to mix into a word's query, from the first `depth` words of its list. */
export interface MixingRule {
  depth: number;
  blend(word: number, list: NeighbourList): Blend;
}

/** As many as M2 mixes in. */
const SCORED_NEIGHBOURS = 4;

/** What a rule may need to know of the run that it starts from. */
export interface MixedRun {
  higherIsNearer: boolean;
  counts: Float64Array;
}

export function mixingRule(setting: Ratios, run: MixedRun): MixingRule {
  if (setting === 'adaptive') return adaptiveRatios(run);
  return setting === 'scores' ? scoreRatios(run.higherIsNearer) : fixedRatios(setting);
}

/** The count at which a word's neighbours together weigh half as much as the word itself. */
const HALF_MIXED_COUNT = 10;
/** Less than this changes no list, and would only cost time. */
const LEAST_SHARE = 0.02;

/** Mixing helps rare words and harms frequent ones, so the neighbours' share falls as the word's count rises. */
function adaptiveRatios({ higherIsNearer, counts }: MixedRun): MixingRule {
  const byScore = scoreRatios(higherIsNearer);
  return {
    depth: byScore.depth,
    blend(word, list) {
      const share = HALF_MIXED_COUNT / (HALF_MIXED_COUNT + counts[word]);
      const { words, ratios } = byScore.blend(word, list);
      const theirs = Array.from(ratios).slice(1);
      const total = theirs.reduce((sum, ratio) => sum + ratio, 0);
      if (share < LEAST_SHARE || total === 0) return { words: [word], ratios: [1] };
      return { words, ratios: [1, ...theirs.map((ratio) => (share * ratio) / total)] };
    },
  };
}

/** A neighbour's ratio is its similarity. A distance has no scale of its own, so there the nearest word gets a half. */
function scoreRatios(higherIsNearer: boolean): MixingRule {
  return {
    depth: SCORED_NEIGHBOURS,
    blend(word, { ids, scores }) {
      const ratioOf = (score: number): number =>
        higherIsNearer ? score : score === 0 ? 0.5 : (0.5 * scores[0]) / score;
      return {
        words: [word, ...ids.subarray(0, SCORED_NEIGHBOURS)],
        ratios: [1, ...scores.subarray(0, SCORED_NEIGHBOURS).map(ratioOf)],
      };
    },
  };
}

export function fixedRatios(setting: keyof typeof NAMED_RATIOS | number[]): MixingRule {
  const ratios = typeof setting === 'string' ? NAMED_RATIOS[setting] : setting;
  return {
    depth: ratios.length - 1,
    blend(word, list) {
      const words = [word, ...list.ids.subarray(0, ratios.length - 1)];
      return { words, ratios: ratios.slice(0, words.length) };
    },
  };
}

/** Applies the rule to the headwords' lists, and gives the result in the ids of a part. */
export function mixingFor(part: Part, rule: MixingRule, lists: NeighbourList[], words = [...lists.keys()]): Mixing {
  const blends = new Array<Blend>(part.vectors.starts.length).fill({ words: [], ratios: [] });
  words.forEach((word, i) => {
    if (idInPart(part, word) < 0) return;
    const blend = rule.blend(word, lists[i]);
    blends[idInPart(part, word)] = { ...blend, words: Array.from(blend.words, (id) => idInPart(part, id)) };
  });
  return mixingOf(blends);
}

/** Change is judged on the top of the lists, which is what people read and what gets mixed. */
export const COMPARED_DEPTH = 10;

export type StopReason = 'passes' | 'settled' | 'cycle' | 'no-gain';

/** Follows the lists from pass to pass, and applies the thesis's stopping rules. */
export class PassHistory {
  /** For each pass, the share of each word's first neighbours that are new. */
  readonly changes: number[] = [];
  private readonly seen = new Set<string>();

  constructor(
    public lists: NeighbourList[],
    private readonly rule: MixingRule,
    private readonly minChange: number,
  ) {
    this.seen.add(this.fingerprint());
  }

  /** Takes a pass's lists, and says why no further pass should follow, if so. */
  record(lists: NeighbourList[]): StopReason | undefined {
    this.changes.push(changedShare(this.lists, lists));
    this.lists = lists;
    const fingerprint = this.fingerprint();
    if (this.changes.at(-1)! < this.minChange) return 'settled';
    if (this.seen.has(fingerprint)) return 'cycle';
    this.seen.add(fingerprint);
    return undefined;
  }

  /** The next pass follows from what is mixed, so once that repeats, the lists do. */
  private fingerprint(): string {
    const hash = createHash('sha256');
    this.lists.forEach((list, word) => {
      const { words, ratios } = this.rule.blend(word, list);
      hash.update(Float64Array.from([words.length, ...Array.from(words), ...Array.from(ratios)]));
    });
    return hash.digest('hex');
  }
}

function changedShare(before: NeighbourList[], after: NeighbourList[]): number {
  let entries = 0;
  let changed = 0;
  after.forEach((list, word) => {
    const earlier = before[word].ids.subarray(0, COMPARED_DEPTH);
    for (const id of list.ids.subarray(0, COMPARED_DEPTH)) {
      entries++;
      if (!earlier.includes(id)) changed++;
    }
  });
  return entries === 0 ? 0 : changed / entries;
}
