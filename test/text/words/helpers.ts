import { DROPPED, PARAGRAPH_END, SENTENCE_END } from '../../../src/model/corpus.js';
import { SegmentBuilder } from '../../../src/text/segments/SegmentBuilder.js';
import { chooseWords } from '../../../src/text/words/chooseWords.js';
import { explainUnknown } from '../../../src/text/lookup/explainUnknown.js';
import { WordFinder } from '../../../src/text/lookup/WordFinder.js';

/** In a document, spaces part tokens, `|` ends a sentence, `¶` a paragraph, and `∅` is a dropped token. */
export function segmentOf(documents, kind = 'raw') {
  const builder = new SegmentBuilder(kind);
  for (const document of documents) {
    for (const token of document.split(/\s+/).filter(Boolean)) {
      const [form, lemma, tag] = token.split('/');
      if (token === '|') builder.end(SENTENCE_END);
      else if (token === '¶') builder.end(PARAGRAPH_END);
      else if (token === '∅') builder.push(DROPPED);
      else if (kind === 'tagged') builder.push(builder.taggedTypeOf(form, lemma, tag));
      else builder.add(token);
    }
    builder.endDocument('test');
  }
  return builder.finish();
}

/** The words of some documents, at a minimum count of 1 in English, with ways to look at them as text. */
export async function wordsOf(documents, settings = {}, kind = 'raw') {
  return inspect(
    await chooseWords([segmentOf([documents].flat(), kind)], { language: 'en', minCount: 1, ...settings }),
  );
}

export function inspect(chosen) {
  const { texts, tags, counts, singleWords } = chosen.vocabulary;
  const finder = new WordFinder(chosen.vocabulary, chosen.spelling);
  const name = (id) => (tags[id] ? `${texts[id]}/${tags[id]}` : texts[id]);
  return {
    ...chosen,
    finder,
    text: Array.from(chosen.stream.words.subarray(1, -1), (id) => (id < 0 ? '_|¶§'[-id - 1] : name(id))).join(' '),
    counts: new Map(texts.map((_, id) => [name(id), counts[id]])),
    phrases: texts.slice(singleWords),
    find: (text, pos?) => finder.find(text, pos).map(name),
    explain: (text) => explainUnknown(text, finder, chosen.leftOut),
  };
}

/** A different made-up word for each number. */
export const filler = (n) => `zq${[...n.toString(10)].map((digit) => 'bcfhjklmnp'[digit]).join('')}`;
