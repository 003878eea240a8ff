import { PADDING } from './paddedBytes.js';
import { withRoom } from '../../support/withRoom.js';

/** Key k is `bytes[starts[k]]` up to `bytes[starts[k + 1]]`. The bytes are padded. */
export interface Keys {
  bytes: Uint8Array;
  starts: Uint32Array;
}

/** Keys up to this length lie in their slot, so that a look-up touches one place in memory. */
const SHORT = 12;
const LONG = SHORT + 1;
const SLOT = 4;
/** For each length, the masks that clear what follows a key from its three words. */
const MASKS = Int32Array.from({ length: SLOT * (LONG + 1) }, (_, at) => {
  const bytes = Math.floor(at / SLOT) - 4 * (at % SLOT);
  return 2 ** (8 * Math.max(0, Math.min(4, bytes))) - 1;
});

const encoder = new TextEncoder();

/** Numbers byte strings from 0 in order of arrival. Unlike a Map, it needs no string per look-up and holds 2^27 keys. */
export class ByteTable {
  size = 0;
  private bytes = new Uint8Array(1024);
  private starts = new Uint32Array(256);
  /**
   * Open addressing. A slot is three words of the key, then the id plus one above four bits of length.
   * For a long key the third word is a hash of the rest.
   */
  private slots = new Int32Array(256 * SLOT);
  private scratch = new Uint8Array(256);
  private scratchView = new DataView(this.scratch.buffer);

  /** The id of the bytes from `start` to `end` of a padded view. */
  idOf(view: DataView, start: number, end: number): number {
    const length = Math.min(end - start, LONG);
    const first = view.getInt32(start, true) & MASKS[SLOT * length];
    const second = view.getInt32(start + 4, true) & MASKS[SLOT * length + 1];
    const third =
      length === LONG ? hashBytes(view, start + 8, end) : view.getInt32(start + 8, true) & MASKS[SLOT * length + 2];
    const { slots } = this;
    const mask = slots.length - SLOT;
    for (let slot = hashWords(first, second, third) & mask; ; slot = (slot + SLOT) & mask) {
      const tag = slots[slot + 3];
      if (tag === 0) {
        slots[slot] = first;
        slots[slot + 1] = second;
        slots[slot + 2] = third;
        slots[slot + 3] = ((this.size + 1) << 4) | length;
        return this.append(view, start, end);
      }
      if (
        ((slots[slot] ^ first) | (slots[slot + 1] ^ second) | (slots[slot + 2] ^ third) | ((tag & 15) ^ length)) ===
        0
      ) {
        const id = (tag >> 4) - 1;
        if (length < LONG || this.matches(id, view, start, end)) return id;
      }
    }
  }

  idOfText(text: string): number {
    if (this.scratch.length < 3 * text.length + PADDING) {
      this.scratch = withRoom(this.scratch, 3 * text.length + PADDING);
      this.scratchView = new DataView(this.scratch.buffer);
    }
    const { scratch, scratchView } = this;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 0x7f) return this.idOf(scratchView, 0, encoder.encodeInto(text, scratch).written);
      scratch[i] = code;
    }
    return this.idOf(scratchView, 0, text.length);
  }

  keys(): Keys {
    return {
      bytes: this.bytes.slice(0, this.starts[this.size] + PADDING),
      starts: this.starts.slice(0, this.size + 1),
    };
  }

  private matches(id: number, view: DataView, start: number, end: number): boolean {
    let stored = this.starts[id];
    if (this.starts[id + 1] - stored !== end - start) return false;
    for (let i = start; i < end; i++) if (view.getUint8(i) !== this.bytes[stored++]) return false;
    return true;
  }

  private append(view: DataView, start: number, end: number): number {
    const id = this.size++;
    let stored = this.starts[id];
    const bytes = (this.bytes = withRoom(this.bytes, stored + end - start + PADDING));
    for (let i = start; i < end; i++) bytes[stored++] = view.getUint8(i);
    this.starts = withRoom(this.starts, id + 2);
    this.starts[id + 1] = stored;
    if (2 * SLOT * this.size > this.slots.length) this.spread();
    return id;
  }

  private spread(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array((old.length < 2 ** 20 ? 4 : 2) * old.length));
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 3] === 0) continue;
      let slot = hashWords(old[from], old[from + 1], old[from + 2]) & mask;
      while (slots[slot + 3] !== 0) slot = (slot + SLOT) & mask;
      for (let i = 0; i < SLOT; i++) slots[slot + i] = old[from + i];
    }
  }
}

function hashWords(first: number, second: number, third: number): number {
  const sum = Math.imul(first, 0x9e3779b1) ^ Math.imul(second, 0x85ebca6b) ^ Math.imul(third, 0xc2b2ae35);
  const mixed = Math.imul(sum ^ (sum >>> 16), 0x27d4eb2f);
  return mixed ^ (mixed >>> 14);
}

/** FNV-1a. */
function hashBytes(view: DataView, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ view.getUint8(i), 0x01000193);
  return hash;
}
