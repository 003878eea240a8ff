import fc from 'fast-check';
import { expect, test } from 'vitest';
import { englishThesaurus, moby } from '../../src/evaluation/english/englishThesaurus.js';
import { Taxonomy, wordNetTaxonomy } from '../../src/evaluation/english/Taxonomy.js';
import { wordNet } from '../../src/support/WordNet.js';

test('WordNet and Moby come with the install', { timeout: 60_000 }, () => {
  expect(wordNet().synonyms('Car')).toEqual(expect.arrayContaining(['automobile', 'railway car']));
  expect(wordNet().antonyms('hot')).toEqual(['cold']);
  expect(wordNet().synonyms('abounding')).toEqual(['galore']);
  expect(wordNet().synonyms('constructor')).toEqual(['builder']);
  expect(moby().headwords).toHaveLength(30_259);
  expect(englishThesaurus().synonyms('car')).toEqual(expect.arrayContaining(['jalopy', 'gondola']));

  const taxonomy = wordNetTaxonomy();
  const [car, ...others] = ['car', 'automobile', 'truck', 'opinion', 'quickly'].map((word) =>
    taxonomy.lineage(wordNet().sensesOf(word)),
  );
  const [automobile, truck, opinion, quickly] = taxonomy.kinships(car, others);
  expect(automobile).toEqual({ lin: 1, jcn: 0, sharesSynset: true });
  expect(truck.lin).toBeGreaterThan(0.7);
  expect(opinion.lin).toBeLessThan(0.2);
  expect(quickly).toEqual({ lin: 0, jcn: 0, sharesSynset: false });
});

test('a count reaches each ancestor once, and verbs meet at a virtual root', () => {
  const nouns = [[], [0], [0], [1, 2]].map((parents) => ({ tag: 'NOUN', parents }));
  const verbs = [[], []].map((parents) => ({ tag: 'VERB', parents }));
  const taxonomy = new Taxonomy([...nouns, ...verbs], Float64Array.of(0, 2, 0, 2, 0, 2));
  expect(Array.from(taxonomy.contents, (content) => Math.exp(-content).toFixed(3))).toEqual(
    [1, 6 / 8, 4 / 8, 3 / 8, 1 / 4, 3 / 4, 1].map((share) => share.toFixed(3)),
  );
  const [{ lin, jcn }] = taxonomy.kinships(taxonomy.lineage([4]), [taxonomy.lineage([5])]);
  expect(lin).toBe(0);
  expect(jcn).toBeCloseTo(1 / Math.log(16 / 3));
});

test('one pass over the ancestors finds the best pair of senses', () => {
  const synsets = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(9)), { minLength: 2, maxLength: 12 });
  const senses = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(synsets, senses, senses, (drawn, ...words) => {
      const net = drawn.map(([a, b], i) => ({ tag: 'NOUN', parents: i === 0 ? [] : [a % i, b % i] }));
      const taxonomy = new Taxonomy(
        net,
        Float64Array.from(drawn, ([, , count]) => count),
      );
      const { contents } = taxonomy;
      const [first, second] = words.map((word) => word.map((sense) => sense % net.length));
      const above = (sense) => [sense, ...net[sense].parents.flatMap(above)];
      const pairs = first.flatMap((a) =>
        second.map((b) => {
          const shared =
            2 *
            Math.max(
              ...above(a)
                .filter((c) => above(b).includes(c))
                .map((c) => contents[c]),
            );
          return a === b
            ? { lin: 1, distance: 0 }
            : { lin: shared / (contents[a] + contents[b]), distance: contents[a] + contents[b] - shared };
        }),
      );
      const distance = Math.min(...pairs.map((pair) => pair.distance));
      const [kinship] = taxonomy.kinships(taxonomy.lineage(first), [taxonomy.lineage(second)]);
      expect(kinship.lin).toBeCloseTo(Math.max(...pairs.map(({ lin }) => lin)), 9);
      expect(kinship.jcn).toBeCloseTo(distance === 0 ? 0 : 1 / distance, 6);
    }),
  );
});
