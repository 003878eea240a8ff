import { FIRST_TYPE, PARAGRAPH_END, SENTENCE_END } from '../../model/corpus.js';
import { nextSpace, padded } from '../hashing/paddedBytes.js';
import type { LineFormat } from './Format.js';

const LINE_FEED = 0x0a;

/** Text already split: a sentence a line, and an empty line after a paragraph. The file is one document. */
export const format: LineFormat = {
  kind: () => 'tokens',
  endings: ['\n', ' '],
  read({ name, bytes, isLast, startsLine }, writer) {
    const { types } = writer;
    const { length } = bytes;
    const view = padded(bytes);
    let isLineEmpty = startsLine;
    for (let at = 0; at < length; at++) {
      const start = at;
      at = nextSpace(view, at);
      if (at > start) {
        writer.push(FIRST_TYPE + types.idOf(view, start, at));
        isLineEmpty = false;
      }
      if (view.getUint8(at) === LINE_FEED) {
        writer.end(isLineEmpty ? PARAGRAPH_END : SENTENCE_END);
        isLineEmpty = true;
      }
    }
    if (isLast) writer.endDocument(name);
  },
};
