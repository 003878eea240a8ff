/**
 * Counts hashes in one byte each, so it can overcount but never undercount. Nearly all sentences and runs of words
 * are rare; this rules them out before a table of exact counts would have to hold them.
 */
export class Tallies {
  private readonly counts: Uint8ClampedArray;
  private readonly shift: number;

  constructor(slots: number) {
    const bits = Math.min(30, Math.ceil(Math.log2(slots + 2)));
    this.counts = new Uint8ClampedArray(2 ** bits);
    this.shift = 32 - bits;
  }

  add(hash: number): void {
    this.counts[hash >>> this.shift]++;
  }

  mayReach(hash: number, count: number): boolean {
    return this.counts[hash >>> this.shift] >= Math.min(count, 255);
  }
}
