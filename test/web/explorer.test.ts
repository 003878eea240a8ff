import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { describeInBrowser, openPage, textsOf } from '../support/openPage.js';
import { ADMIN_TOKEN, openServer, serveBuilt, spawnServer, TOY_SETTINGS } from '../support/openServer.js';
import { scratchFolder } from '../support/stores.js';
import { ANIMALS_AND_VEHICLES, FARM, speeches } from '../support/texts.js';

const MARKUP = '<img/src=x/onerror=alert(1)>';
const TEXT = [{ name: '<b>toy.txt', text: ANIMALS_AND_VEHICLES.replaceAll('horse', MARKUP) }];
const GOLD = { thesaurus: { name: 'kinds', text: 'cat\tdog\ndog\tcat\ncar\tvan\ttruck\nvan\tcar\ntruck\tvan\n' } };
const ONE_THREAD = { threads: 1 };

const serveToy = (options) => serveBuilt({ data: scratchFolder(), ...options }, TEXT, TOY_SETTINGS);
const signedIn = ({ url }, route = {}) => `${url}/?${new URLSearchParams(route)}#token=${ADMIN_TOKEN}`;
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();
const see = (page, text) => page.getByText(text).first().waitFor();

describeInBrowser('the explorer', () => {
  test('the printed link signs in, and the token leaves the address', async () => {
    const { output } = await spawnServer(['serve'], { data: scratchFolder() }, { env: { LEXIGRAPH_ADMIN_TOKEN: '' } });
    const [, link, token] = /Explorer: +(\S+#token=(\S+))/.exec(output.stdout);
    const page = await openPage(link);
    await see(page, 'No network yet');
    expect(page.url()).not.toContain(token);
    const [asked] = await Promise.all([page.waitForRequest('**/graphql'), press(page, 'Look again')]);
    expect(asked.headers().authorization).toBe(`Bearer ${token}`);
  });

  test('the keyboard finds a word and expands its graph, and the history follows', async () => {
    const server = await serveToy();
    const page = await openPage(server.url);
    await page.locator('.hero .word').first().waitFor();
    await page.keyboard.type('/tru');
    await page.getByRole('option', { name: /^truck/ }).waitFor();
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    const { word } = await server.ask('{ word(text: "truck") { similar(first: 18) { word { text } } } }');
    expect(await textsOf(page.locator('.ranking .word'))).toEqual(word.similar.map(({ word }) => word.text));

    const van = page.getByRole('button', { name: 'van', exact: true });
    await van.press('Enter');
    await see(page, 'Go to van');
    await page.reload();
    expect(await van.getAttribute('aria-expanded')).toBe('true');
    await follow(page, 'Go to van');
    await page.getByRole('heading', { name: 'van' }).waitFor();
    await page.goBack();
    await page.getByRole('heading', { name: 'truck' }).waitFor();
    await page.goForward();
    await page.getByRole('heading', { name: 'van' }).waitFor();
  });

  test('every view fits a dark phone, and a word that looks like HTML stays text', async () => {
    const server = await serveToy();
    await server.graph.reprocess({}, ONE_THREAD);
    for (const run of ['r1', 'r2']) await server.graph.evaluate({ ...GOLD, run });
    await server.graph.sweep(
      [],
      { ...GOLD, grid: { windows: [[1, 1]], measures: ['jaccard'], ratios: ['M1'] } },
      ONE_THREAD,
    );
    await server.admin(
      'mutation($to: String!) { review(decisions: [{ from: "cat", to: $to, verdict: ACCEPT }]) { total } }',
      { to: MARKUP },
    );
    const page = await openPage(signedIn(server), { viewport: { width: 360, height: 700 }, colorScheme: 'dark' });
    for (const [view, word, selector, expected] of [
      ['neighbours', 'cat', '.ranking .word', MARKUP],
      ['neighbours', MARKUP, '.graph .node', 'dog'],
      ['why', MARKUP, '.contexts mark', MARKUP],
      ['sketch', 'hungry', '.ranking .word', MARKUP],
      ['concordance', MARKUP, 'cite', '<b>toy.txt'],
      ['path', MARKUP, '.chain .word', MARKUP],
      ['compare', 'cat', '.slopes .word', MARKUP],
      ['compare', '', '.card:has(.plot) h2', 'Against kinds'],
      ['evaluations', '', '.plot [role=rowheader]', 'r2 · 5 known'],
      ['sweeps', '', '.plot [role=rowheader]', 'M1'],
      ['synonyms', '', '.accepted .word', MARKUP],
      ['runs', '', '.rows a', 'Compare with r1'],
    ]) {
      await page.goto(`${server.url}/?${new URLSearchParams({ view, word, other: 'cat' })}`);
      expect(await textsOf(page.locator(selector)), view).toContain(expected);
      expect(await page.locator('main img, [role=alert]').count(), view).toBe(0);
      expect(await page.evaluate('document.documentElement.scrollWidth'), view).toBeLessThanOrEqual(360);
    }
    expect(await page.evaluate('getComputedStyle(document.documentElement).backgroundColor')).toBe('rgb(18, 20, 24)');
  });

  test('weak neighbours are marked, and a word with no others has a warning', async () => {
    const server = await serveBuilt({ data: scratchFolder() }, speeches(2), {});
    const { vocabulary } = await server.ask(
      '{ vocabulary(first: 500) { words { text tooLittleEvidence similar(first: 18) { weak } } } }',
    );
    const page = await openPage(server.url);
    for (const isThin of [true, false]) {
      const { text, similar } = vocabulary.words.find(
        (word) => word.tooLittleEvidence === isThin && word.similar.at(-1)?.weak,
      );
      await page.goto(signedIn(server, { word: text }));
      expect(await textsOf(page.locator('.ranking .tag'))).toEqual(similar.flatMap(({ weak }) => (weak ? 'weak' : [])));
      expect(await page.getByText('says too little').count()).toBe(Number(isThin));
    }
  });

  test('a tagged word leads to its other part of speech, and is sketched by relation', async () => {
    const server = await serveBuilt({ data: scratchFolder() }, FARM, { contexts: 'grammar', minCount: 1 });
    const page = await openPage(signedIn(server, { view: 'sketch', word: 'milk', pos: 'VERB' }));
    await page.getByRole('heading', { name: 'object', exact: true }).waitFor();
    await follow(page, 'milk noun');
    await page.getByRole('heading', { name: 'object-of' }).waitFor();
  });

  test('a reprocess is started, watched and compared', async () => {
    const server = await serveToy();
    const page = await openPage(signedIn(server, { view: 'runs' }));
    await page.getByLabel('Ratios').fill('nonsense');
    await press(page, 'Start');
    expect(await page.getByRole('alert').textContent()).toContain('nonsense');
    await page.getByLabel('Ratios').fill('1,0.5');
    await page.getByLabel('Make it current').check();
    await press(page, 'Start');
    await see(page, 'Reprocess r2');
    const { run } = await server.ask('{ run { id reprocessing { ratios } } }');
    expect(run).toEqual({ id: 'r2', reprocessing: { ratios: [1, 0.5] } });
    await follow(page, 'Compare r1 with r2');
    expect(await textsOf(page.locator('.slopes h3'))).toEqual(['r1', 'r2']);
  });

  test('a rule is rejected, restored, accepted and downloaded', async () => {
    const server = await serveToy();
    await server.admin('mutation { review(decisions: [{ from: "van", to: "truck", verdict: ACCEPT }]) { total } }');
    const page = await openPage(signedIn(server, { view: 'synonyms', status: 'accepted' }));
    const listed = async (status) =>
      (await server.admin(`{ rules(where: { status: ${status} }) { total } }`)).rules.total;
    for (const [button, status, totals] of [
      ['Reject', 'rejected', [0, 1]],
      ['Reject', 'proposed', [0, 0]],
      ['Accept', 'accepted', [1, 0]],
    ]) {
      await press(page, button);
      await page.locator(`li.${status}`).waitFor();
      expect([await listed('ACCEPTED'), await listed('REJECTED')]).toEqual(totals);
    }
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(/truck.*van|van.*truck/);
  });

  test('it says what to do about an unknown word, a missing token or run, and a lost server', async () => {
    const server = await serveToy();
    const page = await openPage(`${server.url}/?word=trucck&view=concordance`, { expectedError: /net::ERR_/ });
    await see(page, 'is not in this network');
    await follow(page, 'truck');
    await page.getByLabel('Token').fill(ADMIN_TOKEN);
    await press(page, 'Sign in');
    expect(await textsOf(page.locator('mark'))).toEqual(Array(7).fill('truck'));
    await press(page, 'Sign out');
    await see(page, 'Reading sentences needs a token');
    await follow(page, 'Synonyms');
    await see(page, 'Reading rules needs a token');
    await page.goto(`${server.url}/?network=gone&run=r1`);
    await see(page, 'There is no network “gone”');
    await page.goto(`${server.url}/?run=r9`);
    await see(page, 'There is no run “r9”');
    await page.goto(`${server.url}/?view=sweeps`);
    await see(page, 'No sweep yet');
    await server.close();
    await follow(page, 'Evaluations');
    expect(await page.getByRole('alert').textContent()).toContain('The server does not answer');
  });

  test('a guarded server asks for its token, and a new link mends a wrong one', async () => {
    const { url } = await openServer({ data: scratchFolder(), readToken: 'reader' });
    const page = await openPage(url, { expectedError: /401/ });
    await page.getByLabel('Token').fill('wrong');
    await press(page, 'Sign in');
    await see(page, 'does not accept this token');
    await page.goto(`${url}/#token=reader`);
    await see(page, 'No network yet');
  });

  test('a visit to /graphql opens GraphiQL, signed in, and its examples run', async () => {
    const { url } = await serveToy();
    const page = await openPage(`${url}/graphql#token=${ADMIN_TOKEN}`);
    for (const name of ['Similar', 'Senses', 'Why', 'Expand', 'Runs', 'Reprocess']) {
      await page.getByRole('tab').getByText(name, { exact: true }).click();
      const replied = page.waitForResponse((reply) => reply.request().postData()?.includes(` ${name} {`));
      await page.locator('.graphiql-execute-button').click();
      expect(Object.keys(await (await replied).json()), name).toEqual(['data']);
      await page.locator('.result-window').getByText('"data"').waitFor();
    }
  });
});

test('the explorer may load nothing from elsewhere, nor run inline code', async () => {
  const { url } = await openServer({ data: scratchFolder() });
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toMatch(/unsafe|\*|data:/);
});
