import { senses } from '../../service/graph/senses.js';
import { similarSettings } from '../../settings/query.js';
import { command } from '../Command.js';
import { counted } from '../text/format.js';
import { foundLine, unknownLines } from '../text/words.js';

export default command({
  description: "group a word's neighbours by meaning",
  arguments: '<word>',
  settings: similarSettings,
  async run(invocation, [word], settings) {
    const result = await senses(await invocation.reader(settings.run), word, settings);
    invocation.print(result, () => {
      if (!result.word) return unknownLines(result);
      const lines = result.senses.flatMap(({ label, size, neighbours }, i) => [
        `  ${i + 1}. near ${label} (${counted(size, 'neighbour')})`,
        `     ${neighbours.map(({ word }) => word.text).join(', ')}`,
      ]);
      return [foundLine(result), ...(lines.length > 0 ? lines : ['  It has no neighbours.'])];
    });
  },
});
