import { expect, test } from 'vitest';
import { compareMarks } from '../../src/evaluation/compareMarks.js';
import { thesaurusOf } from '../../src/evaluation/gold/readThesaurus.js';
import { plainScoresOf, scoresOf } from '../../src/evaluation/scores.js';
import { searchRatios } from '../../src/evaluation/searchRatios.js';
import { choiceTest } from '../../src/evaluation/tests/choiceTest.js';
import { pairTest } from '../../src/evaluation/tests/pairTest.js';
import { ThesaurusTest } from '../../src/evaluation/tests/ThesaurusTest.js';

const texts = ['car', 'auto', 'van', 'cup', 'bus', 'mug'];
const find = (text) => (texts.includes(text) ? [texts.indexOf(text)] : []);
const graph = {
  vocabulary: { texts, tags: texts.map(() => ''), counts: Float64Array.of(1000, 200, 150, 99, 20, 10), singleWords: 6 },
  find,
  choose: (words) => words.map(({ text }) => find(text)[0]),
  countOfUnknown: () => 0,
};
const thesaurus = thesaurusOf(
  new Map([
    ['car', ['auto', 'van', 'bus']],
    ['cup', ['mug']],
    ['hat', ['cap']],
    ['van', ['lorry']],
  ]),
);
const lists = (...words) => words.map((list) => ({ ids: Uint32Array.from(list.split(' ').flatMap(find)) }));
const score = (marks, metric, band = 'overall') =>
  plainScoresOf(marks).find((one) => one.metric === metric && one.band === band);
const gold = (words) => words.split(' ').map((text) => ({ text }));

test('hits at 1, 2 and 4 give an inverse rank of 1.75', () => {
  const marks = new ThesaurusTest(thesaurus, graph).mark({
    lists: lists('auto van cup bus', 'car mug', 'car'),
    top: 7,
  });
  expect(marks.columns).toEqual(['P1', 'P5', 'InvR1', 'InvR5']);
  expect(score(marks, 'InvR5', 'frequent')).toMatchObject({ known: 1.75, all: 1.75 });
  expect(score(marks, 'InvR5', 'rare')).toMatchObject({ known: 0.5, all: 0.25, coverage: { known: 1, total: 2 } });
  expect(score(marks, 'InvR5', 'middle')).toMatchObject({ known: null, all: 0 });
  expect(score(marks, 'P5')).toMatchObject({ known: 2, all: 1, coverage: { known: 2, total: 4 } });
  expect(scoresOf(marks, ['P5'])[0].known).toEqual({ value: 2, low: 1, high: 3 });
});

test('neighbours that are not candidates are passed over', () => {
  const chosen = new ThesaurusTest(thesaurus, graph, { candidates: new Set(['car', 'bus', 'mug']) });
  expect(score(chosen.mark({ lists: lists('auto mug cup bus'), top: 5 }), 'InvR5').known).toBe(0.5);
});

test.each([
  [true, [0.9, 0.5, 0.2]],
  [false, [1, 4, 7]],
])('pairs score the right way round when higherIsNearer is %s', (higherIsNearer, scores) => {
  const rated = ['car auto', 'car hat', 'car van', 'car cup'].map((words, i) => ({
    words: gold(words),
    rating: 4 - i,
  }));
  const { known, all, coverage } = score(pairTest(rated, graph).mark({ scores, higherIsNearer }), 'Spearman');
  expect([known, coverage]).toEqual([1, { known: 3, total: 4 }]);
  // The unknown pair comes last, or ties with the furthest.
  expect(all).toBeCloseTo(higherIsNearer ? 0.4 : Math.sqrt(0.4));
});

test('neither a tie nor an unknown word wins a question', () => {
  const questions = ['car auto cup', 'car van cup', 'car hat cup', 'hat cup car', 'cup mug hat', 'bus van hat'].map(
    (words) => {
      const [word, answer, ...wrongChoices] = gold(words);
      return { word, answer, wrongChoices };
    },
  );
  const marks = choiceTest(questions, graph).mark({ scores: [0.5, 0.1, 0.1, 0.1, 0, 0.3, 0], higherIsNearer: true });
  expect([...marks.values]).toEqual([1, 0, 0, 0, 1, 0]);
  expect(score(marks, 'Accuracy')).toMatchObject({ known: 0.5, all: 1 / 3 });
});

test('a comparison is paired, and takes the items and scores that both runs have', () => {
  const items = Array.from({ length: 50 }, (_, i) => `w${i}`);
  const base = { kind: 'thesaurus', items, counts: new Float64Array(50), known: new Uint8Array(50).fill(1) };
  const before = { ...base, columns: ['InvR5'], values: Float64Array.from(items, (_, i) => i) };
  const gain = (i) => (i === 0 ? 99 : i === 1 ? -0.25 : i === 2 ? 1.25 : 0.5);
  const after = {
    ...base,
    known: base.known.with(0, 0),
    columns: ['InvR5', 'InvR10'],
    values: Float64Array.from(items.flatMap((_, i) => [i + gain(i), 0])),
  };
  const { metric, changes, gained, lost } = compareMarks(before, after, { top: 1 });
  expect([metric, changes[0].coverage.known, changes[0].before.known, changes[0].difference.known.value]).toEqual([
    'InvR5',
    49,
    25,
    0.5,
  ]);
  // Unpaired, the interval would be about ten wide.
  expect(changes[0].difference.known.low).toBeGreaterThan(0.4);
  expect([gained, lost]).toEqual([[{ item: 'w2', before: 2, after: 3.25 }], [{ item: 'w1', before: 1, after: 0.75 }]]);
});

test('the search for ratios climbs to the top of a hill', async () => {
  const target = [1.1, 0.2, 0.04, 0, 0];
  const { ratios } = await searchRatios(
    async (tried) => -target.reduce((sum, ratio, i) => sum + (ratio - (tried[i] ?? 0)) ** 2, 0),
  );
  expect(ratios).toEqual([1.1, 0.2]);
});
