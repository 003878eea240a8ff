import { getIntrospectionQuery } from 'graphql';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { clientMessage } from '../../src/api/errors.js';
import { RateLimiter } from '../../src/api/guards/RateLimiter.js';
import { Lexigraph, serve } from '../../src/index.js';
import { Network } from '../../src/service/catalog/Network.js';
import { SpaceReader } from '../../src/service/readers/SpaceReader.js';
import { ADMIN_TOKEN, openServer, serveBuilt, TOY, TOY_SETTINGS } from '../support/openServer.js';
import { scratchFolder } from '../support/stores.js';

const data = scratchFolder();
const outcome = ({ status, errors }) => [status, errors?.[0].extensions.code];
const OK = [200, undefined];
const COSTLY = '{ vocabulary(first: 1000) { words { similar(first: 50) { rank } } } }';
const aliased = (count, field) => `{ ${Array.from({ length: count }, (_, i) => `a${i}: ${field}`).join(' ')} }`;

beforeAll(async () => {
  const graph = await Lexigraph.open({ data });
  await graph.build(TOY, TOY_SETTINGS, { threads: 1 });
  await graph.close();
});

afterEach(() => vi.restoreAllMocks());

/** Unlike `fetch`, this can send any Host and Origin. */
function send(url, headers, { method = 'POST', body = '{"query":"{version}"}' } = {}) {
  return new Promise((resolve, reject) => {
    const options = { method, headers: { 'content-type': 'application/json', ...headers } };
    request(`${url}/graphql`, options, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end(method === 'POST' ? body : undefined);
  });
}

test('cost counts literals, variables, defaults and fragments alike', async () => {
  const { post } = await openServer({ data });
  const nested = (n) => `word(text: "cat") { similar(first: ${n}) { word { similar(first: ${n}) { rank } } } }`;
  const withVariable = `query($n: Int!) { ${nested('$n')} }`;
  expect(outcome(await post(withVariable, { n: 100 }))).toEqual(OK);
  for (const [query, variables] of [
    [`{ ${nested(1000)} }`],
    [withVariable, { n: 1000 }],
    [`query($n: Int = 1000) { ${nested('$n')} }`],
    [`{ ...F } fragment F on Query { ${nested(1000)} }`],
    [`{ a: ${nested(1000)} b: vocabulary(first: -2000000000) { total } }`],
    ['query($all: [String!]!) { words(texts: $all) { similar { rank } } }', { all: Array(50_000).fill('a') }],
  ]) {
    expect(outcome(await post(query, variables)), query).toEqual([400, 'TOO_COSTLY']);
  }
  expect(outcome(await post(withVariable, { n: 'many' }))).toEqual([400, 'BAD_USER_INPUT']);
  expect(outcome(await post('{ word(text: "cat") { similar(first: -1) { rank } } }'))).toEqual([200, 'BAD_SETTING']);
});

test('depth and length are limited, and ordinary use passes', async () => {
  const { post } = await openServer({ data });
  const deep = (n) => `${'similar(first: 1) { word { '.repeat(n)} text ${'} }'.repeat(n)}`;
  expect(outcome(await post(`{ word(text: "cat") { ${deep(5)} } }`))).toEqual(OK);
  const hidden = `{ word(text: "cat") { ...Deep } } fragment Deep on Word { ${deep(6)} }`;
  expect(outcome(await post(hidden))).toEqual([400, 'TOO_DEEP']);
  expect(outcome(await post(`{ ${'version '.repeat(5000)} }`))).toEqual([400, 'GRAPHQL_PARSE_FAILED']);
  expect(outcome(await post(getIntrospectionQuery()))).toEqual(OK);
  const many = 'query($all: [String!]!) { words(texts: $all) { text similar { score word { text } } } }';
  expect(outcome(await post(many, { all: Array(1000).fill('cat') }))).toEqual(OK);
});

test('only the admin may send a large body', async () => {
  const { post, url } = await openServer({ data, maxUpload: 2 });
  const padded = (megabytes, token) => post('{ version }', { padding: 'x'.repeat(megabytes * 2 ** 20) }, token);
  expect(outcome(await padded(1))).toEqual([413, 'TOO_LARGE']);
  expect(outcome(await padded(1, ADMIN_TOKEN))).toEqual(OK);
  expect(outcome(await padded(2, ADMIN_TOKEN))).toEqual([413, 'TOO_LARGE']);
  expect(await send(url, {}, { body: '{"query":' })).toMatchObject({
    status: 400,
    body: expect.stringContaining('not JSON'),
  });
  const deeplyNested = `{"query":"{version}","variables":{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`;
  expect((await send(url, {}, { body: deeplyNested })).status).toBeLessThan(500);
});

test('each address has a rate, against which a costly request counts for more', async () => {
  const limiter = new RateLimiter(10);
  const admitted = (address, now) => Array.from({ length: 50 }).filter(() => limiter.admits(address, now)).length;
  expect([admitted('a', 0), admitted('b', 0), admitted('a', 500), admitted('a', 60_000)]).toEqual([20, 20, 5, 20]);

  for (const query of [COSTLY, aliased(20, 'word(text: "yak") { known }')]) {
    const { post } = await openServer({ data, maxRate: 1 });
    expect(outcome(await post(query))).toEqual(OK);
    expect(outcome(await post('{ version }'))).toEqual([429, 'RATE_LIMITED']);
  }
});

test('a forwarded address counts only as far as there are proxies', async () => {
  const statuses = async (proxies) => {
    const { url } = await openServer({ data, maxRate: 1, proxies });
    const body = JSON.stringify({ query: COSTLY });
    const from = async (addresses) => (await send(url, { 'x-forwarded-for': addresses }, { body })).status;
    return [await from('a'), await from('b, a'), await from('b')];
  };
  expect(await statuses(0)).toEqual([200, 429, 429]);
  expect(await statuses(1)).toEqual([200, 429, 200]);
});

test('each token allows what it should, and no more', async () => {
  const answers = async (options) => {
    const { post } = await openServer({ data, ...options });
    const queries = ['{ version }', '{ jobs { id } }', 'mutation { useRun(id: "r1") { id } }'];
    const codes = (token) => Promise.all(queries.map(async (query) => outcome(await post(query, {}, token))[1]));
    return Promise.all([undefined, 'wrong', 'reader', ADMIN_TOKEN].map(codes));
  };
  const [NO, YES] = ['UNAUTHENTICATED', undefined];
  const [nothing, reading, all] = [[NO, NO, NO], [YES, 'FORBIDDEN', 'FORBIDDEN'], [YES, YES, YES]]; // prettier-ignore
  expect(await answers({})).toEqual([[YES, NO, NO], nothing, nothing, all]);
  expect(await answers({ readToken: 'reader' })).toEqual([nothing, nothing, reading, all]);
  expect(await answers({ readToken: 'reader', public: true })).toEqual([[YES, NO, NO], nothing, reading, all]);

  const { post } = await openServer({ data, readToken: 'reader', public: true });
  for (const query of [
    '{ word(text: "cat") { concordance { total } } }',
    '{ word(text: "cat") { preview(ratios: "M2") { rank } } }',
    '{ rules { total } }',
    '{ ruleChanges(before: "r1") { after } }',
    '{ synonymFile(format: CSV) { text } }',
    '{ expand(text: "cat", where: { minConfidence: 0 }) { text } }',
  ]) {
    expect([outcome(await post(query))[1], outcome(await post(query, {}, 'reader'))[1]], query).toEqual([NO, YES]);
  }
});

test('without a token, an expansion shows no rare word unless it was accepted', async () => {
  const documents = [...TOY, { name: 'rare.txt', text: 'We met Jane Quill Doe (JQD) there.' }];
  const { ask, admin } = await serveBuilt({ data: scratchFolder() }, documents, { minCount: 2, language: 'en' });
  const query = '{ expand(text: "jqd") { terms { alternatives { text } } } }';
  const expansion = (alternatives) => ({ expand: { terms: [{ alternatives }] } });
  expect(await admin(query)).toEqual(expansion([{ text: 'jane quill doe' }]));
  expect(await ask(query)).toEqual(expansion([]));
  await admin('mutation { review(decisions: [{ from: "jqd", to: "jane quill doe", verdict: ACCEPT }]) { total } }');
  expect(await ask(query)).toEqual(expansion([{ text: 'jane quill doe' }]));
});

test('the heavy fields of a request run a few at a time, and the event loop turns between them', async () => {
  const { ask } = await openServer({ data });
  const { word } = SpaceReader.prototype;
  const fieldsByTurn = [];
  let hasTurned = true;
  vi.spyOn(SpaceReader.prototype, 'word').mockImplementation(function (id) {
    if (hasTurned) fieldsByTurn.push(0);
    hasTurned = false;
    setImmediate(() => (hasTurned = true));
    fieldsByTurn[fieldsByTurn.length - 1]++;
    return word.call(this, id);
  });
  await ask(aliased(14, 'vocabulary(first: 1) { total }'));
  expect(fieldsByTurn).toEqual([6, 6, 2]);
});

test.each(['word(text: "yak") { known }', 'similarity(a: "cat", b: "dog") { score }'])(
  'what %s needs is loaded once, however many ask at the same time',
  async (field) => {
    const load = vi.spyOn(Network.prototype, 'load');
    await (await openServer({ data })).ask(aliased(5, field));
    const names = load.mock.calls.map(([{ name }]) => name);
    expect(names.length).toBeGreaterThan(1);
    expect(names).toEqual([...new Set(names)]);
  },
);

test('listening beyond loopback takes a read token or an explicit choice', async () => {
  await expect(serve({ data, host: '0.0.0.0', port: 0 })).rejects.toThrow(/LEXIGRAPH_READ_TOKEN, or add --public/);
});

test("on loopback, another site's page cannot read", async () => {
  const { url } = await openServer({ data, allowOrigin: ['https://shop.example'] });
  const status = async (headers) => (await send(url, headers)).status;
  expect([await status({ origin: url }), await status({ host: 'localhost:4000' })]).toEqual([200, 200]);
  for (const origin of ['https://other.example', 'http://127.0.0.1:1', 'null'])
    expect(await status({ origin })).toBe(403);
  for (const host of ['other.example', 'localhost.other.example:4000']) expect(await status({ host })).toBe(403);
  for (const method of ['OPTIONS', 'POST']) {
    const { headers } = await send(url, { origin: 'https://shop.example' }, { method });
    expect(headers['access-control-allow-origin']).toBe('https://shop.example');
  }
});

test('no stack trace or place on the server reaches a client', async () => {
  const { post } = await openServer({ data });
  vi.spyOn(SpaceReader.prototype, 'lookUp').mockRejectedValueOnce(new TypeError(`broken in ${data}`));
  const { errors } = await post('{ word(text: "cat") { text } }');
  expect(errors[0].extensions).toEqual({ code: 'INTERNAL' });
  expect(JSON.stringify(errors)).not.toMatch(/broken|folder-/);

  for (const message of [
    'Neo4j at secret.internal:7687 cannot be reached; check that it is running.',
    'Neo4j at secret:7687 refused the password of the user "secret"; check that /my secret/password holds it.',
    'The local Neo4j did not start; C:\\my secret\\console.log says why.',
    "The local Neo4j could not be set up (EACCES: permission denied, mkdir '/secret/neo4j'); check the folder.",
  ]) {
    expect(clientMessage({ code: 'STORE_UNAVAILABLE', message })).not.toContain('secret');
  }
});
