import { path } from '../../service/graph/path.js';
import { pathSettings } from '../../settings/explore.js';
import { command } from '../Command.js';
import { table } from '../text/format.js';
import { scoreText, unknownLines, wordLabel } from '../text/words.js';

export default command({
  description: 'find a chain of neighbours from one word to another',
  arguments: '<a> <b>',
  settings: pathSettings,
  async run(invocation, [first, second], settings) {
    const result = await path(await invocation.reader(settings.run), first, second, settings);
    const { a, b, steps } = result;
    invocation.print(result, () => {
      if (!a.word || !b.word) return unknownLines(a, b);
      if (steps.length === 0)
        return [`Found no chain of neighbours from ${wordLabel(a.word)} to ${wordLabel(b.word)}.`];
      return table(steps.map(({ word, score }) => [wordLabel(word), score === null ? '' : scoreText(score)]));
    });
  },
});
