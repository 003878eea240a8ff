import { lowestBit } from './RowPacker.js';

/** One unpacked adjacency row, ordered by other word and then slot. It is reused from row to row. */
export class Cells {
  length = 0;
  others = new Uint32Array(0);
  slots = new Uint8Array(0);
  counts = new Float64Array(0);
  private offset = 0;

  read(row: Uint8Array): this {
    // A cell takes at least one byte.
    if (row.length > this.others.length) this.reserve(2 * row.length);
    const { others, slots, counts } = this;
    let length = 0;
    let other = 0;
    for (this.offset = 0; this.offset < row.length;) {
      other += this.readVarint(row);
      for (let mask = this.readVarint(row) | 0; mask !== 0; mask &= mask - 1) {
        others[length] = other;
        slots[length] = lowestBit(mask);
        counts[length++] = this.readVarint(row);
      }
    }
    this.length = length;
    return this;
  }

  /** Reads a table that has a count for each other word and slot. */
  readDense(table: Float64Array, slotCount: number): this {
    this.reserve(table.length);
    this.length = 0;
    for (let cell = 0; cell < table.length; cell++) {
      if (table[cell] === 0) continue;
      this.others[this.length] = Math.floor(cell / slotCount);
      this.slots[this.length] = cell % slotCount;
      this.counts[this.length++] = table[cell];
    }
    return this;
  }

  private readVarint(row: Uint8Array): number {
    let byte = row[this.offset++];
    let value = byte & 127;
    for (let scale = 128; byte >= 128; scale *= 128) {
      byte = row[this.offset++];
      value += (byte & 127) * scale;
    }
    return value;
  }

  private reserve(capacity: number): void {
    this.others = new Uint32Array(capacity);
    this.slots = new Uint8Array(capacity);
    this.counts = new Float64Array(capacity);
  }
}
