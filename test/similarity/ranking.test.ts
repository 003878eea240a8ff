import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowAt } from '../../src/model/adjacency.js';
import { MEASURE_NAMES, WEIGHT_NAMES } from '../../src/settings/method.js';
import { NAMED_RATIOS } from '../../src/settings/reprocess.js';
import { PairScorer } from '../../src/similarity/PairScorer.js';
import { buildIndex } from '../../src/similarity/ranking/buildIndex.js';
import { rankLists } from '../../src/similarity/ranking/rankWords.js';
import { TopList } from '../../src/similarity/ranking/TopList.js';
import { fixedRatios, mixingFor } from '../../src/similarity/reprocessing.js';
import { fitModel } from '../../src/similarity/vectors/fitModel.js';
import { weighRows } from '../../src/similarity/vectors/weighRows.js';
import { expectNearest, isClose } from '../support/expectNearest.js';
import { naiveCounts, naiveQuery, naiveScore, naiveVectors } from '../support/naive.js';
import { sharedWork } from '../support/sharedWork.js';
import { anyBoundary, anyDocuments, anyWindow, countDocuments } from '../support/smallCorpus.js';

const work = sharedWork();

const anyCase = fc.record({
  documents: anyDocuments,
  window: anyWindow,
  boundary: anyBoundary,
  top: fc.constantFrom(1, 3, 8, 100),
  tileWords: fc.constantFrom(20, 1000),
  ratios: fc.constantFrom(...Object.values(NAMED_RATIOS), [0, 1], [1, 0, 3]),
});

async function prepare({ documents, window, boundary }, weight, measure) {
  const space = await countDocuments(documents, 3, boundary, work);
  const model = await fitModel({ views: [{ contexts: window, weight }], measure }, space.shape, space.blocks, work);
  const naive = naiveVectors(naiveCounts(documents, window, boundary), weight, measure);
  const part = await weighRows(model, space.shape, space.blocks, work);
  return { ...space, model, part, naive: space.vocabulary.texts.map((text) => naive.get(text)) };
}

describe.each(MEASURE_NAMES)('%s', (measure) => {
  const isDistance = measure === 'l1' || measure === 'l2';

  test.each(measure === 'lin' ? ['identity'] : WEIGHT_NAMES)(
    'over %s: FP, SP and pair scores match the naive twin',
    (weight) =>
      fc.assert(
        fc.asyncProperty(anyCase, async (chosen) => {
          const { top, ratios } = chosen;
          const { vocabulary, blocks, shape, model, part, naive } = await prepare(chosen, weight, measure);
          const index = await buildIndex([part], vocabulary, work.pool, chosen.tileWords);
          const scoresOf = (query) => naive.map((candidate) => naiveScore(measure, query, candidate));

          const first = await rankLists({ index, top }, work);
          first.forEach((list, word) =>
            expectNearest(list, scoresOf(naive[word]), { word, top, isDistance, vocabulary }),
          );

          const mixing = mixingFor(part, fixedRatios(ratios), first);
          const scorer = new PairScorer(model, shape, mixing);
          const weighedOf = scorer.weighing((word) => rowAt(blocks[0], word));
          for (const [word, list] of (await rankLists({ index, top, mixings: [mixing] }, work)).entries()) {
            const scores = scoresOf(
              naiveQuery(
                [word, ...first[word].ids].map((id) => naive[id]),
                ratios,
                weight,
                measure,
              ),
            );
            expectNearest(list, scores, { word, top, isDistance, vocabulary });
            expect(scorer.score(word, 0, weighedOf).score).toSatisfy((score) => isClose(score, scores[0]));
          }
        }),
        { numRuns: 3, seed: WEIGHT_NAMES.indexOf(weight) * 10 + MEASURE_NAMES.indexOf(measure) },
      ),
  );
});

test('a combination ranks by whole score rows, as the naive twin does', () =>
  fc.assert(
    fc.asyncProperty(anyCase, anyCase, async (one, other) => {
      const [a, b] = [await prepare(one, 'pmi', 'cosine'), await prepare(other, 'frequency', 'jaccard')];
      const ownIds = Int32Array.from(a.vocabulary.texts, (text) => b.vocabulary.texts.indexOf(text));
      const index = await buildIndex([a.part, { ...b.part, ownIds }], a.vocabulary, work.pool, one.tileWords);
      const combined = (x, y) =>
        ownIds[x] < 0 || ownIds[y] < 0
          ? 0
          : Math.log(1 + Math.max(0, naiveScore('cosine', a.naive[x], a.naive[y]))) *
            Math.log(1 + naiveScore('jaccard', b.naive[ownIds[x]], b.naive[ownIds[y]]));
      for (const [word, list] of (await rankLists({ index, top: one.top }, work)).entries()) {
        expectNearest(
          list,
          a.naive.map((_, y) => combined(word, y)),
          { word, top: one.top, vocabulary: a.vocabulary },
        );
      }
    }),
    { numRuns: 15 },
  ));

test.each(MEASURE_NAMES)(
  '%s: with many more words than buckets, a short list is the start of the whole one',
  async (measure) => {
    const [ids] = fc.sample(fc.array(fc.nat(29), { minLength: 6000, maxLength: 6000 }), 1);
    const sentence = ids.map((id, i) => `w${i % 2 ? id * ids[i - 1] : id}`);
    const window = { left: 1, right: 1, direction: true, position: true, decay: 'flat' };
    for (const weight of ['identity', 'pmi']) {
      const { part, vocabulary } = await prepare(
        { documents: [[[sentence]]], window, boundary: 'none' },
        weight,
        measure,
      );
      const index = await buildIndex([part], vocabulary, work.pool);
      const whole = await rankLists({ index, top: 1000 }, work);
      const short = await rankLists({ index, top: 7 }, work);
      expect(short.map(({ ids }) => ids.join())).toEqual(whole.map(({ ids }) => ids.slice(0, 7).join()));
    }
  },
);

test('a top list is the start of a full sort, ties included', () =>
  fc.assert(
    fc.property(
      fc.array(fc.nat(12), { maxLength: 300, size: 'max' }),
      fc.integer({ min: 1, max: 40 }),
      (keys, size) => {
        const tieRanks = Uint32Array.from(keys, (_, word) => (word * 7919) % 1009);
        const list = new TopList(size, tieRanks);
        keys.forEach((key, word) => list.offer(word, key));
        const sorted = [...keys.keys()].sort((a, b) => keys[b] - keys[a] || tieRanks[a] - tieRanks[b]);
        expect([...list.take(1).ids]).toEqual(sorted.slice(0, size));
      },
    ),
  ));
