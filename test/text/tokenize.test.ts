import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FIRST_TYPE, DOCUMENT_END, PARAGRAPH_END, SENTENCE_END } from '../../src/model/corpus.js';
import { SegmentBuilder } from '../../src/text/segments/SegmentBuilder.js';
import { ByteTable } from '../../src/text/hashing/ByteTable.js';
import { tokenize } from '../../src/text/tokenize.js';
import * as clues from '../../src/text/tokens/sentenceClues.js';
import { splitTokens } from '../../src/text/tokens/splitTokens.js';
import { Writer } from '../../src/text/formats/Writer.js';
import { documentsOf } from './reading.js';

function scan(text, language?) {
  const writer = new Writer('raw', language);
  writer.addDocument({ name: '', text });
  return writer.finish();
}

describe('tokens', () => {
  it.each(
    `c++ C++17 c# node.js Node.js ASP.NET .NET socket.io covid-19 mp3 don't Bey'in AT&T at&t U.S. 3.14 1,000,000 10:30 2024-03-15
    snake_case हिन्दी مُحَمَّد می‌خواهم 한국어 constructor`.split(/\s+/),
  )('keeps %s whole', (word) => {
    expect(tokenize(`(${word}),`)).toEqual(['(', word, ')', ',']);
  });

  it.each([
    ['cafe\u0301 don’t co\u00adoperate ﬁle ＡＢＣ', "café don't cooperate file ABC"],
    ['and/or well--no end.Next', 'and / or well - - no end . Next'],
    ['node.js/react in 1939–1945', 'node.js / react in 1939 – 1945'],
    ['a\u00a0b\u200bc', 'a b c'],
    ['我们喜欢音乐。', '我们 喜欢 音乐 。'],
    ['コンピュータを使うiPhoneの', 'コンピュータ を 使う iPhone の'],
    ['ฉันชอบแมว', 'ฉัน ชอบ แมว'],
  ])('splits %s', (text, expected) => expect(tokenize(text).join(' ')).toBe(expected));

  it.each([
    'ann.lee+tag@mail.example.org',
    "o'brien@example.ie",
    'zoë@exämple.de',
    'https://example.org/a_b?c=d&e#f',
    'WWW.EXAMPLE.DE',
    'example.com',
    'bit.ly/3xYz',
    '+1 (555) 123-4567',
    '(555) 123-4567',
    '555.123.4567',
    '555-1234',
    '+44 20 7946 0958',
    '06 12 34 56 78',
    '030/1234567',
    '4111 1111 1111 1111',
    '4111-1111-1111-1111',
    '4111111111111111',
    '4111\u00a01111\u00a01111\u00a01111',
    '555\u20111234',
  ])('drops %s', (address) => {
    expect(tokenize(`Use ${address}, please`)).toEqual(['Use', ',', 'please']);
    expect(documentsOf([scan(`Use ${address}, please`)])).toEqual(['Use ∅ , please']);
  });

  it('leaves neighbouring numbers alone', () => {
    expect(tokenize('rose 12.5 13.75 1,250 3,400 on 12 2024-03-15').join(' ')).toBe(
      'rose 12.5 13.75 1,250 3,400 on 12 2024-03-15',
    );
  });

  it('drops encoded data whole', () => expect(tokenize(`see ${'Qm/x+9'.repeat(50)}==`)).toEqual(['see']));

  it('gets through an address of many megabytes', () => {
    expect(documentsOf([scan(`http://a.b/${'x'.repeat(12e6)} end`)])[0]).toMatch(/^(∅ )+end$/);
  });

  it('drops an overlong token', () => expect(documentsOf([scan(`a ${'x'.repeat(256)} b`)])).toEqual(['a ∅ b']));

  it.each(['a', 'a.', 'a@', '1 ', '1-', '(1', 'a-', '\u0301', '\u200d', 'http://', '字', '.', 'a_', '_'])(
    'gets through a long run of %j',
    (unit) => {
      expect(documentsOf([scan(`x${unit.repeat(100_000)} end`)])[0]).toMatch(/ end$/);
    },
  );
});

describe('sentences', () => {
  it.each([
    ['It works. Does it? Yes!', 'It works . | Does it ? | Yes !'],
    ['Mr. J. R. Smith met Dr. Lee, e.g. On Monday.', 'Mr . J . R . Smith met Dr . Lee , e.g. On Monday .'],
    ['The U.S. Army left the U.S. It was late.', 'The U.S. Army left the U.S. | It was late .'],
    ['He said "Stop." Then left.', 'He said " Stop . " | Then left .'],
    ['"Why?" she asked.', '" Why ? " she asked .'],
    ['It works.\u00a0\x1b[32mDoes\x1b[0m it', 'It works . | Does it'],
    ['it broke. please help', 'it broke . | please help'],
    ['Hello . World\nNext', 'Hello . | World ¶ Next'],
    ['「好。」音乐！我们', '「 好 。 」 | 音乐 ！ | 我们'],
    ['यह है। वह', 'यह है । | वह'],
  ])('%j', (text, expected) => expect(documentsOf([scan(text)])).toEqual([expected]));

  it.each(['de', 'DE-at', 'deu'])('knows the ordinals of the language %s', (german) => {
    expect(documentsOf([scan('Am 3. Mai', german), scan('Take 3. Mary')])).toEqual(['Am 3 . Mai', 'Take 3 . | Mary']);
  });
});

describe('the fast paths', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ' ',
      ' ',
      ' ',
      '\n',
      '\t',
      '.',
      ',',
      '?',
      '"',
      '(',
      ')',
      '-',
      '@',
      'The',
      'Mr',
      'etc',
      'J',
      'IV',
      'word',
      'Word',
      'internationalisation',
      '555',
      '1234',
      'é',
      '。',
      '音乐',
    ),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const texts = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));

  it('give the tokens that a query gets', () => {
    fc.assert(
      fc.property(texts, (text) => {
        const { tokens, forms } = scan(text);
        const chunks = text.split(/[\0-\x1f]/); // eslint-disable-line no-control-regex
        expect([...tokens].filter((id) => id >= FIRST_TYPE).map((id) => forms[id])).toEqual(chunks.flatMap(tokenize));
      }),
      { numRuns: 500 },
    );
  });

  it('give the sentences of a naive scanner', () => {
    function naive(text) {
      const builder = new SegmentBuilder('raw');
      for (const paragraph of text.split('\n')) {
        let [endBefore, sentenceStart] = [clues.GOES_ON, undefined];
        for (const tokens of paragraph.split(' ').filter(Boolean).map(splitTokens)) {
          if (clues.startsSentence(endBefore, clues.startClue(tokens), sentenceStart)) {
            builder.end(SENTENCE_END);
            sentenceStart = undefined;
          }
          sentenceStart ??= clues.startClue(tokens);
          for (const token of tokens) builder.add(token);
          endBefore = clues.endClue(tokens, false);
        }
        builder.end(PARAGRAPH_END);
      }
      builder.endDocument('');
      return builder.finish();
    }
    const word = fc.oneof(fc.constantFrom(...clues.CLUE_WORDS), fc.stringMatching(/^[A-Za-z][a-z]{0,14}[A-Z]?$/));
    const chunks = fc.array(fc.tuple(word, fc.constantFrom(' ', ', ', '. ', '. ', '? ', '\n')), { maxLength: 30 });
    fc.assert(
      fc.property(chunks, (list) => void expect(scan(list.flat().join(''))).toEqual(naive(list.flat().join('')))),
    );
  });

  it('number keys as a Map does', () => {
    const key = fc.tuple(
      fc.constantFrom('', 'abcdefgh', 'abcdefghijkl'),
      fc.string({ unit: fc.constantFrom('a', 'é', '\0'), maxLength: 6 }),
    );
    fc.assert(
      fc.property(fc.array(key, { maxLength: 600, size: 'max' }), (keys) => {
        const [table, map] = [new ByteTable(), new Map()];
        const texts = keys.map((parts) => parts.join(''));
        for (const text of texts) if (!map.has(text)) map.set(text, map.size);
        expect(texts.map((text) => table.idOfText(text))).toEqual(texts.map((text) => map.get(text)));
      }),
      { numRuns: 30 },
    );
  });
});

describe('SegmentBuilder', () => {
  it('keeps the widest of the marks that meet, and no empty document', () => {
    const builder = new SegmentBuilder('raw');
    builder.end(PARAGRAPH_END);
    builder.endDocument('empty');
    builder.add('a');
    for (const mark of [SENTENCE_END, PARAGRAPH_END, SENTENCE_END]) builder.end(mark);
    builder.add('a');
    builder.endDocument('full');
    builder.endDocument('empty too');
    const { tokens, documentNames } = builder.finish();
    expect([[...tokens], documentNames]).toEqual([[FIRST_TYPE, PARAGRAPH_END, FIRST_TYPE, DOCUMENT_END], ['full']]);
    expect(tokens.buffer).toBeInstanceOf(SharedArrayBuffer);
  });

  it('hashes a document by its tokens, whatever their ids', () => {
    const writer = new Writer('raw');
    for (const text of ['b a', 'a  b']) writer.addDocument({ name: '', text });
    const [reversed, same] = writer.finish().documentHashes;
    expect(same).toBe(scan('a b').documentHashes[0]);
    expect(reversed).not.toBe(same);
  });
});
