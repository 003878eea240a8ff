import { LexigraphError } from '../../support/errors.js';
import { peek } from '../files/chunks.js';
import { decode, encodingOf } from '../files/decode.js';
import type { OpenFile } from '../files/unpack.js';
import { MAX_LIST_BYTES, tooLarge } from '../limits.js';

/** The text of a file that is no corpus, and so may not lose a single byte. `formats` are those to save it in. */
export async function wholeText(file: OpenFile, formats: string): Promise<string> {
  const { head } = await peek(decode(file, await encodingOf(file)), MAX_LIST_BYTES + 1);
  if (head.length > MAX_LIST_BYTES) throw tooLarge(file.name, MAX_LIST_BYTES, 'shorten it');
  const text = head.toString().normalize();
  if (!/[\0\uFFFD]/.test(text)) return text;
  throw new LexigraphError('BAD_INPUT', `${file.name} is not UTF-8 text; save it as ${formats}.`);
}

/** Splits one line into cells. A quote that is never closed is part of its cell. */
export async function lineSplitter(): Promise<(line: string, delimiter: string) => string[]> {
  const { parse } = await import('csv-parse/sync');
  return (line, delimiter) => {
    const content = delimiter === ' ' ? line.trim().replace(/\s+/g, ' ') : line;
    if (!content.includes('"')) return content.split(delimiter);
    const options = { delimiter, relax_quotes: true, ltrim: delimiter !== '\t', skip_records_with_error: true };
    return parse(content, options)[0] ?? content.split(delimiter);
  };
}
