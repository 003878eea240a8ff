// Top-10 queries over all words of a built network, on loopback, beside a bare Apollo Server.
// Usage: load [--data DIR] [--network NAME] [--neo4j] [--seconds 10] [--rounds 3] [--connections 16] [--soak 600] [--no-reprocess]
// The run that the reprocess makes is deleted again. --soak 0 leaves out the test of memory.
import { parseArgs } from 'node:util';
import { fingerprintOf } from '../src/support/fingerprint.js';
import { packagePath } from '../src/support/packagePath.js';
import { markdownTable } from './markdownTable.js';
import { median } from './runLexigraph.js';
import { sendLoad, type Load } from './service/sendLoad.js';
import { ServerProcess } from './service/ServerProcess.js';

const QUERY =
  'query($text: String!) { word(text: $text) { text count similar(first: 10) { rank score word { text } } } }';
const MEMORY_SAMPLES = 10;

const { values } = parseArgs({
  options: {
    data: { type: 'string' },
    network: { type: 'string' },
    neo4j: { type: 'boolean' },
    seconds: { type: 'string', default: '10' },
    rounds: { type: 'string', default: '3' },
    connections: { type: 'string', default: '16' },
    soak: { type: 'string', default: '600' },
    'no-reprocess': { type: 'boolean' },
  },
});
const place = [
  ...(values.data ? ['--data', values.data] : []),
  ...(values.network ? ['--network', values.network] : []),
  ...(values.neo4j ? ['--neo4j'] : []),
];

interface Target {
  server: ServerProcess;
  cpuSeconds(): Promise<number>;
}
type Measured = Load & { cpuMicroseconds: number };

const server = await ServerProcess.start([
  packagePath('dist', 'cli.js'),
  'serve',
  '--port',
  '0',
  '--log-level',
  'warn',
  ...place,
]);
const ours: Target = { server, cpuSeconds: () => server.metric('process_cpu_seconds_total') };
const texts = await shuffledVocabulary();
const bodies = texts.map((text) => JSON.stringify({ query: QUERY, variables: { text } }));
let sent = 0;

const rows: [string, Measured][] = [];
// Each word is asked for once, so every answer comes from the store.
const coldEnd = after(+values.seconds);
rows.push(['Lexigraph, cold', await measure(ours, () => sent >= bodies.length || coldEnd())]);
await measure(ours, () => sent >= bodies.length);

const { word } = await server.ask<{ word: unknown }>(QUERY, { text: texts[0] });
const bareServer = await ServerProcess.start([packagePath('bench', 'service', 'bareApollo.js'), JSON.stringify(word)]);
const bare: Target = {
  server: bareServer,
  cpuSeconds: async () => (await bareServer.ask<{ cpuSeconds: number }>('{ cpuSeconds }')).cpuSeconds,
};
// The two take turns, after one that lets the compiler settle, and the middle round of each counts.
const rounds: Measured[][] = [];
for (let round = 0; round <= +values.rounds; round++) {
  rounds.push([await measure(ours, after(+values.seconds)), await measure(bare, after(+values.seconds))]);
}
await bareServer.stop();
const [warm, constant] = [0, 1].map((side) => median(rounds.slice(1), (round) => round[side].perSecond)[side]);
rows.push(['Lexigraph, warm', warm], ['bare Apollo Server', constant]);
if (!values['no-reprocess']) rows.push(['Lexigraph, during a reprocess', await duringReprocess()]);

console.log(`${texts.length} words, ${values.connections} connections\n`);
console.log(
  markdownTable([
    ['server', 'requests a second', 'CPU a request (µs)', 'p50 (ms)', 'p99 (ms)', 'slowest (ms)'],
    ...rows.map(([name, { perSecond, cpuMicroseconds, p50, p99, slowest }]) => [
      name,
      ...[perSecond, cpuMicroseconds].map((value) => value.toFixed(0)),
      ...[p50, p99, slowest].map((value) => value.toFixed(1)),
    ]),
  ]),
);
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
console.log(
  `\nWarm, against bare: ${percent(warm.perSecond / constant.perSecond)} by throughput, ` +
    `${percent(constant.cpuMicroseconds / warm.cpuMicroseconds)} by requests for each CPU second.`,
);
if (+values.soak > 0) console.log(`Resident memory over ${values.soak} s of load (MB): ${await soak(+values.soak)}`);
await server.stop();

/** Every word, in an order that mixes the frequencies and is the same each time. */
async function shuffledVocabulary(): Promise<string[]> {
  const query = 'query($offset: Int!) { vocabulary(first: 1000, offset: $offset) { words { text } } }';
  const all: string[] = [];
  for (let offset = 0; all.length === offset; offset += 1000) {
    const { vocabulary } = await server.ask<{ vocabulary: { words: { text: string }[] } }>(query, { offset });
    all.push(...vocabulary.words.map(({ text }) => text));
  }
  const keyed = [...new Set(all)].map((text) => [fingerprintOf(text), text]);
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, text]) => text);
}

function after(seconds: number): () => boolean {
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() > end;
}

async function measure(target: Target, isDone: () => boolean): Promise<Measured> {
  const before = await target.cpuSeconds();
  const nextBody = (): string | undefined => (isDone() ? undefined : bodies[sent++ % bodies.length]);
  const load = await sendLoad(target.server.url, +values.connections, nextBody);
  return { ...load, cpuMicroseconds: (1e6 * ((await target.cpuSeconds()) - before)) / load.requests };
}

async function duringReprocess(): Promise<Measured> {
  const id = await server.startJob('mutation { reprocess { id } }');
  let hasEnded = false;
  const ended = server.jobEnd(id, 'run { id }').finally(() => (hasEnded = true));
  const measured = await measure(ours, () => hasEnded);
  const { run, error } = await ended;
  if (error) throw new Error(error.message);
  await server.jobEnd(await server.startJob(`mutation { deleteRun(id: "${run!.id}") { id } }`));
  return measured;
}

async function soak(seconds: number): Promise<string> {
  const megabytes: number[] = [];
  for (let sample = 0; sample < MEMORY_SAMPLES; sample++) {
    await measure(ours, after(seconds / MEMORY_SAMPLES));
    megabytes.push(Math.round((await server.metric('process_resident_memory_bytes')) / 1e6));
  }
  return megabytes.join(', ');
}
