// Checks the scores against independent code: Spearman and Pearson against SciPy, inverse rank against a yardstick.
//   node scripts/runBench.js agreement PYTHON YARDSTICK TOKENS GOLD_FOLDER
// PYTHON has SciPy. `YARDSTICK score TOKENS NEIGHBOURS.tsv` prints InvR by band as JSON. GOLD_FOLDER holds pairs/,
// thesaurus/moby.txt.gz and thesaurus/wordnet-synonyms.txt.gz.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Lexigraph } from '../src/index.js';
import { markdownTable } from './markdownTable.js';
import { readText } from './readText.js';
import { scratchFolder } from './scratch.js';

const MIN_COUNT = 10;
const SCIPY = `import json, sys
from scipy.stats import pearsonr, spearmanr
print(json.dumps([[spearmanr(x, y)[0], pearsonr(x, y)[0]] for x, y in json.load(sys.stdin)]))`;

const [python, yardstick, tokens, gold] = process.argv.slice(2);
const data = scratchFolder();
const graph = await Lexigraph.open({ data });
try {
  // Jaccard over identity gives many tied scores.
  await graph.build([tokens], {
    format: 'tokens',
    minCount: MIN_COUNT,
    window: [1, 1],
    weight: 'identity',
    measure: 'jaccard',
    top: 200,
  });
  const gaps = [await gapToScipy(), await gapToYardstick()];
  // The yardstick rounds to four places.
  if (!(gaps[0] < 1e-12 && gaps[1] <= 0.5e-4)) process.exitCode = 1;
} finally {
  await graph.close();
}

async function gapToScipy(): Promise<number> {
  const samples: number[][][] = [];
  const ours: number[] = [];
  for (const { id, scores } of await graph.evaluate({ pairs: join(gold, 'pairs') })) {
    const items = await graph.evaluationItems(id);
    for (const over of ['known', 'all'] as const) {
      if (!scores[0][over]) continue;
      const chosen = items.filter(({ known }) => known || over === 'all');
      samples.push(['rating', 'nearness'].map((column) => chosen.map(({ values }) => values[column])));
      ours.push(...scores.map((score) => score[over]!.value));
    }
  }
  const theirs = JSON.parse(
    execFileSync(python, ['-c', SCIPY], { input: JSON.stringify(samples) }).toString(),
  ) as number[][];
  const gap = Math.max(...theirs.flat().map((value, i) => Math.abs(value - ours[i])));
  console.log(`${ours.length} correlations differ from SciPy's by ${gap} at most.\n`);
  return gap;
}

async function gapToYardstick(): Promise<number> {
  const thesaurus = ['moby', 'wordnet-synonyms'].map((name) => join(gold, 'thesaurus', `${name}.txt.gz`));
  const [headwords, inWordNet] = thesaurus.map((file) =>
    readText(file)
      .trim()
      .split('\n')
      .map((line) => line.trim().split(',')[0]),
  );
  const words = new Set((await graph.words({ top: Number.MAX_SAFE_INTEGER })).map(({ text }) => text));
  const candidates = inWordNet.filter((word) => word.length > 2 && words.has(word));
  const [{ scores }] = await graph.evaluate({ thesaurus, headwords, candidates });

  const neighbours = join(data, 'neighbours.tsv');
  await writeFile(neighbours, graph.export({ format: 'tsv' }));
  const theirs = JSON.parse(execFileSync(python, [yardstick, 'score', tokens, neighbours]).toString()) as Record<
    string,
    { headwords: number; InvR: number }
  >;
  const rows = scores
    .filter(({ metric }) => metric === 'InvR100')
    .map(({ band, coverage, known }) => ({
      band,
      headwords: coverage.known,
      value: known!.value,
      their: theirs[band === 'overall' ? 'all' : band],
    }));
  const cells = rows.map(({ band, headwords, value, their }) =>
    [band, headwords, their.headwords, value.toFixed(6), their.InvR].map(String),
  );
  console.log(markdownTable([['band', 'headwords', 'theirs', 'InvR100', 'theirs'], ...cells]));
  return Math.max(...rows.map(({ value, their }) => Math.abs(value - their.InvR)));
}
