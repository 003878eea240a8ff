import fc from 'fast-check';
import { expect, test } from 'vitest';
import { combineScores } from '../../src/similarity/combination.js';
import { DEFAULT_METHOD } from '../../src/similarity/defaultMethod.js';
import { PairScorer } from '../../src/similarity/PairScorer.js';
import { buildIndex } from '../../src/similarity/ranking/buildIndex.js';
import { Ranker } from '../../src/similarity/ranking/Ranker.js';
import { rankFirst } from '../../src/similarity/ranking/rankFirst.js';
import { rankLists } from '../../src/similarity/ranking/rankWords.js';
import { wordTraits } from '../../src/similarity/refinement/wordTraits.js';
import { fixedRatios, mixingFor } from '../../src/similarity/reprocessing.js';
import { rowFinder } from '../../src/similarity/vectors/Families.js';
import { fitModel } from '../../src/similarity/vectors/fitModel.js';
import { weighRows } from '../../src/similarity/vectors/weighRows.js';
import { listsIn } from '../../src/model/neighbours.js';
import { kthLargest } from '../../src/support/kthLargest.js';
import { expectNearest, isClose } from '../support/expectNearest.js';
import { naiveCounts, naiveScore, naiveVectors } from '../support/naive.js';
import { naiveDefault } from '../support/naiveDefault.js';
import { sharedWork } from '../support/sharedWork.js';
import { anyDocuments, countDocuments } from '../support/smallCorpus.js';

const work = sharedWork();
const stemOf = (text) => text.replace(/(?<=\d)\d$/, '');

// Limits low enough to bite on a few dozen words.
const METHOD = {
  ...DEFAULT_METHOD,
  views: DEFAULT_METHOD.views.map((view) => ({ ...view, keepPerWord: 12, keepPerFeature: 6 })),
  refinement: {
    ...DEFAULT_METHOD.refinement,
    hubDepth: 4,
    usage: { ...DEFAULT_METHOD.refinement.usage, contextWords: 9 },
  },
};

function traitsOf(vocabulary, stemmer) {
  const ids = Uint32Array.from(vocabulary.texts.keys());
  return wordTraits(vocabulary, METHOD.refinement, stemmer, { firsts: ids, lasts: ids });
}

test("the default method's lists, reprocessing, pair scores and combinations match its naive twin", () =>
  fc.assert(
    fc.asyncProperty(anyDocuments, fc.constantFrom(20, 1000), async (documents, tileWords) => {
      const { vocabulary, shape, blocks } = await countDocuments(documents, 4, 'sentence', work, true);
      const { texts } = vocabulary;
      const model = await fitModel(METHOD, shape, blocks, work, traitsOf(vocabulary, stemOf));
      const naive = naiveDefault(documents, vocabulary, METHOD, stemOf);
      const top = 8;
      const check = (lists, scoreOf) =>
        lists.forEach((list, word) =>
          expectNearest(
            list,
            texts.map((_, other) => scoreOf(word, other)),
            { word, top, vocabulary },
          ),
        );

      const first = [];
      const index = await buildIndex([await weighRows(model, shape, blocks, work)], vocabulary, work.pool, tileWords);
      for await (const block of rankFirst(index, model, top, work)) first.push(...listsIn(block));
      check(first, (a, b) => naive([a], [1], b));

      const part = await weighRows(model, shape, blocks, work);
      const mixing = mixingFor(part, fixedRatios([1, 0.5]), first);
      const mixed = (a, b) => naive([a, ...first[a].ids.slice(0, 1)], [1, 0.5], b);
      check(
        await rankLists({ index: await buildIndex([part], vocabulary, work.pool), mixings: [mixing], top }, work),
        mixed,
      );

      const scorer = new PairScorer(model, shape, mixing);
      const weighedOf = scorer.weighing(rowFinder(blocks));
      for (let word = 1; word < texts.length; word++) {
        expect(scorer.score(word, word - 1, weighedOf).score).toSatisfy((score) =>
          isClose(score, mixed(word, word - 1)),
        );
      }

      const [{ contexts }] = METHOD.views;
      const plainModel = await fitModel(
        { views: [{ contexts, weight: 'frequency' }], measure: 'dice' },
        shape,
        blocks,
        work,
      );
      const plain = naiveVectors(naiveCounts(documents, contexts, 'sentence'), 'frequency', 'dice');
      const both = await buildIndex(
        [await weighRows(plainModel, shape, blocks, work), part],
        vocabulary,
        work.pool,
        tileWords,
      );
      check(await rankLists({ index: both, top }, work), (a, b) =>
        combineScores(naiveScore('dice', plain.get(texts[a]), plain.get(texts[b])), naive([a], [1], b)),
      );
    }),
    { numRuns: 12 },
  ));

async function indexOfFamilies(words, tokens) {
  const ids = fc.sample(fc.nat(words - 1), { numRuns: tokens, unbiased: true });
  const space = await countDocuments([[[ids.map((id) => `w${id + 100}`)]]], 4, 'sentence', work, true);
  const { vocabulary, shape, blocks } = space;
  const threeOfAKind = (text) => String(Math.floor(text.slice(1) / 3));
  const model = await fitModel(METHOD, shape, blocks, work, traitsOf(vocabulary, threeOfAKind));
  return { model, index: await buildIndex([await weighRows(model, shape, blocks, work)], vocabulary, work.pool) };
}

test('lists that are finished in the place of their shortlists are those made directly', async () => {
  const { model, index } = await indexOfFamilies(1200, 14_400);
  const blocks = [];
  for await (const block of rankFirst(index, model, 8, work)) blocks.push(block);
  const plainly = ({ ids, scores }) => [...ids, ...scores];
  expect(blocks.flatMap(listsIn).map(plainly)).toEqual((await rankLists({ index, top: 8 }, work)).map(plainly));
});

test('a family that shares its work gets the lists that its words get one by one', async () => {
  const { index } = await indexOfFamilies(400, 5000);
  expect(index.blocks[0].tiles[0].wide.values).toHaveLength(0);
  const words = [...index.blocks[0].words];
  const oneByOne = words.map((word) => new Ranker(index, [], 8, 0).rank([word])[0]);
  expect(await rankLists({ index, top: 8, words }, work)).toEqual(oneByOne);
});

test('the k-th largest is what sorting gives', () =>
  fc.assert(
    fc.property(fc.array(fc.nat(20), { minLength: 1, maxLength: 80, size: 'max' }), fc.nat(), (values, pick) => {
      const k = 1 + (pick % values.length);
      expect(kthLargest(Float32Array.from(values), k)).toBe(values.toSorted((a, b) => b - a)[k - 1]);
    }),
  ));
