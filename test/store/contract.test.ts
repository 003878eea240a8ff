import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { EmbeddedStore } from '../../src/store/embedded/EmbeddedStore.js';
import { openNeo4jStore } from '../../src/store/neo4j/openNeo4jStore.js';
import { describeEachStore, uniqueNetwork } from '../support/stores.js';
import {
  hex,
  idsOf,
  listsOf,
  neighbourBlocks,
  numberedWords,
  record,
  ringLists,
  rowBlocks,
  rowsOf,
  vocabularyOf,
  writeRing,
} from './samples.js';

const AWKWARD_WORDS = [
  ...['run/NOUN', 'run/VERB', '__proto__', 'constructor', `'"}) DETACH DELETE n //`, '<script>', '$id', 'a\0b'],
  ...['é', 'e\u0301', '😀', '\ud800', '\ud801', `${'語'.repeat(5000)}a`, `${'語'.repeat(5000)}b`],
];

const spaces = fc
  .record({
    words: fc.shuffledSubarray(AWKWARD_WORDS, { minLength: 3 }),
    phrases: fc.nat(2),
    distances: fc.nat(13),
    relations: fc.subarray(['subject', 'object', "it's"]),
    links: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.constantFrom(1, 2, 127, 128, 2 ** 24 + 1, 2 ** 40)), {
      size: 'medium',
    }),
  })
  .filter(({ distances, relations }) => distances + relations.length > 0)
  .map(({ words, phrases, distances, relations, links }) => ({
    vocabulary: vocabularyOf(words, words.length - phrases),
    kinds: { distances, relations },
    links: links.map(([a, b, kind, count]) => [
      a % words.length,
      b % words.length,
      kind % (distances + relations.length),
      count,
    ]),
  }));

describeEachStore('the store contract', (storeOptions) => {
  let store, other, network;

  beforeAll(async () => {
    const { data, neo4j } = await storeOptions();
    const open = () => (neo4j ? openNeo4jStore({ data, ...neo4j }) : new EmbeddedStore(data));
    [store, other] = await Promise.all([open(), open()]);
  });
  beforeEach(() => void (network = uniqueNetwork()));
  afterAll(() => Promise.all([store.close(), other.close()]));

  test('a catalog changes only from the version before', async () => {
    expect(await store.readCatalog(network)).toBeUndefined();
    expect(await store.swapCatalog(network, record(2))).toBe(false);
    expect(await store.swapCatalog(network, record(1))).toBe(true);
    expect(await store.swapCatalog(network, record(1))).toBe(false);
    expect(await store.swapCatalog(network, record(3))).toBe(false);
    expect(await other.readCatalog(network)).toEqual(record(1));
    expect(await store.swapCatalog(network, record(2, 'r1', '{"é😀":"\\"}'))).toBe(true);
    expect(await other.readCatalog(network)).toEqual(record(2, 'r1', '{"é😀":"\\"}'));
  });

  test('of many writers of one version, exactly one wins', async () => {
    for (const version of [1, 2, 3]) {
      const rivals = [store, other, store, other, store, other];
      const wins = await Promise.all(
        rivals.map((rival, i) => rival.swapCatalog(network, record(version, null, `${i}`))),
      );
      expect(wins.filter(Boolean)).toHaveLength(1);
      expect((await store.readCatalog(network)).text).toBe(`${wins.indexOf(true)}`);
    }
  });

  test('networks are listed in order, from their first catalog until they are dropped', async () => {
    const listed = async () => (await other.listNetworks()).filter((name) => name.startsWith(network));
    await writeRing(store, `${network}-c`, 'r1', ['a', 'b']);
    for (const name of ['b', 'a']) await store.swapCatalog(`${network}-${name}`, record(1));
    expect(await listed()).toEqual([`${network}-a`, `${network}-b`]);
    await store.dropNetwork(`${network}-a`);
    await store.dropNetwork(`${network}-a`);
    expect(await listed()).toEqual([`${network}-b`]);
    expect(await store.swapCatalog(`${network}-a`, record(1))).toBe(true);
  });

  test.each([0, 1, 3 << 19, (5 << 20) + 1])('a blob of %i bytes comes back whole', async (size) => {
    const bytes = new Uint8Array(new SharedArrayBuffer(size + 6), 3, size);
    for (let i = 0; i < size; i++) bytes[i] = i % 251;
    await store.writeBlob({ network, id: 'c1' }, 'segment', bytes);
    expect(Buffer.compare(await other.readBlob({ network, id: 'c1' }, 'segment'), bytes)).toBe(0);
    expect(await store.readBlob({ network, id: 'c1' }, 'seg')).toBeUndefined();
    expect(await store.readBlob({ network, id: 'c10' }, 'segment')).toBeUndefined();
  });

  test('rows come back byte for byte, all together or a few at a time', async () => {
    let number = 0;
    await fc.assert(
      fc.asyncProperty(spaces, fc.array(fc.nat()), async ({ links, ...shape }, picks) => {
        const space = { network, id: `s${++number}`, ...shape };
        const blocks = rowBlocks(space, links);
        const rows = await rowsOf(blocks);
        await store.writeAdjacency(space, blocks);
        expect(await rowsOf(other.pullAdjacency(space))).toEqual(rows);
        const words = picks.map((pick) => pick % rows.length);
        expect((await other.readRows(space, words)).map(hex)).toEqual(words.map((word) => rows[word]));
      }),
      { numRuns: 30 },
    );
  });

  test('neighbours keep their order and exact scores, to any depth', async () => {
    const list = fc.uniqueArray(fc.tuple(fc.nat(6), fc.double({ noNaN: true })), { selector: ([id]) => id });
    let number = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(list, { minLength: 7, maxLength: 7 }),
        fc.array(fc.nat(6)),
        fc.nat(8),
        async (lists, words, depth) => {
          const run = { network, id: `r${++number}`, vocabulary: vocabularyOf(AWKWARD_WORDS.slice(0, 7)) };
          await store.writeNeighbours(run, neighbourBlocks(lists));
          expect(await listsOf(other, run)).toEqual(lists);
          expect(await listsOf(other, run, words, depth)).toEqual(words.map((word) => lists[word].slice(0, depth)));
        },
      ),
      { numRuns: 15 },
    );
  });

  test('a space and a run of many batches, with a hub, can be written at once and dropped at once', async () => {
    const vocabulary = vocabularyOf(numberedWords(21_000));
    const space = { network, id: 's1', vocabulary, kinds: { distances: 2, relations: [] } };
    const run = { network, id: 'r1', vocabulary };
    const blocks = rowBlocks(
      space,
      idsOf(space).flatMap((word) => [
        [0, word, word % 2, 1 + word],
        [word, (word * 7) % 21_000, 1, 1],
      ]),
      500,
    );
    const lists = ringLists(21_000, 2);
    await Promise.all([store.writeAdjacency(space, blocks), other.writeNeighbours(run, neighbourBlocks(lists, 500))]);
    expect(await rowsOf(other.pullAdjacency(space))).toEqual(await rowsOf(blocks));
    expect(await listsOf(store, run)).toEqual(lists);
    await Promise.all([store.drop(space), other.drop(space), other.drop(run)]);
    await expect(listsOf(store, run, [5])).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(rowsOf(store.pullAdjacency(space))).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('the first neighbours are found however the edges were put into batches', async () => {
    const run = { network, id: 'r1', vocabulary: vocabularyOf(numberedWords(900)) };
    const lists = ringLists(900, 70);
    await store.writeNeighbours(run, neighbourBlocks(lists, 100));
    for (const depth of [3, 10, 11])
      expect(await listsOf(other, run, idsOf(run), depth)).toEqual(lists.map((list) => list.slice(0, depth)));
  });

  test('dropping an owner leaves other owners and networks whole', async () => {
    const doomed = await writeRing(store, network, 'r1', ['a', 'b', 'c']);
    const kept = [
      await writeRing(store, network, 'r10', ['c', 'd', 'a']),
      await writeRing(store, `${network}2`, 'r1', ['a', 'b', 'c']),
    ];
    for (const owner of [doomed, ...kept]) await store.writeBlob(owner, 'model', Uint8Array.of(7));
    await store.drop(doomed);
    await store.drop(doomed);
    expect(await store.readBlob(doomed, 'model')).toBeUndefined();
    await expect(listsOf(store, doomed)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    for (const run of kept) {
      expect(await listsOf(store, run)).toEqual(ringLists(3, 1));
      expect(hex(await store.readBlob(run, 'model'))).toBe('07');
    }
  });

  test('a write passes on the failure of its source, and can be dropped and done again', async () => {
    const run = { network, id: 'r1', vocabulary: vocabularyOf(numberedWords(500)) };
    const lists = ringLists(500, 50);
    async function* failing() {
      yield* neighbourBlocks(lists).slice(0, -1);
      throw new Error('The kernel failed.');
    }
    await expect(store.writeNeighbours(run, failing())).rejects.toThrow('The kernel failed.');
    await store.drop(run);
    await store.writeNeighbours(run, neighbourBlocks(lists));
    expect(await listsOf(store, run)).toEqual(lists);
  });
});
