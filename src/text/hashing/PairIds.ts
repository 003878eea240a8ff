import { mix } from './mix.js';

/** Numbers pairs of 32-bit integers from 0, in order of arrival. Unlike a Map it has no size limit and boxes no keys. */
export class PairIds {
  size = 0;
  /** Open addressing; a slot holds the pair and 1 + its id, or zeros. */
  private slots = new Int32Array(3 << 10);
  private mask = (1 << 10) - 1;

  /** The pair's id, which equals the old `size` if the pair is new. */
  add(a: number, b: number): number {
    const slot = this.slotOf(a, b);
    if (this.slots[slot + 2] > 0) return this.slots[slot + 2] - 1;
    this.fill(slot, a, b, ++this.size);
    if (this.size * 5 > this.slots.length) this.grow();
    return this.size - 1;
  }

  /** The pair's id, or -1. */
  get(a: number, b: number): number {
    return this.slots[this.slotOf(a, b) + 2] - 1;
  }

  private slotOf(a: number, b: number): number {
    const { slots } = this;
    let slot = 3 * (mix(mix(0, a), b) & this.mask);
    while (slots[slot + 2] > 0 && (slots[slot] !== a || slots[slot + 1] !== b)) {
      slot = slot + 3 === slots.length ? 0 : slot + 3;
    }
    return slot;
  }

  private fill(slot: number, a: number, b: number, mark: number): void {
    this.slots[slot] = a;
    this.slots[slot + 1] = b;
    this.slots[slot + 2] = mark;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let i = 0; i < old.length; i += 3) {
      if (old[i + 2] > 0) this.fill(this.slotOf(old[i], old[i + 1]), old[i], old[i + 1], old[i + 2]);
    }
  }
}
