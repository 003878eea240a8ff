import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cleanEnvironment, CLI, runCli } from '../support/runCli.js';
import { scratchFolder } from '../support/stores.js';
import { ANIMALS_AND_VEHICLES, speechTokens } from '../support/texts.js';

const cwd = join(scratchFolder(), 'mes données');
const lexigraph = (...args) => runCli(args, { cwd });
const BUILD = ['build', 'été 1.txt', '--format', 'tokens', '--min-count', '2'];

beforeAll(async () => {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'été 1.txt'), ANIMALS_AND_VEHICLES);
  writeFileSync(join(cwd, 'empty.txt'), '');
  expect((await lexigraph(...BUILD)).stdout).toMatch(/Run r1 .* is now current[^]*Next: lexigraph similar/);
});

test('similar prints neighbours as text or JSON', async () => {
  expect((await lexigraph('similar', 'cat', 'cta', '--top', '1')).stdout).toMatch(
    /^cat \(count 7\)\n +1 +(dog|horse) +\d\.\d{4}.*\n(.*\n)?\ncta: Never seen in the text. Did you mean: cat/,
  );
  const [answer] = JSON.parse((await lexigraph('similar', 'van', '--json')).stdout);
  expect(answer.neighbours[0]).toMatchObject({ rank: 1, word: { text: expect.stringMatching(/car|truck/) } });
});

test('export writes word, neighbour, rank and score', async () => {
  await lexigraph('export', '--top', '2', '--out', 'out.tsv');
  const text = readFileSync(join(cwd, 'out.tsv'), 'utf8');
  expect(text).toMatch(/^(\w+\t\w+\t[12]\t\d+\.\d{6}\n)+$/);
  expect((await lexigraph('export', '--format', 'tsv', '--top', '2')).stdout).toBe(text);
});

test('a config file gives paths and settings, and flags override it', async () => {
  const folder = scratchFolder();
  const config = {
    paths: [join(cwd, 'été 1.txt')],
    data: 'store',
    format: 'tokens',
    minCount: 2,
    measure: 'l1',
    top: 3,
  };
  writeFileSync(join(folder, 'weekly.json'), `\uFEFF${JSON.stringify(config)}`);
  const { run } = JSON.parse(
    (await lexigraph('build', '--config', join(folder, 'weekly.json'), '--top', '4', '--json')).stdout,
  );
  expect(run).toMatchObject({ id: 'r1', top: 4, higherIsNearer: false });
  expect(existsSync(join(folder, 'store'))).toBe(true);
});

test('the paths in a config file are relative to that file', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'backup.json'), '{ "toData": "backup" }');
  await lexigraph('copy', '--config', join(folder, 'backup.json'));
  expect(existsSync(join(folder, 'backup'))).toBe(true);
});

test('help gives defaults, and a wrong flag fails as JSON too', async () => {
  expect(await lexigraph('similar', '--help')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/--top .*\(default: 10\)/),
  });
  expect(JSON.parse((await lexigraph('similar', 'cat', '--tpo', '3', '--json')).stdout)).toEqual({
    error: { code: 'BAD_SETTING', message: "Unknown option '--tpo'; did you mean --top?" },
  });
});

test('a dry run stores nothing', async () => {
  expect((await lexigraph(...BUILD, '--dry-run', '--data', 'dry')).stdout).toMatch(
    /joined by \d+ edges[^]*the hungry cat ate/,
  );
  expect(existsSync(join(cwd, 'dry'))).toBe(false);
});

test.each([
  [['build', 'missing.txt'], /missing\.txt/],
  [['build', 'empty.txt'], /empty\.txt/],
  [[...BUILD, '--min-count', '999'], /lower --min-count to 21/],
  [[...BUILD, '--top', '0'], /--top\) must be a whole number from 1 to 1000, but is 0/],
  [[...BUILD, '--window', '0,0'], /not both 0/],
  [[...BUILD, '--measure', 'cosin'], /must be one of cosine/],
  [[...BUILD, '--measure', 'lin', '--weight', 'pmi'], /counts play no part/],
  [[...BUILD, '--threads', 'many'], /--threads/],
  [[...BUILD, '--data', 'empty.txt/inside'], /data folder/],
  [['reprocess', '--ratios', '1,x'], /M1 to M7/],
  [['reprocess', '--ratios', '0,0'], /not all 0/],
  [['similar', 'cat', '--run', 'r9'], /no run "r9"; choose one of r1/],
  [['similar', 'cat', '--network', 'other'], /no run yet/],
  [['export', '--out', 'no/such/folder.tsv'], /Cannot write/],
  [['prune'], /--keep/],
  [['review', 'acept', 'a', 'b'], /neither a file nor a decision; use one of accept/],
  [['similr', 'cat'], /^Unknown command 'similr'; did you mean similar\?$/],
  [['similar'], /^Missing required argument 'word'; --help shows the usage\.$/],
  [['build', 'no\x1b[2Jfile'], /no\uFFFD\[2Jfile/],
])('%j fails with one sentence, and nothing is lost', async (args, message) => {
  const { code, stdout, stderr } = await lexigraph(...args);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n').at(-1)).toMatch(message);
  expect(stderr).not.toMatch(/Unexpected|\n +at /);
  expect(JSON.parse((await lexigraph('runs', '--json')).stdout)).toMatchObject([{ id: 'r1', current: true }]);
});

test.skipIf(process.platform === 'win32')('Ctrl-C leaves the previous run current', async () => {
  writeFileSync(join(cwd, 'long.txt'), speechTokens(100));
  const child = spawn(process.execPath, [CLI, 'build', 'long.txt', '--format', 'tokens'], {
    cwd,
    env: cleanEnvironment(),
  });
  child.stderr.on('data', (text) => String(text).includes('Weighing contexts\n') && child.kill('SIGINT'));
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(JSON.parse((await lexigraph('runs', '--json')).stdout)).toMatchObject([{ id: 'r1', current: true }]);
});

test('with several networks, one must be named', async () => {
  await lexigraph(...BUILD, '--data', 'two', '--network', 'a');
  expect((await lexigraph('similar', 'cat', '--data', 'two')).code).toBe(0);
  await lexigraph(...BUILD, '--data', 'two', '--network', 'b');
  expect((await lexigraph('similar', 'cat', '--data', 'two')).stderr).toMatch(/several networks \(a, b\)/);
});
