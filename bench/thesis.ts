// Makes the tables and plots of docs/thesis.md.
//   node scripts/runBench.js thesis DATA_FOLDER REUTERS_FOLDER WIKIPEDIA_PART.jsonl.gz...
// The small corpus is the first --small-words of the first part. A second call finds its sweeps in DATA_FOLDER.
// For a trial, lower --small-words and --sample, and name a folder for the plots with --images.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { Lexigraph, type Input, type Sweep, type SweepSettings } from '../src/index.js';
import { markdownTable } from './markdownTable.js';
import { claimRows, type Experiment } from './thesis/claims.js';
import { furtherPasses } from './thesis/furtherPasses.js';
import { gainByBand, gainByScore, ratioRows } from './thesis/plots.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    'small-words': { type: 'string', default: '4000000' },
    sample: { type: 'string', default: '2000' },
    images: { type: 'string', default: join('docs', 'images') },
  },
});
const [data, reuters, ...wikipedia] = positionals;
if (wikipedia.length === 0) throw new Error('Give a data folder, the Reuters folder and the Wikipedia parts.');

const sample = Number(options.sample);
const start = firstDocuments(wikipedia[0], Number(options['small-words']));
const small = await experiment('Wikipedia', start, { sample });
// The same headwords, so that the two sizes can be compared word by word.
const large = await experiment('Wikipedia', wikipedia, { headwords: small.methods.headwords.map(({ text }) => text) });
for (const one of [small, large]) one.name += ` ${one.grid.words.toLocaleString('en', { notation: 'compact' })}`;
const experiments = [small, large, await experiment('Reuters', [reuters], { sample })];

const corpora = experiments.map(({ name, grid, methods }) => [
  name,
  ...[grid.words, grid.vocabulary, ...[grid, methods].map(({ columns }) => columns[0].coverage.known)].map((n) =>
    n.toLocaleString('en'),
  ),
]);
console.log(
  markdownTable([['corpus', 'words', 'distinct words kept', 'known of the 25', 'known of the sample'], ...corpora]),
  '\n',
);
console.log(markdownTable(claimRows(experiments, false)), '\n');
console.log(markdownTable(claimRows(experiments, true)), '\n');
console.log(markdownTable(ratioRows(experiments)), '\n');
writeFileSync(join(options.images, 'thesis-bands.svg'), gainByBand(experiments));
writeFileSync(join(options.images, 'thesis-settings.svg'), gainByScore(experiments));
console.log(markdownTable(await inNetwork('passes', (graph) => furtherPasses(graph, start))));

async function experiment(name: string, inputs: Input[], many: SweepSettings): Promise<Experiment> {
  return inNetwork('sweeps', async (graph) => {
    const sweep = async (settings: SweepSettings): Promise<Sweep> => {
      const before = process.cpuUsage();
      const result = await graph.sweep(inputs, { preset: 'thesis', ...settings });
      const { user, system } = process.cpuUsage(before);
      console.error(
        `${name}: ${result.totalCases - result.resumedCases} cases in ${Math.round((user + system) / 1e6)} CPU s`,
      );
      return result;
    };
    return {
      name,
      grid: await sweep({ grid: 'thesis' }),
      methods: await sweep({ ...many, grid: { windows: [[1, 1]] } }),
      // On the large corpus this would take as long as the whole grid.
      windows:
        inputs === wikipedia
          ? undefined
          : await sweep({ ...many, grid: { measures: ['jaccard'], weights: ['frequency'], ratios: ['M1'] } }),
    };
  });
}

async function inNetwork<T>(network: string, use: (graph: Lexigraph) => Promise<T>): Promise<T> {
  const graph = await Lexigraph.open({ data, network });
  try {
    return await use(graph);
  } finally {
    await graph.close();
  }
}

/** The first documents of a JSON Lines file, up to a number of words between spaces. */
function firstDocuments(part: string, words: number): Input[] {
  const lines = gunzipSync(readFileSync(part)).toString().trim().split('\n');
  let seen = 0;
  const last = lines.findIndex(
    (line) => (seen += (JSON.parse(line) as { text: string }).text.split(/\s+/).length) >= words,
  );
  if (last < 0) throw new Error(`${part} has only ${seen} words; lower --small-words.`);
  return [{ name: 'first.jsonl', text: lines.slice(0, last + 1).join('\n') }];
}
