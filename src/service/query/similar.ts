import { parseSettings } from '../../settings/parseSettings.js';
import { similarSettings, type SimilarSettings } from '../../settings/query.js';
import type { Neighbour, RunReader } from '../readers/RunReader.js';
import type { Lookup } from '../readers/SpaceReader.js';

export type Similar = Lookup & { neighbours: Neighbour[]; tooLittleEvidence: boolean };

/** Whether a known word has no neighbour that is more than noise, given its list or the start of it. */
export function hasTooLittleEvidence(neighbours: Neighbour[]): boolean {
  return neighbours.every(({ weak }) => weak);
}

/** Each word's nearest words. An unknown word is an ordinary answer, with no neighbours. */
export async function similar(run: RunReader, queries: string[], settings: SimilarSettings = {}): Promise<Similar[]> {
  const { top, pos } = parseSettings(similarSettings, settings);
  const lookups = await run.space.lookUpAll(queries, pos);
  const lists = await run.neighbours(
    lookups.flatMap(({ word }) => word?.id ?? []),
    top,
  );
  let next = 0;
  return lookups.map((lookup) => {
    const neighbours = lookup.word ? lists[next++] : [];
    return { ...lookup, neighbours, tooLittleEvidence: lookup.word !== null && hasTooLittleEvidence(neighbours) };
  });
}
