import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowAt, rowCount } from '../../src/model/adjacency.js';
import { Cells } from '../../src/model/Cells.js';
import { RowPacker } from '../../src/model/RowPacker.js';
import { Projection } from '../../src/similarity/vectors/Projection.js';
import { naiveCounts, sum } from '../support/naive.js';
import { sharedWork } from '../support/sharedWork.js';
import { anyBoundary, anyDocuments, anyWindow, countDocuments } from '../support/smallCorpus.js';
import { THESIS_TABLE, THESIS_TEXT, THESIS_WORDS } from '../support/thesisExample.js';

const work = sharedWork();

async function countsOf(documents, window, boundary) {
  const { vocabulary, blocks, shape } = await countDocuments(
    documents,
    Math.max(window.left, window.right),
    boundary,
    work,
  );
  const projection = new Projection({ contexts: window, weight: 'frequency' }, shape);
  const rows = blocks.flatMap((block) => Array.from({ length: rowCount(block) }, (_, i) => rowAt(block, i)));
  const named = (row) => {
    const { features, counts, length } = projection.read([new Cells().read(row)], 0);
    const name = ({ relation, word }) => `${relation} ${vocabulary.texts[word]}`;
    return new Map(Array.from({ length }, (_, i) => [name(projection.describe(features[i])), counts[i]]));
  };
  return new Map(rows.map((row, word) => [vocabulary.texts[word], named(row)]));
}

test('every window counts what the naive twin counts', () =>
  fc.assert(
    fc.asyncProperty(anyDocuments, anyWindow, anyBoundary, async (documents, window, boundary) => {
      expect(await countsOf(documents, window, boundary)).toEqual(naiveCounts(documents, window, boundary));
    }),
  ));

test('there is one edge for each word and each word that follows it within the window', () =>
  fc.assert(
    fc.asyncProperty(anyDocuments, anyBoundary, async (documents, boundary) => {
      const following = naiveCounts(documents, { left: 0, right: 3, decay: 'flat' }, boundary);
      expect((await countDocuments(documents, 3, boundary, work)).edges).toBe(
        sum([...following.values()].map((row) => row.size)),
      );
    }),
    { numRuns: 20 },
  ));

test("the thesis's text gives its table 3.1, but for the table's own slips", async () => {
  const documents = [[THESIS_TEXT.split('. ').map((sentence) => sentence.split(' '))]];
  const window = { left: 1, right: 1, direction: false, position: false, decay: 'flat' };
  const counts = await countsOf(documents, window, 'none');
  const slips = { 'AA AC': 2, 'AC AA': 2, 'BB AB': 1, 'BB CC': 2, 'CC BB': 2 };
  expect(THESIS_WORDS.map((a) => THESIS_WORDS.map((b) => counts.get(a).get(` ${b}`) ?? 0))).toEqual(
    THESIS_WORDS.map((a, i) => THESIS_WORDS.map((b, j) => slips[`${a} ${b}`] ?? THESIS_TABLE[i][j])),
  );
  const sided = (await countsOf(documents, { ...window, direction: true }, 'none')).get('AA');
  expect([sided.get('left AB'), sided.get('right AB')]).toEqual([5, 6]);
});

test('a row keeps every slot, and counts beyond 32 bits', () => {
  const cell = fc.tuple(fc.nat(300), fc.nat(31), fc.integer({ min: 1, max: 2 ** 53 - 1 }));
  fc.assert(
    fc.property(fc.uniqueArray(cell, { selector: ([other, slot]) => 32 * other + slot }), (cells) => {
      const packer = new RowPacker(301, 32);
      for (const [other, slot, count] of cells) packer.add(other, slot, count);
      packer.endRow();
      const { others, slots, counts, length } = new Cells().read(rowAt(packer.takeBlock(0), 0));
      expect(Array.from({ length }, (_, i) => [others[i], slots[i], counts[i]])).toEqual(
        cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
      );
    }),
  );
});
