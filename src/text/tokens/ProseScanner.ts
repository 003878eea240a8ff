import { PARAGRAPH_END, SENTENCE_END } from '../../model/corpus.js';
import type { SegmentBuilder } from '../segments/SegmentBuilder.js';
import { nextSpace, PADDING } from '../hashing/paddedBytes.js';
import { ChunkCache, END_CLUE, START_CLUE, TOKEN_COUNT, TOKENS } from './ChunkCache.js';
import { CLOSER, GOES_ON, hasDottedOrdinals, startsSentence } from './sentenceClues.js';

const LINE_FEED = 0x0a;
const SPACE = 0x20;
const OTHER_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
// eslint-disable-next-line no-control-regex -- terminals start these with the escape character
const COLOUR_CODE = /\x1b\[[\d;]*[mK]/g;

/** Splits running text into sentences and tokens. */
export class ProseScanner {
  private readonly cache: ChunkCache;
  private bytes = Buffer.alloc(0);
  private view = new DataView(this.bytes.buffer);

  constructor(
    private readonly builder: SegmentBuilder,
    language?: string,
  ) {
    this.cache = new ChunkCache(builder, hasDottedOrdinals(language));
  }

  /** Adds text in which each line is a paragraph. */
  scan(text: string): void {
    const length = this.load((text.includes('\x1b') ? text.replace(COLOUR_CODE, '') : text).replace(OTHER_SPACES, ' '));
    const { builder, cache, bytes, view } = this;
    let endBefore = GOES_ON;
    let sentenceStart = -1;
    for (let at = 0; at < length; at++) {
      const start = at;
      at = nextSpace(view, at);
      while (at > start && isInsideNumber(bytes, at)) at = nextSpace(view, at + 1);
      if (at > start) {
        const entry = cache.entryOf(bytes, view, start, at);
        const { entries } = cache;
        const opening = entries[entry + START_CLUE];
        if (endBefore !== GOES_ON && startsSentence(endBefore, opening, sentenceStart)) {
          builder.end(SENTENCE_END);
          sentenceStart = -1;
        }
        if (sentenceStart < 0) sentenceStart = opening;
        const end = entry + TOKENS + entries[entry + TOKEN_COUNT];
        for (let i = entry + TOKENS; i < end; i++) builder.push(entries[i]);
        if (opening !== CLOSER || entries[entry + END_CLUE] !== GOES_ON) endBefore = entries[entry + END_CLUE];
      }
      if (bytes[at] === LINE_FEED) {
        builder.end(PARAGRAPH_END);
        endBefore = GOES_ON;
        sentenceStart = -1;
      }
    }
  }

  /** Puts the text in `bytes` with a line feed after it, and returns the length of both. */
  private load(text: string): number {
    const room = 3 * text.length + 1 + PADDING;
    if (this.bytes.length < room) {
      this.bytes = Buffer.alloc(Math.max(room, 2 * this.bytes.length));
      this.view = new DataView(this.bytes.buffer);
    }
    const length = this.bytes.write(text);
    this.bytes[length] = LINE_FEED;
    return length + 1;
  }
}

/** A space between groups of digits stays in the chunk, so that a phone or card number is seen whole. */
function isInsideNumber(bytes: Uint8Array, at: number): boolean {
  if (bytes[at - 1] > 0x39 || bytes[at] !== SPACE) return false;
  const before = bytes[at - 1] === 0x29 /* ) */ && at > 1 ? bytes[at - 2] : bytes[at - 1];
  return isDigit(before) && isDigit(bytes[at + 1] === 0x28 /* ( */ ? bytes[at + 2] : bytes[at + 1]);
}

function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}
