import { DOCUMENT_END, FIRST_TYPE, SENTENCE_END, type Segment } from '../../model/corpus.js';
import { ByteTable } from '../hashing/ByteTable.js';
import { SegmentMerger, type Batch } from './SegmentMerger.js';
import { withRoom } from '../../support/withRoom.js';

/** Collects tokens one by one. End marks may come in any number: the widest of a run is kept. */
export class SegmentBuilder {
  readonly types = new ByteTable();
  private tokens = new Uint32Array(1024);
  private length = 0;
  private readonly documentNames: string[] = [];
  private readonly ngramCounts: number[] = [];
  /** For each token, its head offset and its label. */
  private arcs = new Int32Array(0);
  private readonly labelIds = new Map([['', 0]]);

  constructor(readonly kind: Segment['kind']) {}

  /** The id to `push` for a form. */
  typeOf(form: string): number {
    return FIRST_TYPE + this.types.idOfText(form);
  }

  /** Adds a type id or `DROPPED`. */
  push(token: number): void {
    if (this.length === this.tokens.length) this.tokens = withRoom(this.tokens, this.length + 1);
    this.tokens[this.length++] = token;
  }

  add(form: string): void {
    this.push(this.typeOf(form));
  }

  /** The id to `push` for a word of a tagged segment. */
  taggedTypeOf(form: string, lemma: string, tag: string): number {
    return this.typeOf(`${form}\t${lemma}\t${tag}`);
  }

  /** Gives the next token the distance to its head, and the relation to it. */
  attach(headOffset: number, label: string): void {
    if (!this.labelIds.has(label)) this.labelIds.set(label, this.labelIds.size);
    this.arcs = withRoom(this.arcs, 2 * this.length + 2);
    this.arcs[2 * this.length] = headOffset;
    this.arcs[2 * this.length + 1] = this.labelIds.get(label)!;
  }

  /** Ends a sentence or a paragraph. */
  end(mark: number): void {
    const last = this.length - 1;
    if (last < 0 || this.tokens[last] > DOCUMENT_END) this.push(mark);
    else if (this.tokens[last] < mark) this.tokens[last] = mark;
  }

  endNgram(count: number): void {
    this.end(SENTENCE_END);
    this.ngramCounts.push(count);
  }

  /** Ends a document; one without tokens leaves no trace. */
  endDocument(name: string): void {
    if (this.length > 0 && this.tokens[this.length - 1] === DOCUMENT_END) return;
    this.end(DOCUMENT_END);
    this.documentNames.push(name);
  }

  /** What was added, in a form that is cheap to send to another thread. It may begin and end within a document. */
  toBatch(): Batch {
    const { kind, documentNames, length } = this;
    const batch: Batch = { kind, documentNames, types: this.types.keys(), tokens: this.tokens.slice(0, length) };
    if (kind === 'ngrams') batch.ngramCounts = Float64Array.from(this.ngramCounts);
    if (this.arcs.length > 0) {
      const arcs = withRoom(this.arcs, 2 * length);
      batch.dependencies = {
        headOffsets: new Int16Array(length).map((_, at) => arcs[2 * at]),
        labels: new Uint16Array(length).map((_, at) => arcs[2 * at + 1]),
        labelNames: [...this.labelIds.keys()],
      };
    }
    return batch;
  }

  /** The segment. Call `endDocument` first. */
  finish(): Segment {
    const merger = new SegmentMerger(this.kind);
    merger.add(this.toBatch());
    return merger.finish();
  }
}
