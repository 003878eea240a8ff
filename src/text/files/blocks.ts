import { isUtf8 } from 'node:buffer';
import { LexigraphError } from '../../support/errors.js';
import type { FileReport } from '../reading/account.js';
import { MAX_RECORD_BYTES, tooLarge } from '../limits.js';
import { UNREADABLE } from '../tokens/characters.js';
import { concat, type Chunks } from './chunks.js';
import { UTF_8 } from './decode.js';

/** Bad bytes count as isolated up to this number, or up to this share of a file. */
const FEW_BAD_BYTES = 2;
const BAD_BYTE_SHARE = 1 / 10_000;

/**
 * Regroups chunks into blocks of up to `size` bytes, or more where a record is longer. A block ends after the first of
 * `endings` that its second half holds. The blocks depend on the bytes alone, not on how they arrived.
 */
export async function* cutBlocks(
  chunks: Chunks,
  endings: string[],
  size: number,
  name: string,
): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let length = 0;
  let wanted = size;
  for await (const chunk of chunks) {
    held.push(chunk);
    length += chunk.length;
    while (length > wanted) {
      const bytes = concat(held);
      const end = lastEnding(bytes.subarray(0, wanted), endings);
      if (end > 0) yield bytes.subarray(0, end);
      else if (wanted >= MAX_RECORD_BYTES)
        throw tooLarge(`A line or record of ${name}`, MAX_RECORD_BYTES, 'check its format');
      wanted = end > 0 ? size : Math.min(2 * wanted, MAX_RECORD_BYTES);
      held = [bytes.subarray(end)];
      length -= end;
    }
  }
  if (length > 0) yield concat(held);
}

function lastEnding(bytes: Buffer, endings: string[]): number {
  let last = 0;
  for (const ending of endings) {
    const at = bytes.lastIndexOf(ending);
    if (at >= 0) last = Math.max(last, at + Buffer.byteLength(ending));
    if (last > bytes.length / 2) break;
  }
  return last;
}

/**
 * Passes on blocks that were decoded from `encoding`, as valid UTF-8. Isolated bad bytes are replaced and reported;
 * many mean a wrong encoding, and so do many zero bytes.
 */
export async function* checkBlocks(blocks: Chunks, report: FileReport, encoding: string): AsyncGenerator<Buffer> {
  let [size, bad] = [0, 0];
  for await (const block of blocks) {
    size += block.length;
    const valid = isUtf8(block) ? block : Buffer.from(block.toString());
    if (encoding !== UTF_8) bad += countOf(block, UNREADABLE);
    else if (valid !== block) bad += countOf(valid, UNREADABLE) - countOf(block, UNREADABLE);
    const start = block.subarray(0, 4096);
    if (bad > Math.max(FEW_BAD_BYTES, size * BAD_BYTE_SHARE) || countOf(start, 0) > start.length / 8) {
      throw new LexigraphError(
        'BAD_INPUT',
        `${report.name} is not ${encoding} text; save it as UTF-8, or if all the files are like it, name their encoding with --encoding, such as windows-1252 or utf-16le.`,
      );
    }
    yield valid;
  }
  const bytes = bad > 1 ? 'bytes that are' : 'byte that is';
  if (bad > 0) report.notes.push(`dropped the tokens around ${bad} ${bytes} not ${encoding} (see --encoding)`);
}

export function countOf(bytes: Buffer, sought: string | number): number {
  let count = 0;
  for (let at = bytes.indexOf(sought); at >= 0; at = bytes.indexOf(sought, at + 1)) count++;
  return count;
}
