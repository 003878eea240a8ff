import { TARGET_TAGS } from '../../model/vocabulary.js';
import { similar, type Similar } from '../../service/query/similar.js';
import { similarSettings } from '../../settings/query.js';
import { command } from '../Command.js';
import { table } from '../text/format.js';
import { foundLine, scoreText, unknownLines } from '../text/words.js';

export default command({
  description: "list words' nearest words",
  arguments: '<word...>',
  settings: similarSettings,
  async run(invocation, words, settings) {
    const run = await invocation.reader(settings.run);
    const answers = await similar(run, words, settings);
    invocation.print(answers, () => [answers.map((answer) => describe(answer).join('\n')).join('\n\n')]);
  },
});

function describe(answer: Similar): string[] {
  if (!answer.word) return unknownLines(answer);
  if (answer.word.pos && !TARGET_TAGS.includes(answer.word.pos)) {
    return [foundLine(answer), '  Only nouns, verbs, adjectives and adverbs have neighbours; --pos chooses one.'];
  }
  const rows = answer.neighbours.map(({ rank, word, score, weak }) => [
    String(rank),
    word.text,
    scoreText(score),
    weak ? 'weak' : '',
  ]);
  const warning = rows.length > 0 ? 'these are probably noise' : 'it has no neighbours';
  return [
    foundLine(answer),
    ...(answer.tooLittleEvidence ? [`  Too little evidence: ${warning}.`] : []),
    ...table(rows, '  '),
  ];
}
