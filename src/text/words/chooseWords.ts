import type { Segment } from '../../model/corpus.js';
import type { TextKey } from '../../model/textKey.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { GAP, type WordStream } from '../../model/wordStream.js';
import type { WordSettings } from '../../settings/words.js';
import { accountOf, noWords, type WordAccount } from './account.js';
import { cleanText } from './forms/cleanText.js';
import { byType, collectForms, type Text } from './forms/collectForms.js';
import { countTypes } from './forms/countTypes.js';
import type { LeftOut } from './leftOut.js';
import { choosePhrases, type Phrase } from './phrases/choosePhrases.js';
import { planWords } from './planWords.js';
import { selectWords, type Selection } from './selectWords.js';
import { packSpelling, type Spelling, type WordForm } from '../lookup/spelling.js';
import { splitGlued } from './thesis/splitGlued.js';
import { WordFinder } from '../lookup/WordFinder.js';
import { textKeyOf, writeStream } from './writeStream.js';

export type { WordAccount };

export interface ChosenWords {
  vocabulary: Vocabulary;
  /** Holds no n-grams. */
  stream: WordStream;
  /** The segments as they were counted, which cleaning may have split further, and how to read them. */
  counted: Segment[];
  textKey: TextKey;
  spelling: Spelling;
  leftOut: LeftOut;
  account: WordAccount;
  /** For each segment and type, a word id or `GAP`. Marks and punctuation have `GAP`. */
  wordOfType: Int32Array[];
  /** For each segment and sentence (each end mark), 0 if it is boilerplate or stands in a duplicate. */
  keptSentences: Uint8Array[];
}

/** Turns tokens into words. The result depends on the sequence of documents, never on how segments divide it. */
export async function chooseWords(segments: Segment[], settings: WordSettings): Promise<ChosenWords> {
  const split = settings.thesisCleaning ? segments.map(splitGlued) : segments;
  const typeCounts = split.map(countTypes);
  const plan = planWords(split, typeCounts, settings);
  const text = collectForms(split, typeCounts, plan.normalisation, plan.lemmas);
  const { repeats, capitals } = await cleanText(text, plan);
  const selection = selectWords(text, plan, settings);
  if (selection.vocabulary.singleWords === 0) throw noWords(selection, settings, repeats.documents + repeats.sentences);
  const phrases = capitals ? choosePhrases(text, selection, capitals, plan) : [];
  const vocabulary = withPhrases(selection.vocabulary, phrases);
  const spelling = packSpelling(formsOfWords(text, selection, phrases), plan.normalisation);
  const textKey = textKeyOf(text, selection, phrases, plan.closeGaps);
  return {
    vocabulary,
    stream: writeStream(text, selection, textKey),
    counted: split,
    textKey,
    spelling,
    leftOut: selection.leftOut,
    account: accountOf(text, plan, repeats, selection, new WordFinder(vocabulary, spelling)),
    wordOfType: byType(text, selection.wordOfForm, GAP).map((words, i) => words.subarray(0, segments[i].forms.length)),
    keptSentences: text.keptSentences,
  };
}

function withPhrases({ texts, tags, counts, singleWords }: Vocabulary, phrases: Phrase[]): Vocabulary {
  return {
    texts: [...texts, ...phrases.map(({ text }) => text)],
    tags: [...tags, ...phrases.map(() => '')],
    counts: new Float64Array([...counts, ...phrases.map(({ places }) => places.length)]),
    singleWords,
  };
}

function formsOfWords({ forms }: Text, { vocabulary, wordOfForm }: Selection, phrases: Phrase[]): WordForm[] {
  const entries = phrases.flatMap((phrase, i) =>
    phrase.forms.map((form) => ({ ...form, word: vocabulary.singleWords + i })),
  );
  wordOfForm.forEach((word, form) => {
    if (word === GAP) return;
    entries.push({ text: forms.texts[form], word, count: forms.counts[form] });
    // A repaired word may be spelled like a stop word, and must still be found by its own text.
    if (wordOfForm[forms.heads[form]] === GAP) entries.push({ text: vocabulary.texts[word], word, count: 0 });
  });
  return entries;
}
