// One fault of each kind. bench/faults.ts injects many, at random moments.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Draft, emptyTrash } from '../../src/service/catalog/Draft.js';
import { BoltRelay } from '../store/BoltRelay.js';
import { exported, openGraph } from '../support/openGraph.js';
import { ADMIN_TOKEN, openServer, serveBuilt, spawnServer, TOY, TOY_SETTINGS } from '../support/openServer.js';
import { runCli } from '../support/runCli.js';
import { describeEachStore, describeNeo4j, neo4jLogin, scratchFolder, uniqueNetwork } from '../support/stores.js';
import { speechTokens } from '../support/texts.js';

const BUILD =
  'mutation($documents: [DocumentInput!], $input: BuildInput) { build(documents: $documents, input: $input) { id } }';
const SPEECHES = { documents: [{ name: 'speeches.txt', text: speechTokens(4) }], input: { ...TOY_SETTINGS, top: 10 } };
const TOYS = { documents: TOY, input: TOY_SETTINGS };
const CAT = '{ word(text: "cat") { run { id } similar { score word { text } } } }';
const USE_RUN = 'mutation { useRun(id: "r1") { id } }';
const PATIENCE = { timeout: 100_000, interval: 5 };

async function builtGraph(options) {
  const location = { ...options, network: uniqueNetwork() };
  const graph = await openGraph(location);
  await graph.build(TOY, TOY_SETTINGS, { threads: 1 });
  return { graph, location };
}

/** Waits until a build has stored its text and begun on its counts, and gives its process. */
async function writerInMidBuild({ network }) {
  const writing = async () => (await network.catalog()).drafts.find(({ ids }) => ids.length > 1);
  return (await vi.waitUntil(writing, PATIENCE)).pid;
}

function expectNoLeftovers({ network }) {
  return vi.waitFor(async () => {
    const { items, drafts, trash } = await network.catalog();
    const owners = new Set((await network.store.listBlobs(network.name)).map(({ owner }) => owner));
    expect({ drafts, trash, owners }).toEqual({ drafts: [], trash: [], owners: new Set(items.map(({ id }) => id)) });
  }, PATIENCE);
}

describeEachStore('faults', (storeOptions) => {
  test('a killed job fails alone, is cleared away, and can be run again', async () => {
    const { start, poll, runJob, ask, graph } = await serveBuilt(await storeOptions());
    const before = await exported(graph);
    const id = await start(BUILD, SPEECHES);
    process.kill(await writerInMidBuild(graph), 'SIGKILL');
    expect(await poll(id)).toMatchObject({ state: 'FAILED', error: { message: expect.stringMatching(/SIGKILL/) } });
    expect((await ask(CAT)).word.run.id).toBe('r1');
    await expectNoLeftovers(graph);
    expect(await exported(graph)).toBe(before);
    expect((await runJob(BUILD, TOYS)).state).toBe('SUCCEEDED');
    expect(await exported(graph)).toBe(before);
  });

  test('the next server reports and clears the job of a killed one', async () => {
    const { graph, location } = await builtGraph(await storeOptions());
    const first = await spawnServer(['serve', '--threads', '1'], location);
    const before = await first.ask(CAT);
    const id = await first.start(BUILD, SPEECHES);
    await writerInMidBuild(graph);
    first.child.kill('SIGKILL');
    const second = await openServer(location);
    expect(await second.poll(id)).toMatchObject({ state: 'FAILED', error: { code: 'INTERRUPTED' } });
    await expectNoLeftovers(graph);
    expect(await second.ask(CAT)).toEqual(before);
  });

  test('writers in two processes both publish whole runs', async () => {
    const { start, poll, graph } = await serveBuilt(await storeOptions());
    const before = await exported(graph);
    const id = await start(BUILD, SPEECHES);
    await writerInMidBuild(graph);
    const { run } = await graph.build(TOY, TOY_SETTINGS, { threads: 1 });
    const job = await poll(id, 'run { id }');
    expect(await exported(graph, { run: run.id })).toBe(before);
    const alone = await openGraph({ data: scratchFolder() });
    await alone.build(SPEECHES.documents, SPEECHES.input, { threads: 1 });
    expect(await exported(graph, { run: job.run.id })).toBe(await exported(alone));
  });

  test('a writer that lost its lease publishes nothing, and clears what it wrote since', async () => {
    const { graph } = await builtGraph(await storeOptions());
    const { network } = graph;
    const stalled = Draft.run(network, ['r1'], async (draft) => {
      const published = await draft.begin('corpus', []);
      await expect(graph.deleteNetwork()).rejects.toThrow(/work on it is in progress/);
      await network.update(({ drafts }) => (drafts[0].leaseEnd = 0));
      await emptyTrash(network);
      await network.save(published.id, 'late', 'text');
      await draft.publish([{ ...published, kind: 'corpus', segments: [] }]);
    });
    await expect(stalled).rejects.toThrow(/stalled/);
    await expectNoLeftovers(graph);
    expect((await network.catalog()).items).toHaveLength(3);
  });

  test('a request sees one run while the current one changes, and every server sees the change', async () => {
    const { ask, graph, location } = await serveBuilt(await storeOptions());
    const other = await openServer(location);
    await graph.reprocess({ ratios: 'M2' }, { threads: 1 });
    const before = await ask(CAT);
    const { store } = graph.network;
    const read = Object.getPrototypeOf(store).readNeighbours;
    vi.spyOn(Object.getPrototypeOf(store), 'readNeighbours').mockImplementationOnce(async function (...args) {
      await graph.use('r2');
      await vi.waitUntil(async () => (await ask('{ run { id } }')).run.id === 'r2', PATIENCE);
      return read.apply(this, args);
    });
    const { word } = await ask('{ word(text: "dog") { similar(first: 1) { word { run { id current } } } } }');
    expect(word.similar[0].word.run).toEqual({ id: 'r1', current: true });
    expect(await ask(CAT)).not.toEqual(before);
    expect(await other.ask(CAT)).toEqual(await ask(CAT));
  });
});

test('a job that runs out of memory fails alone', async () => {
  const { runJob, ask, admin } = await serveBuilt({ data: scratchFolder() });
  // A first write starts the server's own writer, which is not to run out.
  await admin(USE_RUN);
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=4');
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await runJob(BUILD, SPEECHES)).error.message).toMatch(/out of memory/);
  expect((await ask(CAT)).word.similar).not.toEqual([]);
});

describe.skipIf(process.platform === 'win32')('a full disk', () => {
  async function serveWithLimit(limitFor) {
    const { graph, location } = await builtGraph({ data: scratchFolder() });
    const blocks = limitFor(statSync(join(location.data, 'store.lmdb')).size) >> 9;
    const wrapper = ['sh', '-c', `ulimit -f ${blocks} && exec "$@"`, 'sh'];
    return { graph, ...(await spawnServer(['serve', '--threads', '1'], location, { wrapper })) };
  }

  test('fails a job alone', async () => {
    const { graph, runJob, ask } = await serveWithLimit((bytes) => bytes + 200_000);
    const before = await ask(CAT);
    expect((await runJob(BUILD, SPEECHES)).error.message).toMatch(/^Cannot write to the data folder/);
    await expectNoLeftovers(graph);
    expect(await ask(CAT)).toEqual(before);
  });

  test("fails the server's own write, and its log stays JSON", async () => {
    // lmdb prints its own message only when a write fails from the first byte.
    const { post, output } = await serveWithLimit(() => 8192);
    expect((await post(USE_RUN, {}, ADMIN_TOKEN)).errors[0].extensions.code).toBe('STORE_UNAVAILABLE');
    await vi.waitFor(() => expect(output.stderr).toContain('Cannot write'));
    expect(output.stderr.trim().split('\n').map(JSON.parse)).toContainEqual(expect.objectContaining({ level: 'warn' }));
  });
});

test('a store of a newer format is refused', async () => {
  const { graph, location } = await builtGraph({ data: scratchFolder() });
  await graph.network.update((catalog) => catalog.format++);
  const { code, stderr } = await runCli(['similar', 'cat', '--data', location.data]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/is stored in format \d+.*upgrade Lexigraph\.\n$/)]);
});

describeNeo4j('an outage of Neo4j', () => {
  test('fails the job in mid-write, and the server recovers by itself', async () => {
    const neo4j = await neo4jLogin();
    const { graph, location } = await builtGraph({ data: scratchFolder(), neo4j });
    const relay = await BoltRelay.to(neo4j.uri);
    onTestFinished(() => relay.close());
    const { url, ask, post, start, poll } = await openServer({ ...location, neo4j: { ...neo4j, uri: relay.uri } });
    const statuses = () => Promise.all(['health', 'ready'].map(async (path) => (await fetch(`${url}/${path}`)).status));
    const before = await ask(CAT);
    const id = await start(BUILD, SPEECHES);
    await writerInMidBuild(graph);
    relay.goDown();
    expect((await poll(id)).error).toEqual({
      code: 'STORE_UNAVAILABLE',
      message: expect.stringMatching(/^Neo4j cannot be reached/),
    });
    expect(await statuses()).toEqual([200, 503]);
    expect((await post(CAT)).errors[0].extensions.code).toBe('STORE_UNAVAILABLE');

    relay.down = false;
    await expectNoLeftovers(graph);
    await vi.waitFor(async () => expect(await statuses()).toEqual([200, 200]), PATIENCE);
    expect(await ask(CAT)).toEqual(before);
    expect((await (await openServer(location)).poll(id)).error.code).toBe('STORE_UNAVAILABLE');
  });
});
