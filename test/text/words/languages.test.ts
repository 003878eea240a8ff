import { expect, test } from 'vitest';
import { functionWordsOf, stemmerOf } from '../../../src/text/languages/languages.js';
import { wordsOf } from './helpers.js';

const pairs = (list) => list.split(/\s+/).map((pair) => pair.split('/'));

test.each(
  pairs(`cars/car walked/walk walking/walk children/child women/woman cities/city boxes/box stopped/stop hoping/hope
  taped/tape went/go mice/mouse bigger/big words/word eggs/egg apps/app john's/john parents'/parent`),
)('%s is a form of %s', async (form, word) => {
  expect((await wordsOf(`${word} ${form} ${word}`)).text).toBe(`${word} ${word} ${word}`);
});

test.each(
  pairs(`university/universe news/new general/generation organ/organization building/build evening/even seed/see
  physics/physic goods/good species/specie as/a his/hi does/doe is/be it's/it left/leave forest/for taped/tap
  number/numb founded/find`),
)('%s stays apart from %s', async (form, other) => {
  expect((await wordsOf(`${other} ${form} ${other}`)).text).toBe(`${other} ${form} ${other}`);
});

test('the corpus tells names and nouns from inflections', async () => {
  const text = 'in Sellers Sellers Sellers seller meeting meetings meet';
  expect((await wordsOf(text)).text).toBe('in sellers sellers sellers seller meeting meeting meet');
});

test('a group is named by its commonest real form, and found by any', async () => {
  const words = await wordsOf('walks walked walked');
  expect([...words.counts]).toEqual([['walked', 3]]);
  for (const typed of ['Walks', 'walk']) expect(words.find(typed)).toEqual(['walked']);
  expect(words.finder.formsOf(0)).toEqual([
    { text: 'walked', count: 2 },
    { text: 'walks', count: 1 },
  ]);
});

test.each(
  pairs('led/lead/lead based/base/base cleared/clear/clear married/marry/married years/year/years mice/mouse/mice'),
)('with %s commoner than %s, the word is shown as %s', async (form, base, shown) => {
  expect([...(await wordsOf(`${form} ${base} ${form}`)).counts]).toEqual([[shown, 3]]);
});

test('grouping can be switched off, or overruled by a table', async () => {
  const text = 'cars car autos kine walks walks walk 1990s 7';
  const lemmas = [
    ['Kine', 'cow'],
    ['autos', 'car'],
    ['1990s', 'decade'],
  ];
  expect((await wordsOf(text, { groupForms: false })).text).toBe('cars car autos kine walks walks walk 0 0');
  expect((await wordsOf(text, { lemmas })).text).toBe('car car car cow walks walks walks 0 0');
  expect((await wordsOf(text, { lemmas, groupForms: false })).text).toBe('cars car car cow walks walks walk 0 0');
});

test.each([
  ['tr', "IŞIK ışık İzmir Bey'in Bey’e", 'ışık ışık izmir bey bey', "İZMİR'de", 'izmir'],
  ['en', "İzmir ﬁsh ＭＰ３ don’t don't co\u00ADop", "izmir fish mp3 don't don't coop", 'DON’T', "don't"],
  ['fr-CA', "L'homme homme cafe\u0301 café aujourd'hui", "homme homme café café aujourd'hui", "d'homme", 'homme'],
  ['deu', 'Häuser Häuser Haus die dies', 'häuser häuser häuser die dies', 'HAUS', 'häuser'],
  ['hi', 'किताब कताब', 'किताब कताब', 'किताब', 'किताब'],
  ['th', 'น้ำ', 'น้ำ', 'น้ำ', 'น้ำ'],
])('%s folds text and queries alike', async (language, text, folded, typed, word) => {
  const words = await wordsOf(text, { language });
  expect(words.text).toBe(folded);
  expect(words.find(typed)).toEqual([word]);
});

test('steps for English are skipped, with a note, if the text does not look English', async () => {
  const german = await wordsOf("was war in Wars an der Rate so los , geht's Rates", { language: undefined });
  expect(german.text).toBe("was war in wars an der rate so los geht's rates");
  expect(german.account).toMatchObject({ language: '', notes: [expect.stringContaining('--language')] });
  const english = await wordsOf('the war and the wars', { language: undefined });
  expect(english.text).toBe('the war and the war');
  expect(english.account).toMatchObject({ language: 'en', notes: [] });
});

test.each('ar ca cs da de es eu fi fr ga hu hy it nl no pt ro ru sl sv tr'.split(' '))(
  '%s has stop words and a stemmer',
  (language) => {
    expect(functionWordsOf(language).size).toBeGreaterThan(10);
    expect(stemmerOf(language)('x')).toBe('x');
  },
);
