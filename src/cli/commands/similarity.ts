import { similarity } from '../../service/query/similarity.js';
import { similarSettings } from '../../settings/query.js';
import { command } from '../Command.js';
import { pairLine, unknownLines } from '../text/words.js';

export default command({
  description: 'score any two words',
  arguments: '<a> <b>',
  settings: similarSettings.omit({ top: true }),
  async run(invocation, [first, second], { run, pos }) {
    const result = await similarity(await invocation.reader(run), first, second, pos);
    const { a, b, score, higherIsNearer } = result;
    invocation.print(result, () =>
      a.word && b.word ? [pairLine(a.word, b.word, score, higherIsNearer)] : unknownLines(a, b),
    );
  },
});
