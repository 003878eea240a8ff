// Build and reprocess on Neo4j, against the bare time to move their edges on the same server (2 GiB heap).
// node scripts/runBench.js neo4j PATH [BUILD_FLAG...]      such as: corpus.txt --format tokens --top 200
// To keep both stores for other benchmarks, name a new folder in LEXIGRAPH_DATA.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ANY_PORTS } from '../src/store/neo4j/local/ports.js';
import { useLocalServer } from '../src/store/neo4j/local/useLocalServer.js';
import { markdownTable } from './markdownTable.js';
import { bareRates } from './neo4j/bareRates.js';
import { sampleEdges } from './neo4j/sampleEdges.js';
import { runLexigraph } from './runLexigraph.js';
import { scratchFolder } from './scratch.js';

const SAMPLE_EDGES = 600_000;

delete process.env.NEO4J_URI;
delete process.env.NEO4J_DATABASE;
const lists = join(scratchFolder(), 'lists.tsv');
const data = process.env.LEXIGRAPH_DATA || scratchFolder();
const embedded = buildAndReprocess('--no-neo4j');
const sample = await sampleEdges(data, SAMPLE_EDGES);
const server = await useLocalServer({ data, heap: '2g', ports: ANY_PORTS });
try {
  const rates = await bareRates(server, sample);
  const neo4j = buildAndReprocess('--neo4j');
  const [contexts, neighbours] = [sample.coOccurs.total, sample.similarTo.total];
  const bare = {
    build: contexts / rates.writeCoOccurs + neighbours / rates.writeSimilarTo,
    reprocess: contexts / rates.readCoOccurs + neighbours / rates.writeSimilarTo,
  };
  const whole = (value: number): string => Math.round(value).toLocaleString('en');
  console.log(
    markdownTable([
      ['bare operation', 'edges', 'edges a second'],
      ['write CO_OCCURS', whole(contexts), whole(rates.writeCoOccurs)],
      ['read CO_OCCURS', whole(contexts), whole(rates.readCoOccurs)],
      ['write SIMILAR_TO', whole(neighbours), whole(rates.writeSimilarTo)],
    ]),
  );
  const row = (command: 'build' | 'reprocess'): string[] => [
    command,
    ...[embedded[command], neo4j[command], bare[command]].map((seconds) => seconds.toFixed(1)),
    (neo4j[command] / bare[command]).toFixed(2),
  ];
  const header = ['command', 'embedded (s)', 'Neo4j (s)', 'bare (s)', 'Neo4j / bare'];
  console.log(`\n${markdownTable([header, row('build'), row('reprocess')])}`);
  const same = embedded.digest === neo4j.digest;
  console.log(`\nThe neighbours of both runs ${same ? 'are identical on' : 'DIFFER between'} the two stores.`);
  if (!same) process.exitCode = 1;
} finally {
  await server.release();
}

function buildAndReprocess(store: string): { build: number; reprocess: number; digest: string } {
  const seconds = (...args: string[]): number => runLexigraph(...args, store, '--data', data).seconds;
  const build = seconds('build', ...process.argv.slice(2));
  const reprocess = seconds('reprocess');
  const hash = createHash('sha256');
  for (const run of ['r1', 'r2']) {
    seconds('export', '--format', 'tsv', '--run', run, '--out', lists);
    hash.update(readFileSync(lists));
  }
  return { build, reprocess, digest: hash.digest('hex') };
}
