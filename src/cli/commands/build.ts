import { build, type BuildResult } from '../../service/build/build.js';
import { describeRun } from '../../service/manage/describeRun.js';
import { buildSettings } from '../../settings/build.js';
import { command } from '../Command.js';
import { counted, duration, withCommas } from '../text/format.js';

const LISTED_FILES = 10;

export default command({
  description: 'read text (files, folders, or - for standard input) and find the neighbours of its words',
  arguments: '[path...]',
  settings: buildSettings,
  long: true,
  async run(invocation, paths, settings) {
    const network = await invocation.network({ mayBeDemo: false });
    const result = await invocation.working((options) => build(network, paths, settings, options));
    const { run, sample, example } = result;
    invocation.print(result, () => [
      ...readingLines(result),
      ...wordLines(result),
      ...(run
        ? [
            `Run ${run.id} (${describeRun(run)}) is now current in the network "${result.network}", after ${duration(performance.now())}.`,
            `Next: ${invocation.commandLine('similar', example)}`,
          ]
        : [`The text starts: ${sample.map((word) => word || '_').join(' ')}`, 'Nothing was stored.']),
    ]);
  },
});

function readingLines({ reading }: BuildResult): string[] {
  if (!reading) return ['Used the stored corpus.'];
  const { filesRead, filesSkipped, skipped, documents, droppedTokens, notes } = reading;
  return [
    `Read ${counted(documents, 'document')} from ${counted(filesRead, 'file')}.`,
    ...skipped.slice(0, LISTED_FILES).map(({ name, reason }) => `  Skipped ${name}: ${reason}.`),
    ...(filesSkipped > LISTED_FILES
      ? [`  Skipped ${withCommas(filesSkipped - LISTED_FILES)} more; --json lists them.`]
      : []),
    ...(droppedTokens > 0
      ? [`  Dropped ${counted(droppedTokens, 'token')}: addresses, long numbers or unreadable text.`]
      : []),
    ...notes.map((note) => `  ${note}`),
  ];
}

function wordLines({ words: account, edges }: BuildResult): string[] {
  const { words, duplicateDocuments, repeatedSentences, minCount, belowMinCount, singleWords, phrases, notes } =
    account;
  const repeats = [
    duplicateDocuments > 0 && counted(duplicateDocuments, 'duplicate document'),
    repeatedSentences > 0 && counted(repeatedSentences, 'repeated sentence'),
  ].filter(Boolean);
  return [
    `Counted ${counted(words, 'word')}${repeats.length > 0 ? `, without ${repeats.join(' and ')}` : ''}.`,
    `  Left out ${counted(belowMinCount.distinct, 'distinct word')} below the minimum count of ${minCount}.`,
    ...notes.map((note) => `  ${note}`),
    `Kept ${counted(singleWords, 'distinct word')}${phrases > 0 ? ` and ${counted(phrases, 'phrase')}` : ''}, joined by ${counted(edges, 'edge')}.`,
  ];
}
