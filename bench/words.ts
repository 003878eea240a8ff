// Times the step from tokens to words, and the look-ups that a query makes.
// node scripts/runBench.js words SETTINGS PATH...   where SETTINGS is JSON, such as {"format":"tokens"} or {}
import { buildSettings } from '../src/settings/build.js';
import { parseSettings } from '../src/settings/parseSettings.js';
import { loadWordLists } from '../src/text/lists/loadWordLists.js';
import { withWork } from '../src/support/work.js';
import { readCorpus } from '../src/text/readCorpus.js';
import { chooseWords } from '../src/text/words/chooseWords.js';
import { explainUnknown } from '../src/text/lookup/explainUnknown.js';
import { WordFinder } from '../src/text/lookup/WordFinder.js';
import { timed } from './timed.js';

const [json, ...paths] = process.argv.slice(2);
const settings = await loadWordLists(parseSettings(buildSettings, JSON.parse(json)));
const { segments } = await withWork({}, (work) => readCorpus(paths, settings, work));

async function reported<T>(name: string, step: () => T | Promise<T>): Promise<T> {
  const { result, wall, cpu } = await timed(step);
  console.log(`${name}: ${(1e3 * cpu).toFixed(1)} ms CPU, ${(1e3 * wall).toFixed(1)} ms wall`);
  return result;
}

const { vocabulary, spelling, leftOut, account } = await reported('choose words', () =>
  chooseWords(segments, settings),
);
const finder = new WordFinder(vocabulary, spelling);
await reported('find a word', () => finder.find('Government'));
await reported('explain a misspelling', () => explainUnknown('goverrnment', finder, leftOut));
console.log(account);
