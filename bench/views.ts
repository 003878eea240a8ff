// Times the explorer's own queries over GraphQL, for the commonest word and for rare ones.
// node scripts/runBench.js views DATA_FOLDER [--neo4j] [--network NAME]
import { parse, print, separateOperations } from 'graphql';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Lexigraph, serve, type Server } from '../src/index.js';
import { markdownTable } from './markdownTable.js';
import { median } from './runLexigraph.js';

const ROUNDS = 5;
const OPERATIONS = separateOperations(parse(readFileSync('src/web/api/operations.graphql', 'utf8')));

interface Subject {
  word: string;
  nearest: string;
  far: string;
}

/** Each view's query, with the page sizes that the explorer asks for. */
const VIEWS: Record<string, (subject: Subject) => object> = {
  Vocabulary: ({ word }) => ({ prefix: word.slice(0, 1), first: 8 }),
  Heading: ({ word }) => ({ word }),
  Neighbours: ({ word }) => ({ word, listed: 100, drawn: 36 }),
  Nearest: ({ word }) => ({ word, first: 20 }),
  Why: ({ word, nearest }) => ({ word, other: nearest, first: 10, offset: 0, examples: true }),
  Concordance: ({ word }) => ({ word, first: 20, offset: 0 }),
  Sketch: ({ word }) => ({ word }),
  Path: ({ word, far }) => ({ word, other: far }),
  Evaluations: () => ({}),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { neo4j: { type: 'boolean' }, network: { type: 'string' } },
});
const location = { data: positionals[0], ...values };

// It stays open to the end, which keeps a local Neo4j running.
const graph = await Lexigraph.open(location);
const words = (await graph.words({ top: Number.MAX_SAFE_INTEGER })).map(({ text }) => text);
const [commonest, opener, ...rare] = (await graph.similar([words[0], words[1000], ...words.slice(-ROUNDS)])).map(
  ({ query, neighbours }) => ({ word: query, nearest: neighbours.at(0)?.word.text ?? query, far: words[2000] }),
);

const rows = [['query', `\`${commonest.word}\``, 'a rare word', "a server's first request"]];
for (const view of Object.keys(VIEWS)) {
  const times: number[][] = [[], [], []];
  // A new server for each round has none of the timed words in its caches.
  for (let round = 0; round < ROUNDS; round++) {
    const server = await serve({ ...location, port: 0, logLevel: 'silent' });
    times[2].push(await time(server, view, opener));
    times[0].push(await time(server, view, commonest));
    times[1].push(await time(server, view, rare[round]));
    await server.close();
  }
  rows.push([view, ...times.map((list) => median(list, (time) => time).toFixed(0))]);
}
await graph.close();
console.log(`Milliseconds, median of ${ROUNDS}.\n\n${markdownTable(rows)}`);

async function time({ url, adminToken }: Server, view: string, subject: Subject): Promise<number> {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${adminToken}` };
  const body = JSON.stringify({ query: print(OPERATIONS[view]), variables: VIEWS[view](subject) });
  const start = performance.now();
  const response = await fetch(`${url}/graphql`, { method: 'POST', headers, body });
  const { errors } = (await response.json()) as { errors?: { message: string }[] };
  if (errors) throw new Error(`${view}: ${errors[0].message}`);
  return performance.now() - start;
}
