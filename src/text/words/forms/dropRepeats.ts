import { DOCUMENT_END, FIRST_TYPE } from '../../../model/corpus.js';
import { HIGH_FACTOR, LOW_FACTOR, mix } from '../../hashing/mix.js';
import { withRoom } from '../../../support/withRoom.js';
import { byType, isPunctuation, type Text } from './collectForms.js';
import { hashText } from './Forms.js';
import { PairIds } from '../../hashing/PairIds.js';
import { Tallies } from '../../hashing/Tallies.js';

/** People seldom write this many words alike unless they copy them. */
const LONG_SENTENCE = 10;
/** How often a short sentence, or the opening or ending of a long one, counts. */
const MAX_COPIES = 20;

/** The passages by which a sentence is known. A template differs only in a name or two, so it keeps one of its ends. */
const [WHOLE, OPENING, ENDING] = [0, 1, 2];
const PASSAGES = 3;

export interface Repeats {
  documents: number;
  /** Not counting those in repeated documents. */
  sentences: number;
}

/** Takes repeated documents and boilerplate out of the text's kept sentences and counts. The first copies stay. */
export function dropRepeats(text: Text): Repeats {
  const repeats = { documents: 0, sentences: 0 };
  const documents = new PairIds();
  const boilerplate = new Boilerplate(text);
  text.segments.forEach(({ kind, tokens, documentHashes }, segment) => {
    if (kind === 'ngrams') return;
    const keptDocuments = Uint8Array.from(documentHashes, (hash) => {
      const known = documents.size;
      const isNew = documents.add(hash | 0, (hash / 2 ** 32) | 0) === known;
      repeats.documents += +!isNew;
      return +isNew;
    });
    const { starts } = text.typeCounts[segment];
    for (let sentence = 0, document = 0; sentence + 1 < starts.length; sentence++) {
      const end = starts[sentence + 1] - 1;
      if (!keptDocuments[document] || boilerplate.isRepeat(segment, sentence)) {
        text.keptSentences[segment][sentence] = 0;
        repeats.sentences += keptDocuments[document];
        for (let i = starts[sentence]; i < end; i++) {
          if (tokens[i] >= FIRST_TYPE) text.forms.counts[text.formOfType[segment][tokens[i]]]--;
        }
      }
      if (tokens[end] === DOCUMENT_END) document++;
    }
  });
  return repeats;
}

/** Counts the copies of passages by 64-bit hashes, once tallies of the low halves show that there may be too many. */
class Boilerplate {
  private readonly hashOfType: Int32Array[];
  private readonly lowHashes: Int32Array[];
  private readonly tallies: Tallies[];
  private readonly passages = new PairIds();
  private readonly copies: number[] = [];
  /** The hashes of the words of the sentence last read. */
  private words = new Int32Array(0);
  private length = 0;

  constructor(private readonly text: Text) {
    // Hashes of texts, not ids, as ids depend on the segments.
    const { texts } = text.forms;
    const hashes = new Int32Array(texts.length).map((_, form) =>
      isPunctuation(text, form) ? 0 : hashText(texts[form]) || 1,
    );
    this.hashOfType = byType(text, hashes, 0);
    const sentences = text.keptSentences.reduce((sum, { length }) => sum + length, 0);
    this.tallies = [8, 1, 1].map((slotsEach) => new Tallies(slotsEach * sentences));
    this.lowHashes = text.segments.map(({ kind }, segment) =>
      kind === 'ngrams' ? new Int32Array(0) : this.hashSentences(segment),
    );
    for (const hashes of this.lowHashes) {
      for (let i = 0; i < hashes.length; i++) this.tallies[i % PASSAGES].add(hashes[i]);
    }
  }

  /** Call it for each sentence in turn. */
  isRepeat(segment: number, sentence: number): boolean {
    let repeat = false;
    for (let passage = WHOLE; passage < PASSAGES; passage++) {
      const low = this.lowHashes[segment][PASSAGES * sentence + passage];
      if (!this.tallies[passage].mayReach(low, passage === WHOLE ? 2 : MAX_COPIES + 1)) continue;
      this.read(segment, sentence);
      const id = this.passages.add(low, this.hash(passage, HIGH_FACTOR));
      if (id === this.copies.length) this.copies.push(0);
      const copies = ++this.copies[id];
      if (this.length < LONG_SENTENCE) return this.length > 0 && copies > MAX_COPIES;
      if (passage === WHOLE && copies > 1) return true;
      repeat ||= copies > MAX_COPIES;
    }
    return repeat;
  }

  private hashSentences(segment: number): Int32Array {
    const hashes = new Int32Array(PASSAGES * this.text.keptSentences[segment].length);
    for (let sentence = 0, i = 0; i < hashes.length; sentence++) {
      this.read(segment, sentence);
      for (let passage = WHOLE; passage < PASSAGES; passage++) hashes[i++] = this.hash(passage, LOW_FACTOR);
    }
    return hashes;
  }

  private read(segment: number, sentence: number): void {
    const { tokens } = this.text.segments[segment];
    const { starts } = this.text.typeCounts[segment];
    const hashOf = this.hashOfType[segment];
    const end = starts[sentence + 1];
    const words = (this.words = withRoom(this.words, end - starts[sentence]));
    let length = 0;
    for (let i = starts[sentence]; i < end; i++) {
      words[length] = hashOf[tokens[i]];
      length += +(words[length] !== 0);
    }
    this.length = length;
  }

  private hash(passage: number, factor: number): number {
    const { words, length } = this;
    const from = passage === ENDING ? Math.max(0, length - LONG_SENTENCE) : 0;
    const to = passage === OPENING ? Math.min(length, LONG_SENTENCE) : length;
    let hash = 1 + passage;
    for (let i = from; i < to; i++) hash = mix(hash, words[i], factor);
    return hash;
  }
}
