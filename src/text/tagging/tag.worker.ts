import { DOCUMENT_END } from '../../model/corpus.js';
import { UNIVERSAL_TAGS } from '../../model/vocabulary.js';
import { correctTags } from './correctTags.js';
import { isCommonWord } from './lemmas.js';
import { standIn } from './standIn.js';
import { SEPARATOR, Tagger } from './Tagger.js';

/** Whole sentences, with a lexicon of their own. */
export interface TagTask {
  forms: string[];
  tokens: Uint32Array;
}

/** The tagger is fastest on pieces that stay in the processor's cache. */
const PIECE_TOKENS = 2000;
const TAG_NUMBERS = new Map(UNIVERSAL_TAGS.map((name, number) => [name, number]));

const tagger = new Tagger();

/** Each token's tag, as its place in `UNIVERSAL_TAGS`. */
export default function tag({ forms, tokens }: TagTask): Uint8Array {
  const standIns = forms.map((form, type) => (type > DOCUMENT_END ? standIn(form) : { text: SEPARATOR }));
  const lowerCase = forms.map((form) => form.toLowerCase());
  const numbers = new Uint8Array(tokens.length);
  for (let start = 0, end = 0; start < tokens.length; start = end) {
    const words = [SEPARATOR];
    for (; end < tokens.length && words.length < PIECE_TOKENS; end++) {
      const first = words.length;
      for (; tokens[end] > DOCUMENT_END; end++) words.push(standIns[tokens[end]].text);
      removeIdleCapitals(words, first);
      words.push(SEPARATOR);
    }
    const tags = tagger.tag(words);
    const offset = start - 1;
    for (let i = start; i < end; i++) {
      tags[i - offset] = standIns[tokens[i]].tag ?? tags[i - offset];
      words[i - offset] = lowerCase[tokens[i]];
    }
    correctTags(words, tags);
    for (let i = start; i < end; i++) numbers[i] = TAG_NUMBERS.get(tags[i - offset]) ?? TAG_NUMBERS.get('X')!;
  }
  return numbers;
}

/** The tagger takes a capital as the sign of a name, even at the start of a sentence or in one that is all capitals. */
function removeIdleCapitals(words: string[], first: number): void {
  let plain = first;
  while (plain < words.length && !/[a-z]/.test(words[plain])) plain++;
  if (plain === words.length) {
    for (let i = first; i < words.length; i++) if (words[i] !== 'I') words[i] = words[i].toLowerCase();
  } else if (/^[A-Z][a-z]+$/.test(words[first]) && !/^[A-Z]./.test(words[first + 1] ?? '')) {
    const lower = words[first].toLowerCase();
    if (isCommonWord(lower)) words[first] = lower;
  }
}
