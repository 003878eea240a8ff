import { incomingSlot, MAX_KINDS, outgoingSlot } from '../model/adjacency.js';
import type { RowPacker } from '../model/RowPacker.js';
import { GAP, type WordStream } from '../model/wordStream.js';
import type { Groups } from '../support/groupByKey.js';
import type { Positions } from './positions.worker.js';

export interface Windows {
  stream: WordStream;
  distances: number;
  /** The narrowest break that ends a window. */
  lastBreak: number;
}

/** Windows are fetched, listed and summed this many at a time, as three short loops stall less than one long one. */
const BATCH = 64;
/** Gives the values read ahead somewhere to go, or the compiler would drop the reads. */
const readAhead = new Int32Array(BATCH);
/** The contexts in a batch, each as a word above five bits of slot. */
const listed = new Int32Array(BATCH * 2 * MAX_KINDS);

/** Adds the words around a single word, in one part of the stream, to its row. */
export function addWordWindows(windows: Windows, positions: Positions, word: number, row: RowPacker): void {
  const { starts, members, offset } = positions;
  const { distances, lastBreak } = windows;
  const { words } = windows.stream;
  const [contexts, before, after, endSlot] = [listed, incomingSlot(0), outgoingSlot(0), outgoingSlot(distances)];
  for (let start = starts[word]; start < starts[word + 1]; start += BATCH) {
    const end = Math.min(start + BATCH, starts[word + 1]);
    // Every window is a cache miss. In a loop without branches the processor waits for many at once.
    for (let i = start; i < end; i++) {
      const at = offset + members[i];
      readAhead[i - start] = words[Math.max(0, at - distances)] + words[Math.min(words.length - 1, at + distances)];
    }
    let length = 0;
    for (let i = start; i < end; i++) {
      length = listSide(words, offset + members[i], -1, before, endSlot, lastBreak, contexts, length);
      length = listSide(words, offset + members[i], 1, after, endSlot, lastBreak, contexts, length);
    }
    addListed(contexts, length, row);
  }
}

export function addPhraseWindows(windows: Windows, { starts, members }: Groups, phrase: number, row: RowPacker): void {
  const { words, phrases } = windows.stream;
  const endSlot = outgoingSlot(windows.distances);
  for (let i = starts[phrase]; i < starts[phrase + 1]; i++) {
    const [first, last] = [phrases.firsts[members[i]], phrases.lasts[members[i]]];
    const length = listSide(words, first, -1, incomingSlot(0), endSlot, windows.lastBreak, listed, 0);
    addListed(listed, listSide(words, last, 1, outgoingSlot(0), endSlot, windows.lastBreak, listed, length), row);
  }
}

/**
 * Appends one side of a window to `contexts` and returns its new length. The side's slots lie two apart.
 * Everything is an argument, as a field or a variable of the module would be read again after each store.
 */
function listSide(
  words: Int32Array,
  from: number,
  step: number,
  slot: number,
  endSlot: number,
  lastBreak: number,
  contexts: Int32Array,
  length: number,
): number {
  for (let position = from + step; slot < endSlot; position += step) {
    const other = words[position];
    if (other >= 0) {
      contexts[length++] = (other << 5) | slot;
      slot += 2;
    } else if (other === GAP) slot += 2;
    else if (other <= lastBreak) break;
  }
  return length;
}

function addListed(contexts: Int32Array, length: number, row: RowPacker): void {
  for (let i = 0; i < length; i++) row.add(contexts[i] >>> 5, contexts[i] & 31, 1);
}
