import { neighbourLines } from '../export/tsv.js';
import { exportSettings, type ExportSettings } from '../settings/export.js';
import { flagName, parseSettings } from '../settings/parseSettings.js';
import { LexigraphError } from '../support/errors.js';
import { inBatches } from '../support/inBatches.js';
import type { Network } from './catalog/Network.js';
import { RunReader } from './readers/RunReader.js';

const BATCH_WORDS = 1024;

/** A run's neighbours or its synonym rules in a file format, as pieces of text. */
export async function* exportRun(
  network: Network,
  given: ExportSettings = {},
  onNote: (note: string) => void = () => {},
): AsyncGenerator<string, void> {
  const { format, run, top, ...filter } = parseSettings(exportSettings, given);
  const [misplaced] = Object.entries(format === 'tsv' ? filter : { top }).filter(([, value]) => value !== undefined);
  if (misplaced) {
    const remedy = format === 'tsv' ? 'name a format for rules, such as --format solr' : 'use --min-confidence';
    const cause = `${flagName(misplaced[0])} does not apply to the format ${format}`;
    throw new LexigraphError('BAD_SETTING', `${cause}; ${remedy}.`);
  }
  if (format === 'tsv') return yield* neighbourFile(await RunReader.open(network, run), top);
  const { Synonyms } = await import('./synonyms/Synonyms.js');
  const { text, notes } = await (await Synonyms.open(network, run)).file(format, filter);
  notes.forEach((note) => onNote(note));
  yield text;
}

async function* neighbourFile(run: RunReader, top = run.record.top): AsyncGenerator<string, void> {
  const { vocabulary } = run.space;
  const lines = neighbourLines(vocabulary);
  for (const words of inBatches([...vocabulary.texts.keys()], BATCH_WORDS)) {
    yield (await run.lists(words, top)).map((list, i) => lines(words[i], list)).join('');
  }
}
