// Injects faults at random moments of jobs, and checks after each that nothing was lost.
// Usage: faults TOKENS_FILE [--neo4j] [--each 5] [--seed 1] [--only TEXT] [--small-disk DIR]
// It starts a server, and a Neo4j, of its own. A file of about 100,000 words suits it.
// --small-disk adds the fault of a full disk: it keeps the store in DIR, a small file system of its own, and fills that.
import { deepStrictEqual, ok } from 'node:assert';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openNetwork } from '../src/service/catalog/chooseNetwork.js';
import { reprocess } from '../src/service/derive/reprocess.js';
import { exportRun } from '../src/service/exportRun.js';
import { pruneRuns } from '../src/service/manage/deleting.js';
import { listRuns } from '../src/service/manage/runs.js';
import { fingerprintOf } from '../src/support/fingerprint.js';
import { markdownTable } from './markdownTable.js';
import { Testbed } from './service/Testbed.js';

const CLEARED_WITHIN_MS = 60_000;
const LARGEST_SMALL_DISK = 4e9;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    neo4j: { type: 'boolean', default: false },
    each: { type: 'string', default: '5' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string', default: '' },
    'small-disk': { type: 'string' },
  },
});
const smallDisk = values['small-disk'];
if (positionals.length !== 1) throw new Error('Name a file of tokens.');
if (smallDisk && statfsSync(smallDisk).blocks * statfsSync(smallDisk).bsize > LARGEST_SMALL_DISK) {
  throw new Error('--small-disk will be filled, so it must be a file system of its own, of 4 GB at most.');
}
const tokens = readFileSync(positionals[0], 'utf8');
const data = mkdtempSync(join(smallDisk ?? tmpdir(), 'lexigraph-faults-'));
const testbed = await Testbed.open(data, values.neo4j);
const network = await openNetwork(testbed.location);

/** Each gets a job ready, and gives the function that starts it, unless there is nothing left for it to do. */
const JOBS: Record<string, () => Promise<() => Promise<string | undefined>>> = {
  build: () => {
    const mutation = `mutation($text: String!) {
      build(documents: [{ name: "text", text: $text }], input: { format: "tokens", top: 20 }) { id }
    }`;
    return Promise.resolve(() => testbed.server.startJob(mutation, { text: tokens }));
  },
  reprocess: () => {
    const mutation =
      'mutation($text: String!) { reprocess(input: { thesaurus: { name: "gold", text: $text } }) { id } }';
    return Promise.resolve(() => testbed.server.startJob(mutation, { text: 'big\tlarge\nsmall\tlittle\n' }));
  },
  delete: async () => {
    const { id } = (await reprocess(network)).run;
    return async () =>
      (await listRuns(network)).some((run) => run.id === id)
        ? testbed.server.startJob(`mutation { deleteRun(id: "${id}") { id } }`)
        : undefined;
  },
};

/** Each does its damage, and mends what an operator would have to. */
const FAULTS: Record<string, (job: string) => Promise<void>> = {
  'SIGKILL of the job': () => Promise.resolve(testbed.killJob()),
  'SIGKILL of the server': () => testbed.server.stop('SIGKILL').then(() => testbed.startServer()),
  ...(values.neo4j && {
    'Neo4j stopped': () => testbed.stopNeo4j('SIGTERM').then(() => testbed.startNeo4j()),
    'SIGKILL of Neo4j': () => testbed.stopNeo4j('SIGKILL').then(() => testbed.startNeo4j()),
  }),
  ...(smallDisk && { 'full disk': fillDiskDuring }),
};

/** The right lists, by process, from jobs that met no fault. */
const rightLists = new Map<string, string>();
const rows = [['fault', 'job', 'injected', 'failed the job', 'survived']];
let draws = 0;

for (const [jobName, prepare] of Object.entries(JOBS)) {
  const faults = Object.entries(FAULTS).filter(([faultName]) => `${faultName}, ${jobName}`.includes(values.only));
  // The others need what a build makes.
  if (faults.length === 0 && jobName !== 'build') continue;
  const clean = await prepare();
  const startedAt = performance.now();
  await succeed(clean);
  const duration = performance.now() - startedAt;
  await checkWhole();
  for (const [faultName, inject] of faults) {
    let [failed, survived] = [0, 0];
    for (let i = 0; i < +values.each; i++) {
      // A store that has pages to spare needs no disk.
      if (inject !== fillDiskDuring) await pruneRuns(network, { keep: 0 });
      const start = await prepare();
      const id = (await start())!;
      await sleep(duration * random());
      try {
        await inject(id);
        const { state, error } = await testbed.server.jobEnd(id);
        console.error(`${faultName}, ${jobName}: ${state} ${error?.message ?? ''}`);
        ok(state === 'SUCCEEDED' || (state === 'FAILED' && !error!.message.includes('unexpected')), 'no cause given');
        if (error) failed++;
        await checkWhole();
        await succeed(start);
        await checkWhole();
        survived++;
      } catch (error) {
        console.error(`NOT SURVIVED: ${(error as Error).stack}`);
        process.exitCode = 1;
      }
    }
    rows.push([faultName, jobName, values.each, String(failed), String(survived)]);
  }
}
const total = (column: number): string => String(rows.slice(1).reduce((sum, row) => sum + +row[column], 0));
console.log(markdownTable([...rows, ['all', '', total(2), total(3), total(4)]]));
await network.store.close();
await testbed.close();
rmSync(data, { recursive: true });

function random(): number {
  return parseInt(fingerprintOf(values.seed, draws++).slice(0, 8), 16) / 2 ** 32;
}

async function succeed(start: () => Promise<string | undefined>): Promise<void> {
  const id = await start();
  if (id) deepStrictEqual((await testbed.server.jobEnd(id)).error, null);
}

async function fillDiskDuring(job: string): Promise<void> {
  const filler = join(data, 'filler');
  const chunk = Buffer.alloc(1 << 20);
  try {
    for (;;) appendFileSync(filler, chunk);
  } catch (error) {
    deepStrictEqual((error as NodeJS.ErrnoException).code, 'ENOSPC');
  }
  // Neo4j may stop answering on a full disk, and must be restarted. The embedded store has no such excuse.
  await testbed.server.jobEnd(job).catch((error: unknown) => ok(values.neo4j, error as Error));
  if (!values.neo4j) await checkServed();
  rmSync(filler);
  if (values.neo4j) await testbed.stopNeo4j('SIGKILL').then(() => testbed.startNeo4j());
}

/** Leftovers go by themselves, and every published run has the lists that it should. */
async function checkWhole(): Promise<void> {
  const deadline = performance.now() + CLEARED_WITHIN_MS;
  let catalog = await network.catalog();
  for (; catalog.drafts.length + catalog.trash.length > 0; catalog = await network.catalog()) {
    ok(performance.now() < deadline, 'leftovers were not cleared');
    await sleep(200);
  }
  deepStrictEqual(await testbed.storedOwners(), new Set(catalog.items.map(({ id }) => id)));
  for (const { id, process } of await listRuns(network)) {
    const lists = fingerprintOf(await text(exportRun(network, { run: id })));
    if (!rightLists.has(process)) rightLists.set(process, lists);
    deepStrictEqual(lists, rightLists.get(process), `the lists of ${id} are wrong`);
  }
  await checkServed();
}

async function checkServed(): Promise<void> {
  const query =
    '{ vocabulary(first: 200) { words { text similar { score word { text } } contexts(first: 1) { count } } } }';
  const answer = fingerprintOf(await testbed.server.ask(query));
  if (!rightLists.has('served')) rightLists.set('served', answer);
  deepStrictEqual(answer, rightLists.get('served'), 'the server answers wrongly');
}
