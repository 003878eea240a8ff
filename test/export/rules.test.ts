import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { IndexedText } from '../../src/export/rules/IndexedText.js';
import { areOpposedInWordNet, areSpelledAsOpposites } from '../../src/export/rules/opposites.js';
import { Lexigraph } from '../../src/index.js';
import { DOCUMENT_END, FIRST_TYPE } from '../../src/model/corpus.js';
import { openGraph } from '../support/openGraph.js';
import { scratchFolder } from '../support/stores.js';
import { tickets } from './samples.js';

const named = (rules) =>
  rules.map(({ from, to, twoWay }) => (twoWay ? [from, to].sort().join(' = ') : `${from} > ${to}`)).sort();

let graph;
beforeAll(async () => {
  graph = await Lexigraph.open({ data: scratchFolder() });
  await graph.build(tickets(), { minCount: 3 }, { threads: 1 });
  return () => graph.close();
});

test('synonyms become rules; contrasts, lists, weekdays, negations, light verbs and names do not', async () => {
  const pairs = {
    buy: 'sell',
    north: 'west',
    saturday: 'sunday',
    locked: 'unlocked',
    make: 'forge',
    acme: 'globex',
    couch: 'sofa',
  };
  for (const [word, other] of Object.entries(pairs)) {
    expect((await graph.similar(word)).neighbours[0].word.text).toBe(other);
  }
  const rules = named(await graph.rules({ kind: 'synonym', wordnet: false }));
  expect(rules.filter((rule) => rule.split(' = ').some((word) => word in pairs))).toEqual(['couch = sofa']);
});

test('WordNet only removes', async () => {
  const [on, off] = await Promise.all([true, false].map(async (wordnet) => named(await graph.rules({ wordnet }))));
  expect(off).toEqual(expect.arrayContaining([...on, 'cold = hot']));
  expect(on).not.toContain('cold = hot');
});

test('slips below the minimum count lead one way to the word; names and real words do not', async () => {
  expect((await graph.similar('recieve')).unknown.reason).toBe('TOO_RARE');
  const rules = await graph.rules({ kind: 'misspelling' });
  expect(named(rules)).toEqual(['beneficiery > beneficiary', 'recieve > receive']);
  expect(rules[0].reason).toBe('"recieve" (seen once) is "receive" (80 times) with two letters swapped.');
});

test('spacing variants find each other, but "may be" is not "maybe"', async () => {
  expect(named(await graph.rules({ kind: 'spacing', minConfidence: 0 }))).toEqual([
    'top up = top-up',
    'top up = topup',
    'top-up = topup',
  ]);
});

test('an acronym needs one meaning, and must not be an ordinary word of the text', async () => {
  expect(named(await graph.rules({ kind: 'acronym' }))).toEqual([
    'atm = automated teller machine',
    'iban = international bank account number',
    'personal identification number = pin',
  ]);
  expect(await graph.rules({ search: 'ASD', minConfidence: 0 })).toHaveLength(2);
});

test('a higher confidence keeps some of the rules of a lower one', async () => {
  const [many, few] = await Promise.all([0.2, 0.8].map((minConfidence) => graph.rules({ minConfidence })));
  expect(few.length).toBeGreaterThan(0);
  expect(few.length).toBeLessThan(many.length);
  expect(many.slice(0, few.length)).toEqual(few);
});

test('expand tokenizes as the corpus was, finds phrases and gives every typed form', async () => {
  const { terms } = await graph.expand('RECIEVE, Top  Up: couch’s constructor 42?');
  expect(terms.map(({ text, alternatives }) => [text, ...alternatives.map((other) => other.text).sort()])).toEqual([
    ['recieve', 'receive'],
    ['top up', 'top-up', 'topup'],
    ["couch's", 'sofa', 'sofas'],
    ['constructor'],
    ['42'],
  ]);
  expect(terms[0].alternatives[0].weight).toBe((await graph.rules({ search: 'recieve' }))[0].confidence);
  await expect(graph.expand('a'.repeat(1001))).rejects.toMatchObject({ code: 'TOO_LARGE' });
  await expect(graph.expand('a', { status: 'all' })).rejects.toThrow('includes rejected rules');
});

test.each([{ keepSentences: false }, { preset: 'plain' }, { measure: 'l1' }, { tag: true }])(
  'contrasts stay out, and slips and variants come in, after a build with %o',
  async (settings) => {
    const other = await openGraph({ data: scratchFolder() });
    await other.build(tickets(), settings, { threads: 1 });
    const rules = named(await other.rules({ wordnet: false }));
    expect(rules).toEqual(expect.arrayContaining(['recieve > receive', 'top-up = topup']));
    expect(rules).not.toContain('buy = sell');
    expect(rules).not.toContain('north = west');
  },
);

test.each([
  ['legal', 'illegal', true],
  ['export', 'import', true],
  ['hypotonia', 'hypertonia', true],
  ['useless', 'useful', true],
  ['non-genetic', 'genetic', true],
  ['eyeglasses', 'glasses', false],
  ['wrong', 'incorrect', false],
])('by spelling, %s and %s are opposites: %s', (a, b, expected) => {
  expect([areSpelledAsOpposites(a, b), areSpelledAsOpposites(b, a)]).toEqual([expected, expected]);
});

test.each([
  ['credit', 'debit', true],
  ['monday', 'tuesday', true],
  ['sofa', 'couch', false],
  ['passcode', 'password', false],
])('WordNet removes %s and %s: %s', (a, b, expected) => {
  expect(areOpposedInWordNet([a], [b])).toBe(expected);
});

test('the index finds what a scan finds', () => {
  const forms = ['', '', '', '', 'a', 'B', 'b', 'c'];
  const terms = { fold: (text) => text.toLowerCase(), tokens: (text) => text.split(' ') };
  const term = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1, maxLength: 3 });
  const types = fc.array(fc.constantFrom(0, FIRST_TYPE, 5, 6, 7), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(types, fc.array(term, { minLength: 1, maxLength: 3 }), (tokens, wanted) => {
      const text = new IndexedText([{ forms, tokens: Uint32Array.of(...tokens, DOCUMENT_END) }], terms);
      const { starts, ends } = text.find(...wanted.map((words) => words.join(' ')));
      const scanned = tokens.flatMap((_, at) =>
        wanted
          .filter((words) => words.every((word, i) => forms[tokens[at + i]]?.toLowerCase() === word))
          .map((words) => [at + 1, at + 1 + words.length]),
      );
      expect([...starts]).toEqual(scanned.map(([start]) => start));
      expect(Array.from(starts, (start, i) => [start, ends[i]]).sort()).toEqual(scanned.sort());
    }),
  );
});
