import { concordance } from '../../service/explain/concordance.js';
import { concordanceSettings } from '../../settings/explore.js';
import { command } from '../Command.js';
import { counted, table, withCommas } from '../text/format.js';
import { markedHit, sidesOf } from '../text/sentences.js';
import { foundLine, unknownLines } from '../text/words.js';

const SIDE_WIDTH = 40;

export default command({
  description: 'list the places where a word stands in the text',
  arguments: '<word>',
  settings: concordanceSettings,
  async run(invocation, [word], settings) {
    const result = await concordance(await invocation.reader(settings.run), word, settings);
    const { offset = 0 } = settings;
    invocation.print(result, () => {
      if (!result.word) return unknownLines(result);
      const rows = result.lines.map((line) => {
        const [left, right] = sidesOf(line, SIDE_WIDTH);
        return [left.padStart(SIDE_WIDTH) + markedHit(line) + right, line.document];
      });
      const end = offset + rows.length;
      const footer =
        rows.length > 0
          ? `Lines ${withCommas(offset + 1)} to ${withCommas(end)} of ${withCommas(result.total)}`
          : `It has ${counted(result.total, 'line')}`;
      return [foundLine(result), ...table(rows), `${footer}${end < result.total ? `; --offset ${end} goes on` : ''}.`];
    });
  },
});
