import { whySettings, type WhySettings } from '../../settings/explore.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { lookUpPair } from '../query/lookUpPair.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Lookup } from '../readers/SpaceReader.js';
import { Breakdown, type ContextUse, type SearchableUse, type SharedContext } from './Breakdown.js';
import type { Factor } from './factors.js';
import type { Sentence } from './Sentences.js';

export type ShownUse = ContextUse & { examples: Sentence[] };

export interface Explanation {
  a: Lookup;
  b: Lookup;
  /** The score of `b` in the list of `a`. Null if a word is unknown, or the run does not compare the two. */
  score: number | null;
  higherIsNearer: boolean;
  /** The number of shared contexts, listed or not. */
  total: number;
  contexts: SharedContext<ShownUse>[];
  factors: Factor[];
}

/** The contexts that two words share, each with its part in the score and with sentences. */
export async function why(
  run: RunReader,
  first: string,
  second: string,
  settings: WhySettings = {},
): Promise<Explanation> {
  const { top, examples, pos } = parseSettings(whySettings, settings);
  const [a, b] = await lookUpPair(run.space, first, second, pos);
  const breakdown = await Breakdown.of(run, a, b);
  const shown = async (use: SearchableUse): Promise<ShownUse> => ({
    ...use,
    examples: await use.examples(examples, 0),
  });
  const contexts = await Promise.all(
    breakdown.contexts(top).map(async (context) => {
      const [a, b, ...via] = await Promise.all([context.a, context.b, ...context.via].map(shown));
      return { ...context, a, b, via };
    }),
  );
  const { score, total, factors } = breakdown;
  return { a, b, score, higherIsNearer: run.record.higherIsNearer, total, contexts, factors };
}
