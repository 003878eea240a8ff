import { expect, test } from 'vitest';
import { openNetwork } from '../../src/service/catalog/chooseNetwork.js';
import { tickets } from '../export/samples.js';
import { exported, openGraph } from '../support/openGraph.js';
import { serveBuilt } from '../support/openServer.js';
import { describeEachStore, scratchFolder, uniqueNetwork } from '../support/stores.js';

const ONE_THREAD = { threads: 1 };
const decide = (verdict, from, to, twoWay) => ({ verdict, from, to, twoWay });
const found = async (graph, query) =>
  (await graph.expand(query)).terms.flatMap(({ alternatives }) => alternatives.map(({ text }) => text)).sort();

async function built(options) {
  const location = { ...options, network: uniqueNetwork() };
  const graph = await openGraph(location);
  await graph.build(tickets(), {}, ONE_THREAD);
  return { graph, location };
}

describeEachStore('review', (storeOptions) => {
  test('decisions outlast a rebuild that renames a word, a prune and a copy', async () => {
    const { graph } = await built(await storeOptions());
    expect(await found(graph, 'couch')).toEqual(['sofa', 'sofas']);
    await graph.review([decide('reject', 'Sofa', 'couch'), decide('accept', 'gb', 'Great Britain', false)]);
    const more = ['Two sofas came.', 'Both sofas broke.', 'A virtual private network (VPN) helps.'];
    await graph.build(tickets(more), {}, ONE_THREAD);
    expect((await graph.similar('sofa')).word.text).toBe('sofas');

    const { added, removed, before, after } = await graph.diff();
    expect([before, after, added.map(({ from }) => from), removed]).toEqual(['r1', 'r2', ['vpn'], []]);
    expect((await graph.diff('r2', 'r1')).removed).toEqual(added);

    await graph.prune({ keep: 1 });
    const copy = await openGraph({ data: scratchFolder() });
    await graph.copyTo(copy);
    for (const each of [graph, copy]) {
      expect(await found(each, 'couch GB great britain')).toEqual(['great britain']);
      expect(await exported(each, { format: 'solr' })).not.toContain('couch');
    }
    expect(await graph.review([decide('clear', 'couch', 'sofas')])).toMatchObject({ cleared: 1, total: 1 });
    expect(await found(graph, 'couch')).toEqual(['sofa', 'sofas']);
  });

  test('writers at the same time lose nothing, and leave nothing behind', async () => {
    const { graph, location } = await built(await storeOptions());
    const writers = [graph, await openGraph(location)];
    const thousand = (n) => Array.from({ length: 1000 }, (_, i) => decide('accept', `a${n}x${i}`, `b${n}x${i}`));
    await Promise.all([0, 1, 2, 3].map((n) => writers[n % 2].review(thousand(n))));
    expect(await graph.rules({ status: 'accepted' })).toHaveLength(4000);

    const network = await openNetwork(location);
    const blobs = async () => (await network.store.listBlobs(network.name)).map(({ name }) => name);
    expect((await blobs()).filter((name) => name === 'decisions')).toHaveLength(1);
    expect(JSON.stringify(await network.catalog()).length).toBeLessThan(5000);
    await graph.deleteNetwork();
    expect(await blobs()).toEqual([]);
    await network.store.close();
  });

  test('GraphQL lists, reviews, expands and exports', async () => {
    const { admin, post, graph } = await serveBuilt(await storeOptions(), tickets(), {});
    const slips = '{ rules(first: 1, where: { kind: MISSPELLING }) { total rules { from to twoWay kind status } } }';
    expect((await admin(slips)).rules).toEqual({
      total: 2,
      rules: [{ from: 'recieve', to: 'receive', twoWay: false, kind: 'MISSPELLING', status: 'PROPOSED' }],
    });
    const review = `mutation { review(decisions: [{ from: "receive", to: "recieve", verdict: ACCEPT }],
      csv: "decision,from,to\\nreject,atm,automated teller machine") { accepted rejected total } }`;
    expect((await post(review)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
    expect((await admin(review)).review).toEqual({ accepted: 1, rejected: 1, total: 2 });

    expect(await found(graph, 'receive')).not.toContain('recieve');

    const { expand, synonymFile, ruleChanges } = await admin(`{
      expand(text: "recieve ATM") { terms { alternatives { text weight kind } } }
      synonymFile(format: MEILISEARCH) { text notes }
      ruleChanges(before: "r1") { after added { total } }
    }`);
    const meant = { text: 'receive', weight: 1, kind: 'MISSPELLING' };
    expect(expand.terms.flatMap(({ alternatives }) => alternatives)).toEqual([meant]);
    expect(synonymFile.text).toBe(await exported(graph, { format: 'meilisearch' }));
    expect(synonymFile.notes).toEqual([expect.stringContaining('"international bank account number"')]);
    expect(ruleChanges).toEqual({ after: 'r1', added: { total: 0 } });
  });
});

test('a rejected pair is in no file, though it is only a form of a rule', async () => {
  const graph = await openGraph({ data: scratchFolder() });
  await graph.build(tickets(['My automated teller machine (ATM) broke.', 'Automated teller machines (ATM) fail.']));
  expect(await found(graph, 'atm')).toEqual(['automated teller machine', 'automated teller machines']);
  await graph.review([decide('reject', 'automated teller machines', 'ATM')]);
  expect(await found(graph, 'atm')).toEqual(['automated teller machine']);
  expect(await exported(graph, { format: 'solr' })).not.toContain('machines');
});

test('a sheet goes out and comes back, and a bad review changes nothing', async () => {
  const { graph } = await built({ data: scratchFolder() });
  const text = (await exported(graph, { format: 'csv' })).replace(',recieve,', 'reject,recieve,');
  expect(await graph.review({ name: 'a.csv', text })).toEqual({ accepted: 0, rejected: 1, cleared: 0, total: 1 });
  expect(await exported(graph, { format: 'csv', status: 'all' })).toBe(text);

  const good = decide('accept', 'fee', 'charge');
  await expect(graph.review([good, decide('reject', 'charge', 'fee')])).rejects.toThrow('both accepted and rejected');
  await expect(graph.review([good, decide('accept', 'Fee', 'fee')])).rejects.toThrow('the same term');
  await expect(graph.review([good, decide('accept', 'and', '&')])).rejects.toThrow('with a letter or digit');
  expect(await graph.rules({ status: 'accepted' })).toEqual([]);

  await graph.review([decide('accept', 'fee', 'extra\ncharge', false), decide('accept', 'extra charge', 'fee', false)]);
  expect(await found(graph, 'fee extra charge')).toEqual(['extra charge', 'fee']);
  await expect(graph.diff()).rejects.toThrow('no run before r1');
  await expect(exported(graph, { format: 'solr', status: 'all' })).rejects.toThrow('includes rejected rules');
  await expect(exported(graph, { minConfidence: 0.7 })).rejects.toThrow('--min-confidence does not apply');
});
