import { describe, expect, test } from 'vitest';
import { GAP } from '../../../src/model/wordStream.js';
import { SegmentBuilder } from '../../../src/text/segments/SegmentBuilder.js';
import { chooseWords } from '../../../src/text/words/chooseWords.js';
import { defaultMinCount, thesisMinCount } from '../../../src/text/words/minCount.js';
import { filler, inspect, segmentOf, wordsOf } from './helpers.js';

describe('raw text', () => {
  test('punctuation takes no room, a dropped token is a gap, and numbers are one word', async () => {
    const { text } = await wordsOf('Buy , 3.14 ∅ MP3 ( covid-19 ) 1990s 2nd c++ . | Yes ! ¶ ... | No');
    expect(text).toBe('buy 0 _ mp3 covid-19 0 0 c++ | yes ¶ no');
  });

  test('ids follow count, then code points', async () => {
    const { vocabulary } = await wordsOf('b constructor a __proto__ b');
    expect(vocabulary.texts).toEqual(['b', '__proto__', 'a', 'constructor']);
  });

  test('words that are left out leave gaps, unless gaps close', async () => {
    const text = 'The cat x x x dog ∅ rare cat dog';
    const settings = { minCount: 2, maxCount: 2, stopWords: 'language' };
    expect((await wordsOf(text, settings)).text).toBe('_ cat _ _ _ dog _ _ cat dog');
    expect((await wordsOf(text, { ...settings, closeGaps: true })).text).toBe('cat dog cat dog');
  });

  test('a stop word takes its inflections with it', async () => {
    expect((await wordsOf('car car cars bus', { stopWords: ['Car'] })).text).toBe('_ _ _ bus');
  });
});

describe('other kinds of segment', () => {
  test('tokens are never changed, grouped, joined or dropped as repeats', async () => {
    const line = 'Cars cars car , 12 credit card | ';
    const words = await wordsOf(line.repeat(30), { thesisCleaning: true, stopWords: ['car'] }, 'tokens');
    expect([...words.counts]).toEqual([',', '12', 'Cars', 'card', 'cars', 'credit'].map((text) => [text, 30]));
    expect(['Cars', 'CARS', 'car', '13'].map((text) => words.find(text))).toEqual([['Cars'], ['cars'], [], []]);
  });

  test('a tagged word is a folded lemma and a tag', async () => {
    const words = await wordsOf(
      'Banks/Bank/PROPN bank/bank/NOUN ,/,/PUNCT banked/bank/VERB saw/see/VERB seen/see/VERB saw/saw/NOUN 2nd/2nd/ADJ',
      {},
      'tagged',
    );
    expect(words.text).toBe('bank/NOUN bank/NOUN bank/VERB see/VERB see/VERB saw/NOUN 0/NUM');
    expect(words.find('bank')).toEqual(['bank/NOUN', 'bank/VERB']);
    expect(words.find('saw')).toEqual(['saw/NOUN', 'see/VERB']);
    for (const pos of ['v', 'Verb', 'VERB']) expect(words.find('Saw', pos)).toEqual(['see/VERB']);
    expect(words.find('bank', 'propn')).toEqual(['bank/NOUN']);
    expect(words.find('bank', 'j')).toEqual([]);
    expect(() => words.find('bank', 'thing')).toThrow('"thing" is not a part of speech');
  });

  test('n-grams count their first words by weight, and stay out of the stream', async () => {
    const builder = new SegmentBuilder('ngrams');
    for (const row of ['The cat 5000000000', 'the dog 7', 'cat dog 3']) {
      const [first, second, count] = row.split(' ');
      builder.add(first);
      builder.add(second);
      builder.endNgram(Number(count));
    }
    builder.endDocument('test');
    const words = inspect(await chooseWords([builder.finish()], { minCount: 1 }));
    expect(Object.fromEntries(words.counts)).toEqual({ the: 5000000007, cat: 3 });
    expect(words.stream.words).toHaveLength(1);
    expect([...words.wordOfType[0]]).toEqual([GAP, GAP, GAP, GAP, 0, 1, 0, GAP]);
  });

  test('tagged text beside raw text is read by its forms', async () => {
    const segments = [segmentOf(['the car']), segmentOf(['Cars/car/NOUN'], 'tagged')];
    const words = inspect(await chooseWords(segments, { minCount: 1 }));
    expect(words.text).toBe('the car § car');
    expect(words.account.notes).toEqual([expect.stringContaining('Only some of the text is tagged')]);
  });

  test('tokens beside raw text are refused', async () => {
    await expect(chooseWords([segmentOf(['a']), segmentOf(['a'], 'tokens')], {})).rejects.toThrow('--format tokens');
  });
});

describe('repeats', () => {
  test('a repeated document counts once', async () => {
    const words = await wordsOf(['a b', 'c', 'a b']);
    expect(words.text).toBe('a b § c');
    expect(words.account).toMatchObject({ documents: 3, duplicateDocuments: 1, repeatedSentences: 0, words: 3 });
    expect((await wordsOf(['a b', 'c', 'a b'], { dedupe: false })).text).toBe('a b § c § a b');
  });

  test('a template counts 20 times, and what it alone holds is explained', async () => {
    const template = (n) => `this page lists all signs and symptoms known so far for ${filler(n)}`;
    const words = await wordsOf(Array.from({ length: 50 }, (_, n) => template(n)));
    expect(words.counts.get('page')).toBe(20);
    expect(words.explain(filler(49)).reason).toBe('ONLY_IN_REPEATS');
    expect(words.account.notes).toEqual([expect.stringContaining('--no-dedupe')]);
  });
});

describe('count limits', () => {
  test('the default minimum suits the size of the text', () => {
    const few = new Float64Array(10);
    expect([500, 120e3, 17e6].map((words) => defaultMinCount(words, few))).toEqual([1, 3, 10]);
    expect([1e3, 4e6, 17e6].map(thesisMinCount)).toEqual([2, 15, 60]);
  });

  test('the default minimum keeps the vocabulary within 100,000 words', () => {
    const counts = Float64Array.from({ length: 300_000 }, (_, rank) => Math.floor(5e6 / (rank + 1)));
    expect(defaultMinCount(170e6, counts)).toBe(50);
  });

  test.each([
    ['a a b', { minCount: 5 }, 'lower --min-count to 2'],
    ['a a', { maxCount: 1 }, 'raise --max-count'],
    ['the', { stopWords: 'language' }, '--stop-words none'],
    ['. !', {}, 'holds no words'],
    ['a', { minCount: 3, maxCount: 2 }, '--min-count 3 is above --max-count 2'],
    ['a', { terms: 'terms.txt' }, '--terms names a file'],
    ['a', { language: 'xx', stopWords: 'language' }, 'no built-in list of stop words'],
  ])('"%s" with %j is refused', async (text, settings, message) => {
    await expect(wordsOf(text, settings)).rejects.toThrow(message);
  });
});
