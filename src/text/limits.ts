import { LexigraphError } from '../support/errors.js';

export const MIB = 2 ** 20;

/** A longer token is dropped: it is a hash, an encoded image or the like. */
export const MAX_TOKEN_BYTES = 255;
/** A line of JSON Lines, a row of a table, a record of an XML file. */
export const MAX_RECORD_BYTES = 128 * MIB;
/** A file that can only be parsed whole: JSON, Markdown, HTML, and a zip file inside another archive. */
export const MAX_WHOLE_FILE_BYTES = 400 * MIB;
/** A list of words, a gold file or a review sheet. */
export const MAX_LIST_BYTES = 100 * MIB;
/** Levels of XML elements or JSON values. */
export const MAX_NESTING = 1000;
/** Archives and compression inside one another; `.tar.gz` is two. */
export const MAX_PACKING_DEPTH = 6;
/** A file may unpack to this many times its size, or to `ALWAYS_UNPACKED_BYTES` if that is more. */
export const MAX_UNPACKING_RATIO = 200;
export const ALWAYS_UNPACKED_BYTES = 256 * MIB;

export function tooLarge(what: string, limitBytes: number, remedy: string): LexigraphError {
  return new LexigraphError('TOO_LARGE', `${what} is larger than the limit of ${limitBytes / MIB} MiB; ${remedy}.`);
}

export function tooDeep(name: string): LexigraphError {
  return new LexigraphError(
    'TOO_LARGE',
    `${name} nests deeper than the limit of ${MAX_NESTING} levels; flatten it or leave it out.`,
  );
}
