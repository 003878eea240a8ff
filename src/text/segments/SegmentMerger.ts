import { DOCUMENT_END, DROPPED, FIRST_TYPE, type Dependencies, type Segment } from '../../model/corpus.js';
import { sharedArray } from '../../support/shared.js';
import { MAX_TOKEN_BYTES } from '../limits.js';
import { ByteTable, type Keys } from '../hashing/ByteTable.js';
import { hashDocuments } from './hashDocuments.js';

/** A stretch of tokens with a lexicon of its own. A tagged type is its form, lemma and tag with tabs between. */
export interface Batch extends Pick<Segment, 'kind' | 'tokens' | 'documentNames' | 'dependencies' | 'ngramCounts'> {
  types: Keys;
}

/** Joins batches into one segment. Ids follow first occurrence, so where the batches were cut changes nothing. */
export class SegmentMerger {
  /** Tokens and marks so far. */
  length = 0;
  dropped = 0;
  endMarks = 0;
  private readonly types = new ByteTable();
  private readonly stretches: Pick<Batch, 'tokens' | 'dependencies'>[] = [];
  private readonly documentNames: string[] = [];
  private readonly ngramCounts: Float64Array[] = [];

  constructor(readonly kind: Segment['kind']) {}

  get isBetweenDocuments(): boolean {
    return (this.stretches.at(-1)?.tokens.at(-1) ?? DOCUMENT_END) === DOCUMENT_END;
  }

  /** Takes over the batch and its arrays. */
  add(batch: Batch): void {
    const skipped = this.absorbLeadingMark(batch);
    const tokens = batch.tokens.subarray(skipped);
    if (tokens.length === 0) return;
    this.renumber(tokens, batch.types);
    const dependencies = batch.dependencies && {
      labelNames: batch.dependencies.labelNames,
      labels: batch.dependencies.labels.subarray(skipped),
      headOffsets: batch.dependencies.headOffsets.subarray(skipped),
    };
    this.stretches.push({ tokens, dependencies });
    this.length += tokens.length;
    for (const name of batch.documentNames) this.documentNames.push(name);
    if (batch.ngramCounts) this.ngramCounts.push(batch.ngramCounts);
  }

  finish(): Segment {
    const { kind, documentNames } = this;
    const tokens = joined(
      sharedArray(Uint32Array, this.length),
      this.stretches.map((stretch) => stretch.tokens),
    );
    const keys = this.types.keys();
    // Text that came split is never de-duplicated.
    const documentHashes =
      kind === 'tokens' ? new Float64Array(documentNames.length) : hashDocuments(tokens, keys, documentNames.length);
    const segment: Segment = { kind, forms: decodeTypes(keys), tokens, documentNames, documentHashes };
    if (kind === 'tagged') {
      const columns = segment.forms.map((key) => key.split('\t'));
      [segment.forms, segment.lemmas, segment.tags] = [0, 1, 2].map((at) => columns.map((type) => type[at] ?? ''));
    }
    if (kind === 'ngrams') {
      const count = this.ngramCounts.reduce((sum, counts) => sum + counts.length, 0);
      segment.ngramCounts = joined(sharedArray(Float64Array, count), this.ngramCounts);
    }
    if (this.stretches.some((stretch) => stretch.dependencies)) segment.dependencies = this.joinDependencies();
    return segment;
  }

  /** Where an end mark meets another across two batches, keeps the wider. Returns how many tokens that used up. */
  private absorbLeadingMark({ tokens, documentNames }: Batch): number {
    const previous = this.stretches.at(-1)?.tokens;
    const last = previous?.at(-1) ?? DOCUMENT_END;
    if (tokens[0] > DOCUMENT_END || last > DOCUMENT_END) return 0;
    if (tokens[0] === DOCUMENT_END) {
      const name = documentNames.shift()!;
      if (last !== DOCUMENT_END) this.documentNames.push(name);
    }
    if (previous && tokens[0] > last) previous[previous.length - 1] = tokens[0];
    return 1;
  }

  private renumber(tokens: Uint32Array, { bytes, starts }: Keys): void {
    const maxBytes = this.kind === 'tagged' ? 2 * MAX_TOKEN_BYTES : MAX_TOKEN_BYTES;
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    const ids = new Uint32Array(FIRST_TYPE + starts.length);
    ids[DROPPED] = DROPPED;
    for (let i = 0; i < tokens.length; i++) {
      const token = tokens[i];
      if (token <= DOCUMENT_END) {
        this.endMarks++;
        continue;
      }
      if (ids[token] === 0) {
        const start = starts[token - FIRST_TYPE];
        const end = starts[token - FIRST_TYPE + 1];
        const isSound = end - start <= maxBytes && !hasReplacementCharacter(bytes, start, end);
        ids[token] = isSound ? FIRST_TYPE + this.types.idOf(view, start, end) : DROPPED;
      }
      if ((tokens[i] = ids[token]) === DROPPED) this.dropped++;
    }
  }

  private joinDependencies(): Dependencies {
    const labelNames = [...new Set(this.stretches.flatMap(({ dependencies }) => dependencies?.labelNames ?? []))];
    const [headOffsets, labels] = [sharedArray(Int16Array, this.length), sharedArray(Uint16Array, this.length)];
    let at = 0;
    for (const { tokens, dependencies } of this.stretches) {
      if (dependencies) {
        const ids = dependencies.labelNames.map((name) => labelNames.indexOf(name));
        headOffsets.set(dependencies.headOffsets, at);
        labels.set(
          dependencies.labels.map((label) => ids[label]),
          at,
        );
      }
      at += tokens.length;
    }
    return { headOffsets, labels, labelNames };
  }
}

/** U+FFFD, which stands for a bad byte. */
function hasReplacementCharacter(bytes: Uint8Array, start: number, end: number): boolean {
  for (let i = start; i < end - 2; i++)
    if (bytes[i] === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd) return true;
  return false;
}

function decodeTypes({ bytes, starts }: Keys): string[] {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const types = new Array<string>(FIRST_TYPE).fill('');
  for (let id = 0; id + 1 < starts.length; id++) types.push(buffer.toString('utf8', starts[id], starts[id + 1]));
  return types;
}

function joined<T extends Uint32Array | Float64Array>(whole: T, parts: T[]): T {
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
