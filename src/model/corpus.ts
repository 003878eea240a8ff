/** Token ids below `FIRST_TYPE` are marks. Each sentence ends in exactly one of the three end marks, the widest that applies. */
export const SENTENCE_END = 0;
export const PARAGRAPH_END = 1;
export const DOCUMENT_END = 2;
/** Stands where a token was dropped while reading: an address, a phone or card number, a bad byte. */
export const DROPPED = 3;
export const FIRST_TYPE = 4;

/**
 * A run of whole documents as they were read, before any threshold, folding or de-duplication.
 * A corpus is a list of segments, and adding files appends more.
 */
export interface Segment {
  /**
   * `raw` was split by our tokenizer, and keeps case and punctuation. `tokens` came split, and is never changed.
   * `tagged` has lemmas and tags. In `ngrams` each sentence is one n-gram.
   */
  kind: 'raw' | 'tokens' | 'tagged' | 'ngrams';
  /** Each distinct token (a type) as written, by id. The entries of the marks are empty. */
  forms: string[];
  /** In a tagged segment a type is a distinct form, lemma and Universal Dependencies tag. */
  lemmas?: string[];
  tags?: string[];
  /** Type ids and marks, in text order. Ends with `DOCUMENT_END`. */
  tokens: Uint32Array;
  dependencies?: Dependencies;
  /** The count of each n-gram. */
  ngramCounts?: Float64Array;
  /** For each document: a name that lets a person find it, and a 53-bit hash of its tokens (0 under `tokens`). */
  documentNames: string[];
  documentHashes: Float64Array;
}

/** Columns parallel to a segment's tokens. */
export interface Dependencies {
  /** The distance from a token to its head; 0 for a root, a mark or a token that has no parse. */
  headOffsets: Int16Array;
  /** An index into `labelNames`, which holds labels such as `nsubj:pass`. */
  labels: Uint16Array;
  labelNames: string[];
}
