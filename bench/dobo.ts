// The methods of Dobó and Csirik on Miller–Charles and TOEFL, and on Hungarian. The text is tagged and counted once.
// node scripts/runBench.js dobo DATA, where DATA holds the files named below.
import { join } from 'node:path';
import type { RatedPair } from '../src/evaluation/gold/gold.js';
import { readChoices } from '../src/evaluation/gold/readChoices.js';
import { readPairs } from '../src/evaluation/gold/readPairs.js';
import { plainScoresOf, scoresOf } from '../src/evaluation/scores.js';
import type { Estimate } from '../src/evaluation/statistics/bootstrap.js';
import type { Answers, GraphWords, Marks, Test } from '../src/evaluation/Test.js';
import { choiceTest } from '../src/evaluation/tests/choiceTest.js';
import { pairTest } from '../src/evaluation/tests/pairTest.js';
import { plainMethod, planBuild } from '../src/service/build/plan.js';
import { countSpace } from '../src/service/build/space.js';
import { graphWords } from '../src/service/evaluation/graphWords.js';
import type { GraphSettings } from '../src/settings/build.js';
import type { MethodSettings } from '../src/settings/method.js';
import { combineScores } from '../src/similarity/combination.js';
import { fitModel } from '../src/similarity/vectors/fitModel.js';
import { spaceShape } from '../src/similarity/vectors/Projection.js';
import { withWork, type Work } from '../src/support/work.js';
import { readCorpus } from '../src/text/readCorpus.js';
import { WordFinder } from '../src/text/lookup/WordFinder.js';
import { markdownTable } from './markdownTable.js';
import { pairScores } from './pairScores.js';

interface Result {
  name: string;
  /** For each test. */
  scores: Answers['scores'][];
}

const WEIGHTS = ['frequency', 'logfreq', 'pmi', 'loglh', 'qw', 'pw', 'rapp'] as const;
const MIN_COUNT = 5;
const BEST_COMBINATIONS = 3;
/** The preset, and the paper's best pairing for each test that uses both kinds of context. */
const NAMED_COMBINATIONS = ['bag pmi cosine + grammar pmi cosine', 'bag qw cosine + grammar frequency cosine'];

const data = (...path: string[]): string => join(process.argv[2], ...path);
const ratedPairs = async (file: string): Promise<RatedPair[]> =>
  (await readPairs(data('gold', 'pairs', file)))[0].pairs;

await withWork({}, async (work) => {
  await english(work);
  await hungarian(work);
});

async function english(work: Work): Promise<void> {
  const millerCharles = await ratedPairs('millerCharles28Dataset.txt');
  const [{ questions }] = await readChoices(data('gold', 'choice', 'EN-TOEFL-80.txt'));
  const keyOf = (words: { text: string }[]): string => String(words.map(({ text }) => text).sort());
  const heldOut = new Set(
    [...millerCharles.map(({ words }) => words), ...questions.map(({ word, answer }) => [word, answer])].map(keyOf),
  );
  const tuning = (await Promise.all(['SimLex-999.txt', 'MEN_dataset_lemma_form_full'].map(ratedPairs))).map((pairs) =>
    pairs.filter(({ words }) => !heldOut.has(keyOf(words))),
  );
  const { tests, results } = await scoreMethods(
    data('corpora', 'enwiki'),
    { preset: 'dobo' },
    WEIGHTS,
    work,
    (graph) => [
      pairTest(millerCharles, graph),
      choiceTest(questions, graph),
      ...tuning.map((pairs) => pairTest(pairs, graph)),
    ],
  );
  const marks = ({ scores }: Result, test: number): Marks => marksOf(tests[test], scores[test]);
  const tuningScore = (result: Result): number =>
    (plainScoresOf(marks(result, 2))[0].all! + plainScoresOf(marks(result, 3))[0].all!) / 2;
  const ranked = (list: Result[]): (Result & { tuned: number })[] =>
    list.map((result) => ({ ...result, tuned: tuningScore(result) })).sort((a, b) => b.tuned - a.tuned);

  const combinations = ranked(combinationsOf(results)).filter(
    ({ name }, place) => place < BEST_COMBINATIONS || NAMED_COMBINATIONS.includes(name),
  );
  for (const list of [combinations, ranked(results)]) {
    const rows = list.map((result) => {
      const [[correlation], [accuracy]] = [0, 1].map((test) => scoresOf(marks(result, test)));
      return [result.name, result.tuned.toFixed(3), interval(correlation.all), interval(accuracy.all, 100)];
    });
    console.log(`${markdownTable([['method', 'SimLex and MEN', 'Miller–Charles', 'TOEFL, %'], ...rows])}\n`);
  }
  for (const result of combinations) {
    const known = tests.map((_, test) => scoresOf(marks(result, test))[0]);
    console.log(
      result.name,
      known.map(({ coverage, known }) => `${coverage.known}/${coverage.total}: ${interval(known)}`),
    );
  }
}

async function hungarian(work: Work): Promise<void> {
  const pairs = await ratedPairs('rubensteinGoodenoughDatasetHu.txt');
  const treebank = ['train', 'dev', 'test'].map((part) => data('corpora', 'conllu', `hu_szeged-ud-${part}.conllu.gz`));
  const corpora: [string[] | string, GraphSettings][] = [
    [data('corpora', 'other', 'hu-novels.jsonl.gz'), { contexts: 'bag', language: 'hu', minCount: 2 }],
    [treebank, { preset: 'dobo', language: 'hu', minCount: 1 }],
  ];
  for (const [paths, settings] of corpora) {
    const { tests, results } = await scoreMethods(paths, settings, ['pmi'], work, (graph) => [pairTest(pairs, graph)]);
    const rows = [...results, ...combinationsOf(results)].map(({ name, scores }) => {
      const [{ coverage, known, all }] = scoresOf(marksOf(tests[0], scores[0]));
      return [name, `${coverage.known} of ${coverage.total}`, interval(known), interval(all)];
    });
    console.log(`${markdownTable([['method', 'pairs known', 'known pairs', 'all pairs'], ...rows])}\n`);
  }
}

/** Scores the tests under each weight, with each measure and each kind of context that the settings count. */
async function scoreMethods(
  paths: string | string[],
  settings: GraphSettings,
  weights: readonly MethodSettings['weight'][],
  work: Work,
  testsFor: (graph: GraphWords) => Test[],
): Promise<{ tests: Test[]; results: Result[] }> {
  const plan = planBuild({ minCount: MIN_COUNT, ...settings });
  const space = await countSpace((await readCorpus([paths].flat(), settings, work)).segments, plan, work);
  console.log(`\n${space.account.words} words, ${space.vocabulary.texts.length} distinct, ${space.edges} edges\n`);
  const tests = testsFor(graphWords(new WordFinder(space.vocabulary, space.spelling), space.leftOut));
  const results: Result[] = [];
  for (const contexts of plan.methods.length > 1 ? (['bag', 'grammar'] as const) : [settings.contexts]) {
    // Lin's measure has no weight. The others' marginals depend on the weight alone.
    for (const weight of [...weights, undefined]) {
      const measures = weight ? (['cosine', 'dice'] as const) : (['lin'] as const);
      const methods = measures.map((measure) => plainMethod({ contexts, measure, ...(weight && { weight }) }));
      const model = await fitModel(methods[0], spaceShape(space.vocabulary, plan.kinds), space.blocks, work);
      for (const method of methods) {
        const name = [contexts, weight, method.measure].filter(Boolean).join(' ');
        results.push({ name, scores: pairScores(space, plan.kinds, { ...model, method }, tests) });
      }
    }
  }
  return { tests, results };
}

/** Each bag-of-words method with each grammatical one. */
function combinationsOf(results: Result[]): Result[] {
  const [bags, grammars] = ['bag', 'grammar'].map((contexts) =>
    results.filter(({ name }) => name.startsWith(contexts)),
  );
  return bags.flatMap((bag) =>
    grammars.map((grammar) => ({
      name: `${bag.name} + ${grammar.name}`,
      scores: bag.scores.map((scores, test) =>
        scores.map((score, i) => combineScores(score!, grammar.scores[test][i]!)),
      ),
    })),
  );
}

function marksOf(test: Test, scores: Answers['scores']): Marks {
  return test.mark({ lists: [], top: 0, scores, higherIsNearer: true });
}

function interval(estimate: Estimate | null, scale = 1): string {
  if (!estimate) return 'none';
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((figure) =>
    (scale * figure).toFixed(scale > 1 ? 1 : 2),
  );
  return `${value} (${low} to ${high})`;
}
