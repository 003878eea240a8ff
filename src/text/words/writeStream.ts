import { DOCUMENT_END, DROPPED, PARAGRAPH_END, SENTENCE_END } from '../../model/corpus.js';
import { NO_ROOM, type TextKey } from '../../model/textKey.js';
import { DOCUMENT_BREAK, GAP, PARAGRAPH_BREAK, SENTENCE_BREAK, type WordStream } from '../../model/wordStream.js';
import { sharedArray } from '../../support/shared.js';
import { byType, type Text } from './forms/collectForms.js';
import { keptStretches } from './forms/keptStretches.js';
import { Places, type Run } from './phrases/Places.js';
import { takesRoom, type Selection } from './selectWords.js';

/** What each token becomes in the stream, and which tokens get there. */
export function textKeyOf(text: Text, selection: Selection, phrases: Run[], closeGaps: boolean): TextKey {
  const entryOfForm = selection.wordOfForm.map((word, form) =>
    takesRoom(selection, form, closeGaps) ? word : NO_ROOM,
  );
  const stretches = keptStretches(text);
  const { offsets } = new Places(text);
  const segments = byType(text, entryOfForm, NO_ROOM).map((entryOfType, index) => {
    entryOfType[SENTENCE_END] = SENTENCE_BREAK;
    entryOfType[PARAGRAPH_END] = PARAGRAPH_BREAK;
    entryOfType[DOCUMENT_END] = DOCUMENT_BREAK;
    entryOfType[DROPPED] = closeGaps ? NO_ROOM : GAP;
    const kept = stretches.flatMap(({ segment, from, to }) => (segment === index ? [from, to] : []));
    return { start: offsets[index], entryOfType, kept: Uint32Array.from(kept) };
  });
  return { segments, phrases: phrases.map(({ length, places }) => ({ length, places })) };
}

/** The kept sentences in word ids, and the places of the phrases among them. */
export function writeStream(text: Text, selection: Selection, { segments, phrases }: TextKey): WordStream {
  const stretches = keptStretches(text);
  // This leaves room for punctuation too, but pages that are never written cost nothing.
  const room = stretches.reduce((sum, { from, to }) => sum + to - from, 1);
  const words = sharedArray(Int32Array, room);
  words[0] = DOCUMENT_BREAK;
  let length = 1;

  const occurrences = inTextOrder(phrases);
  const [ids, firsts, lasts] = [0, 1, 2].map(() => sharedArray(Uint32Array, occurrences.length));
  let next = 0;
  for (const { segment, from, to } of stretches) {
    const { tokens } = text.segments[segment];
    const entryOf = segments[segment].entryOfType;
    let copied = from;
    for (; next < occurrences.length; next++) {
      const place = Math.floor(occurrences[next] / phrases.length);
      const phrase = occurrences[next] - place * phrases.length;
      const start = place - segments[segment].start;
      if (start >= to) break;
      length = copyTokens(tokens, copied, start, entryOf, words, length);
      copied = start;
      ids[next] = selection.vocabulary.singleWords + phrase;
      firsts[next] = length;
      lasts[next] = length - 1;
      for (let i = start; i < start + phrases[phrase].length; i++) if (entryOf[tokens[i]] !== NO_ROOM) lasts[next]++;
    }
    length = copyTokens(tokens, copied, to, entryOf, words, length);
  }
  return { words: words.subarray(0, length), phrases: { ids, firsts, lasts } };
}

/** Appends to `words` and returns its new length. Breaks that meet become the widest of them. */
function copyTokens(
  tokens: Uint32Array,
  from: number,
  to: number,
  entryOf: Int32Array,
  words: Int32Array,
  length: number,
): number {
  for (let i = from; i < to; i++) {
    const entry = entryOf[tokens[i]];
    if (tokens[i] <= DOCUMENT_END && words[length - 1] < GAP) {
      words[length - 1] = Math.min(words[length - 1], entry);
    } else {
      // Writing always and moving on at times spares a branch that cannot be predicted.
      words[length] = entry;
      length += +(entry !== NO_ROOM);
    }
  }
  return length;
}

/** Each occurrence as place × number of phrases + phrase, which sorts natively. */
function inTextOrder(phrases: Run[]): Float64Array {
  const occurrences = new Float64Array(phrases.reduce((sum, { places }) => sum + places.length, 0));
  let length = 0;
  phrases.forEach(({ places }, phrase) => {
    for (const place of places) occurrences[length++] = place * phrases.length + phrase;
  });
  return occurrences.sort();
}
