import { mix } from '../../hashing/mix.js';

/**
 * The distinct forms of a whole corpus, as parallel columns. Their order depends on how the corpus was cut into
 * segments, so no result may depend on it.
 */
export class Forms {
  readonly texts: string[] = [];
  readonly tags: string[] = [];
  readonly counts: number[] = [];
  /** The form that names this form's word. A head is its own head. */
  readonly heads: number[] = [];
  /** What tells forms apart: the text, with any tag and lemma. */
  private readonly keys: string[] = [];
  /** Open addressing, as a Map is slower and ends at 2^24 entries. A slot holds a key's hash, and 1 + its id. */
  private slots: Int32Array;

  constructor(expected = 0) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * expected + 16)));
  }

  get size(): number {
    return this.texts.length;
  }

  /** The id of a form, which starts as a word of its own. */
  add(text: string, tag = ''): number {
    return this.intern(tag ? `${text}\t${tag}` : text, text, tag, this.size);
  }

  /** The id of a tagged form, whose lemma is known from the start. */
  addWithLemma(text: string, lemma: string, tag: string): number {
    const head = this.add(lemma, tag);
    return text === lemma ? head : this.intern(`${text}\t${tag}\t${lemma}`, text, tag, head);
  }

  /** The id of an untagged form, or -1. */
  idOf(text: string): number {
    return this.slots[this.slotOf(text, hashText(text)) + 1] - 1;
  }

  /** Moves each word, with all its forms, under the head that `newHead` gives. That may add forms. */
  regroup(newHead: (head: number) => number): void {
    const { heads, size } = this;
    const moved = new Int32Array(size);
    for (let form = 0; form < size; form++) if (heads[form] === form) moved[form] = newHead(form);
    for (let form = 0; form < size; form++) heads[form] = moved[heads[form]];
    // A form that others move under must stay a head, even if it was told to move on.
    for (let form = 0; form < size; form++) if (heads[form] < size) moved[heads[form]] = -1;
    for (let form = 0; form < size; form++) if (moved[form] === -1) heads[form] = form;
  }

  /** For each head, the sum of a column over its forms. */
  totals(column: ArrayLike<number> = this.counts): Float64Array {
    const totals = new Float64Array(this.size);
    for (let form = 0; form < column.length; form++) totals[this.heads[form]] += column[form];
    return totals;
  }

  private intern(key: string, text: string, tag: string, head: number): number {
    const hash = hashText(key);
    const slot = this.slotOf(key, hash);
    if (this.slots[slot + 1] > 0) return this.slots[slot + 1] - 1;
    this.slots[slot] = hash;
    this.slots[slot + 1] = this.keys.push(key);
    if (4 * this.keys.length > this.slots.length) this.grow();
    this.tags.push(tag);
    this.counts.push(0);
    this.heads.push(head);
    return this.texts.push(text) - 1;
  }

  private slotOf(key: string, hash: number): number {
    const { slots, keys } = this;
    const mask = slots.length - 2;
    let slot = hash & mask;
    while (slots[slot + 1] > 0 && (slots[slot] !== hash || keys[slots[slot + 1] - 1] !== key)) slot = (slot + 2) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let i = 0; i < old.length; i += 2) {
      if (old[i + 1] === 0) continue;
      const slot = this.slotOf(this.keys[old[i + 1] - 1], old[i]);
      this.slots[slot] = old[i];
      this.slots[slot + 1] = old[i + 1];
    }
  }
}

export function hashText(text: string): number {
  let hash = 0x5bd1e995;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}
