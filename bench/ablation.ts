// What each part of the default method is worth, and how often its weak and other neighbours are synonyms.
//   node scripts/runBench.js ablation PYTHON TOOLS_FOLDER TOKENS [--evidence-only]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { englishThesaurus } from '../src/evaluation/english/englishThesaurus.js';
import { wordNet } from '../src/support/WordNet.js';
import { neighbourLines } from '../src/export/tsv.js';
import type { Method, Refinement, View } from '../src/model/method.js';
import { listsIn, type NeighbourList } from '../src/model/neighbours.js';
import { indexCounts, type Indexed } from '../src/service/build/firstProcess.js';
import { planBuild } from '../src/service/build/plan.js';
import { countSpace } from '../src/service/build/space.js';
import { DEFAULT_METHOD } from '../src/similarity/defaultMethod.js';
import { isWeak } from '../src/similarity/evidence.js';
import { rankFirst } from '../src/similarity/ranking/rankFirst.js';
import { rankLists } from '../src/similarity/ranking/rankWords.js';
import { mixingFor, mixingRule } from '../src/similarity/reprocessing.js';
import { withWork } from '../src/support/work.js';
import { readCorpus } from '../src/text/readCorpus.js';
import { markdownTable } from './markdownTable.js';
import { scratchFolder } from './scratch.js';
import { QUALITY_COLUMNS, qualityCells, yardstick } from './yardstick.js';

const TOP = 200;
const JUDGED_DEPTH = 10;
const [near, topic] = DEFAULT_METHOD.views;
const withViews = (...views: View[]): Method => ({ ...DEFAULT_METHOD, views });
const refined = (change: Partial<Refinement>): Method => ({
  ...DEFAULT_METHOD,
  refinement: { ...DEFAULT_METHOD.refinement, ...change },
});

const VARIANTS: Record<string, Method> = {
  'without the near view': withViews(topic),
  'without the topic view': withViews(near),
  'without damping': withViews({ ...near, damping: 0 }, { ...topic, damping: 0 }),
  'without the count factor': refined({ countPower: 0 }),
  'without the factor for relatives': refined({ relativeFactor: 1 }),
  'without partners': refined({ partnerGain: 0 }),
  'without usage': refined({ usageFloor: 1 }),
  'without endings': refined({ endingFactor: 1 }),
  'without hubs': refined({ hubPower: 0 }),
};

const [python, tools, tokens, evidenceOnly] = process.argv.slice(2);
const file = join(scratchFolder(), 'lists.tsv');

await withWork({}, async (work) => {
  const plan = planBuild({ minCount: 10 });
  const space = await countSpace((await readCorpus([tokens], { format: 'tokens' }, work)).segments, plan, work);
  const { texts, counts } = space.vocabulary;
  const lines = neighbourLines(space.vocabulary);
  const gold = englishThesaurus();
  const judged = new Set(gold.headwords);

  const headwords = [...texts.keys()].filter((word) => judged.has(texts[word]));

  async function rank({ model, index }: Indexed): Promise<NeighbourList[]> {
    const lists: NeighbourList[] = [];
    for await (const block of rankFirst(index, model, TOP, work)) lists.push(...listsIn(block));
    return headwords.map((word) => lists[word]);
  }

  const whole = await indexCounts(space, plan.kinds, DEFAULT_METHOD, work);
  const lists = await rank(whole);
  const classes = { weak: { listed: 0, right: 0 }, other: { listed: 0, right: 0 } };
  headwords.forEach((word, i) => {
    // The test half, as the yardstick draws it.
    if (crc32(texts[word]) % 2 === 0) return;
    const synonyms = new Set(gold.synonyms(texts[word]));
    lists[i].ids.subarray(0, JUDGED_DEPTH).forEach((id, place) => {
      if (wordNet().sensesOf(texts[id]).length === 0) return;
      const tally = classes[isWeak(lists[i].scores[place], counts[word]) ? 'weak' : 'other'];
      tally.listed++;
      tally.right += +synonyms.has(texts[id]);
    });
  });
  const precisions = Object.entries(classes).map(([name, { listed, right }]) => [
    name,
    String(listed),
    (right / listed).toFixed(3),
  ]);
  console.log(`${markdownTable([['class', 'neighbours', 'precision'], ...precisions])}\n`);
  if (evidenceOnly) return;

  const row = (name: string, ranked: NeighbourList[]): string[] => {
    writeFileSync(file, ranked.map((list, i) => lines(headwords[i], list)).join(''));
    return [name, ...qualityCells(yardstick(python, tools, tokens, file))];
  };
  const rows = [row('the default method', lists)];
  const [part] = whole.index.parts;
  for (const ratios of ['adaptive', 'M2'] as const) {
    const mixings = [mixingFor(part, mixingRule(ratios, { higherIsNearer: true, counts }), lists, headwords)];
    rows.push(
      row(
        `then reprocessed, ${ratios}`,
        await rankLists({ index: whole.index, mixings, top: TOP, words: headwords }, work),
      ),
    );
  }
  for (const [name, method] of Object.entries(VARIANTS))
    rows.push(row(name, await rank(await indexCounts(space, plan.kinds, method, work))));
  console.log(markdownTable([['method', ...QUALITY_COLUMNS], ...rows]));
});
