import { concordanceSettings, type ConcordanceSettings } from '../../settings/explore.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { LexigraphError } from '../../support/errors.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Lookup } from '../readers/SpaceReader.js';
import { hasSentences, Sentences, type Sentence } from './Sentences.js';

export interface ConcordancePage {
  /** The number of lines on all pages. */
  total: number;
  lines: Sentence[];
}

export type Concordance = Lookup & ConcordancePage;

/** A page of the places where a word stands. An unknown word is an ordinary answer, with no lines. */
export async function concordance(
  run: RunReader,
  query: string,
  settings: ConcordanceSettings = {},
): Promise<Concordance> {
  const { top, offset, pos } = parseSettings(concordanceSettings, settings);
  const lookup = await run.space.lookUp(query, pos);
  return { ...lookup, ...(await concordancePage(run, lookup.word?.id ?? null, top, offset)) };
}

export async function concordancePage(
  { network, catalog, space, record }: RunReader,
  word: number | null,
  first: number,
  offset: number,
): Promise<ConcordancePage> {
  if (!hasSentences(network, catalog, space.record)) {
    const cause = `The run ${record.id} was built with --no-keep-sentences, so it has no text to show`;
    throw new LexigraphError('NOT_FOUND', `${cause}; build it again without that flag.`);
  }
  if (word === null) return { total: 0, lines: [] };
  return (await Sentences.open(space, catalog)).concordance(word, first, offset);
}
