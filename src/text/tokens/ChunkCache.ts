import { FIRST_TYPE, SENTENCE_END } from '../../model/corpus.js';
import type { SegmentBuilder } from '../segments/SegmentBuilder.js';
import { ByteTable } from '../hashing/ByteTable.js';
import { withRoom } from '../../support/withRoom.js';
import {
  CLUE_WORDS,
  endClue,
  GOES_ON,
  innerSentenceStarts,
  LOWER_CASE,
  OTHER_START,
  startClue,
  STOPS,
} from './sentenceClues.js';
import { splitTokens } from './splitTokens.js';

/** The places in an entry. */
export const START_CLUE = 0;
export const END_CLUE = 1;
export const TOKEN_COUNT = 2;
export const TOKENS = 3;

const COMMA = 0x2c;
const FULL_STOP = 0x2e;

/** Tokenizes each distinct chunk, a stretch of text between spaces, once. Most of a text is repeats. */
export class ChunkCache {
  entries = new Uint32Array(1024);
  private length = 0;
  private readonly chunks = new ByteTable();
  /** For each chunk, where its entry starts. */
  private entryStarts = new Uint32Array(256);

  constructor(
    private readonly builder: SegmentBuilder,
    private readonly dottedOrdinals: boolean,
  ) {
    // With these entered now, `addPlainWord` meets only words that say nothing special about sentences.
    for (const chunk of CLUE_WORDS.flatMap((word) => [word, `${word},`, `${word}.`])) {
      const known = this.chunks.size;
      if (this.chunks.idOfText(chunk) === known) this.addText(chunk);
    }
  }

  /** Where in `entries` the entry starts for a chunk of `bytes`. `view` is the same bytes, padded. */
  entryOf(bytes: Buffer, view: DataView, start: number, end: number): number {
    const known = this.chunks.size;
    const chunk = this.chunks.idOf(view, start, end);
    if (chunk === known && !this.addPlainWord(view, start, end)) this.addText(bytes.toString('utf8', start, end));
    return this.entryStarts[chunk];
  }

  /** A short cut that makes no string, for `word`, `Word`, `word,` and `word.`. */
  private addPlainWord(view: DataView, start: number, end: number): boolean {
    const last = view.getUint8(end - 1);
    const wordEnd = last === COMMA || last === FULL_STOP ? end - 1 : end;
    if (wordEnd - start < 2 || !isSmallLetter(view.getUint8(start) | 0x20)) return false;
    for (let at = start + 1; at < wordEnd; at++) if (!isSmallLetter(view.getUint8(at))) return false;
    const { types } = this.builder;
    const opening = isSmallLetter(view.getUint8(start)) ? LOWER_CASE : OTHER_START;
    const at = this.addEntry(opening, last === FULL_STOP ? STOPS : GOES_ON, wordEnd < end ? 2 : 1);
    this.entries[at] = FIRST_TYPE + types.idOf(view, start, wordEnd);
    if (wordEnd < end) this.entries[at + 1] = FIRST_TYPE + types.idOf(view, wordEnd, end);
    return true;
  }

  private addText(text: string): void {
    const tokens = splitTokens(text);
    const sentenceStarts = innerSentenceStarts(tokens);
    let at = this.addEntry(
      startClue(tokens),
      endClue(tokens, this.dottedOrdinals),
      tokens.length + sentenceStarts.length,
    );
    for (let i = 0, sentence = 0; i < tokens.length; i++) {
      if (sentence < sentenceStarts.length && sentenceStarts[sentence] === i) {
        this.entries[at++] = SENTENCE_END;
        sentence++;
      }
      this.entries[at++] = this.builder.typeOf(tokens[i]);
    }
  }

  /** Makes the entry of the newest chunk, and returns the place for its tokens. */
  private addEntry(opening: number, ending: number, tokenCount: number): number {
    const entry = this.length;
    this.length += TOKENS + tokenCount;
    this.entries = withRoom(this.entries, this.length);
    this.entries[entry + START_CLUE] = opening;
    this.entries[entry + END_CLUE] = ending;
    this.entries[entry + TOKEN_COUNT] = tokenCount;
    this.entryStarts = withRoom(this.entryStarts, this.chunks.size);
    this.entryStarts[this.chunks.size - 1] = entry;
    return entry + TOKENS;
  }
}

function isSmallLetter(byte: number): boolean {
  return byte >= 0x61 && byte <= 0x7a;
}
