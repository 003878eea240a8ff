import { sketch, type SketchGroup } from '../../service/query/sketch.js';
import { similarSettings } from '../../settings/query.js';
import { command } from '../Command.js';
import { table, withCommas } from '../text/format.js';
import { foundLine, labelAmong, unknownLines } from '../text/words.js';

export default command({
  description: "show a word's strongest contexts, by grammatical relation or by side",
  arguments: '<word>',
  settings: similarSettings,
  async run(invocation, [word], settings) {
    const result = await sketch(await invocation.reader(settings.run), word, settings);
    invocation.print(result, () => {
      if (!result.word) return unknownLines(result);
      return [
        foundLine(result),
        ...(result.groups.length > 0 ? inTwoColumns(result.groups) : ['  It has no contexts.']),
      ];
    });
  },
});

function inTwoColumns(groups: SketchGroup[]): string[] {
  const blocks = groups.map(({ relation, count, collocates }) => [
    [relation, withCommas(count), 'logDice'],
    ...collocates.map(({ word, count, score }) => [
      `  ${labelAmong(collocates, word)}`,
      withCommas(count),
      score.toFixed(1).padStart('logDice'.length),
    ]),
  ]);
  const blank = ['', '', ''];
  const rows: string[][] = [];
  for (let i = 0; i < blocks.length; i += 2) {
    const [left, right = []] = blocks.slice(i);
    for (let line = -1; line < Math.max(left.length, right.length); line++) {
      rows.push([...(left[line] ?? blank), '  ', ...(right[line] ?? blank)]);
    }
  }
  return table(rows);
}
