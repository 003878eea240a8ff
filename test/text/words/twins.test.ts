import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseWords } from '../../../src/text/words/chooseWords.js';
import { collectForms } from '../../../src/text/words/forms/collectForms.js';
import { countTypes } from '../../../src/text/words/forms/countTypes.js';
import { editDistance } from '../../../src/text/lookup/editDistance.js';
import { Forms } from '../../../src/text/words/forms/Forms.js';
import { nearSpellings } from '../../../src/text/lookup/nearSpellings.js';
import { PairIds } from '../../../src/text/hashing/PairIds.js';
import { countRuns } from '../../../src/text/words/phrases/countRuns.js';
import { Places } from '../../../src/text/words/phrases/Places.js';
import { CLOSES, LINKS, OPENS, PARTICLE, VERB } from '../../../src/text/words/phrases/roles.js';
import { SlipIndex } from '../../../src/text/words/thesis/SlipIndex.js';
import { inspect, segmentOf, wordsOf } from './helpers.js';

const list = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength, size: 'max' });
const holds = (arbitraries, check, numRuns = 60) =>
  fc.assert(
    fc.asyncProperty(...arbitraries, async (...values) => void (await check(...values))),
    { numRuns },
  );

const TEN = 'a b c d e f g h i j';
const piece = fc.constantFrom(TEN, TEN, TEN, 'k', 'l', 'm', ',', '|', '|', '|', '¶');
const repetitive = list(
  list(piece, 60).map((pieces) => `k ${pieces.join(' ')}`),
  12,
).map((documents) => [...documents, documents[0], 'k | '.repeat(25)]);

test('repeats are dropped as by comparing the words themselves', () =>
  holds([repetitive], async (documents) => {
    const sentencesOf = (document) =>
      document
        .split(/[|¶]/)
        .map((text) => text.trim())
        .filter(Boolean);
    const copies = new Map();
    const meet = (...key) => copies.set(key.join(), (copies.get(key.join()) ?? 0) + 1).get(key.join());
    const segment = segmentOf(documents);
    const expected = documents.flatMap((document, i) =>
      sentencesOf(document).map((sentence) => {
        const words = sentence.match(/\w/g) ?? [];
        if (segment.documentHashes.indexOf(segment.documentHashes[i]) < i) return { words, kept: false };
        if (words.length < 10) return { words, kept: words.length === 0 || meet('short', words) <= 20 };
        const isNew = meet('long', words) === 1;
        return {
          words,
          kept: isNew && Math.max(meet('first', words.slice(0, 10)), meet('last', words.slice(-10))) <= 20,
        };
      }),
    );
    const chosen = await wordsOf(documents);
    expect([...chosen.keptSentences[0]]).toEqual(expected.map(({ kept }) => +kept));
    expect(chosen.text.match(/\w/g)).toEqual(expected.flatMap(({ words, kept }) => (kept ? words : [])));
  }));

const prose = list(
  list(
    fc.constantFrom(
      ...'credit card,Credit cards,New York,top up,bank of England,walks,walked,Walking,the,12,.,∅,|,¶'.split(','),
      ..."John's,john,JOHN,long-term,recieve,type 2,zebra,okapi,gnu,kudu".split(','),
      `| ${TEN} |`,
    ),
    50,
  ).map((pieces) => `the ${pieces.join(' ')}`),
  8,
).map((documents) => [...documents, documents[0], 'yak yak yak']);
const anySettings = fc.record(
  {
    minCount: fc.integer({ min: 1, max: 3 }),
    closeGaps: fc.boolean(),
    thesisCleaning: fc.oneof(
      { arbitrary: fc.constant(false), weight: 15 },
      { arbitrary: fc.constant(true), weight: 1 },
    ),
    stopWords: fc.constantFrom('none', 'language'),
    terms: fc.constant(['type 2', 'the zebras']),
    language: fc.constantFrom('en', 'en', 'de'),
  },
  { requiredKeys: ['language'] },
);

test(
  'how documents are cut into segments changes nothing',
  () =>
    holds([prose, fc.nat(), anySettings], async (documents, seed, settings) => {
      const cut = 1 + (seed % (documents.length - 1));
      const outcome = async (...parts) => {
        const { vocabulary, stream, spelling, account, leftOut, keptSentences } = await chooseWords(
          parts.map((part) => segmentOf(part)),
          settings,
        );
        const others = leftOut.texts.map((text, i) => [text, leftOut.counts[i], leftOut.fates[i]].join()).sort();
        return { vocabulary, stream, spelling, account, others, kept: keptSentences.flatMap((kept) => [...kept]) };
      };
      expect(await outcome(documents.slice(0, cut), documents.slice(cut))).toEqual(await outcome(documents));
    }),
  60_000,
);

test(
  'the stream, the counts, the types and the finder agree',
  () =>
    holds([prose, anySettings], async (documents, settings) => {
      const segment = segmentOf(documents);
      const { vocabulary, stream, wordOfType, keptSentences, finder } = inspect(await chooseWords([segment], settings));
      const ids = [...stream.words, ...stream.phrases.ids];
      vocabulary.texts.forEach((text, id) => {
        expect(ids.filter((other) => other === id)).toHaveLength(vocabulary.counts[id]);
        expect(finder.find(text)).toEqual([id]);
        expect(finder.formsOf(id).reduce((sum, { count }) => sum + count, 0)).toBe(vocabulary.counts[id]);
      });
      stream.phrases.ids.forEach((id, i) => {
        const span = [...stream.words.subarray(stream.phrases.firsts[i], stream.phrases.lasts[i] + 1)];
        const parts = vocabulary.texts[id].split(' ').flatMap((part) => finder.find(part));
        if (!settings.thesisCleaning) expect(span.filter((word) => word !== -1)).toEqual(parts);
      });
      if (settings.thesisCleaning) return;
      let sentence = 0;
      const replayed = [...segment.tokens].flatMap((type) =>
        keptSentences[0][type < 3 ? sentence++ : sentence] && wordOfType[0][type] >= 0 ? [wordOfType[0][type]] : [],
      );
      expect([...stream.words].filter((word) => word >= 0)).toEqual(replayed);
    }),
  60_000,
);

test('runs are counted as by matching a pattern at every place', () =>
  holds([list(fc.constantFrom(...'nnmmaavolx|'), 300), fc.integer({ min: 1, max: 4 })], (letters, minCount) => {
    const tokens = ['x', ...letters].join('').replace(/\|+/g, '|');
    const segments = [segmentOf([[...tokens].join(' ')])];
    const text = collectForms(segments, segments.map(countTypes), { style: 'folded', language: '' }, new Map());
    const roles = { n: OPENS | CLOSES | VERB, m: OPENS | CLOSES, a: OPENS, v: VERB, o: PARTICLE, l: LINKS, x: 0 };
    const expected = new Map();
    for (let start = 0; start < tokens.length; start++) {
      for (let end = start + 2; end <= Math.min(start + 4, tokens.length); end++) {
        const run = tokens.slice(start, end);
        if (/^[nma][nmal]*[nm]$|^[nv]o$/.test(run)) expected.set(run, [...(expected.get(run) ?? []), start]);
      }
    }
    const { runs } = countRuns(
      new Places(text),
      Uint8Array.from(text.forms.texts, (form) => roles[form]),
      minCount,
    );
    expect(
      new Map(runs.map(({ length, places }) => [tokens.slice(places[0], places[0] + length), [...places]])),
    ).toEqual(new Map([...expected].filter(([, places]) => places.length >= minCount)));
  }));

test('the hash tables number their keys as a Map does', () =>
  holds(
    [list(fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -20, max: 20 })), 3000, 1000)],
    (keys) => {
      const [pairs, forms, ids] = [new PairIds(), new Forms(), new Map()];
      const expected = keys.map((key) => ids.get(key.join()) ?? ids.set(key.join(), ids.size).size - 1);
      expect(keys.map(([a, b]) => pairs.add(a, b))).toEqual(expected);
      expect(keys.map((key) => forms.add(key.join()))).toEqual(expected);
      expect([pairs.get(99, 99), forms.idOf('none')]).toEqual([-1, -1]);
    },
    5,
  ));

function naiveDistance(a, b) {
  if (!a || !b) return a.length + b.length;
  if (a[0] === b[0]) return naiveDistance(a.slice(1), b.slice(1));
  const cuts = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])];
  return 1 + Math.min(...cuts.map(([i, j]) => naiveDistance(a.slice(i), b.slice(j))));
}

const word = list(fc.constantFrom(...'abcd'), 6, 3).map((letters) => letters.join(''));

test('near spellings are those that a full comparison gives', () =>
  holds([list(word, 60), word], async (tokens, typed) => {
    const { finder, vocabulary } = await wordsOf(tokens.join(' '), {}, 'tokens');
    const distances = vocabulary.texts.map((text) => naiveDistance(typed, text));
    expect(vocabulary.texts.map((text) => editDistance(typed, text, 2))).toEqual(distances.map((d) => Math.min(d, 3)));
    const near = [...distances.keys()].filter((id) => distances[id] <= (typed.length < 5 ? 1 : 2));
    expect(nearSpellings(finder, typed, 99)).toEqual(near.sort((a, b) => distances[a] - distances[b]));
    expect(new SlipIndex(vocabulary.texts).firstSuggestion(typed)).toBe(
      vocabulary.texts.find((_, id) => distances[id] <= 1),
    );
  }));
