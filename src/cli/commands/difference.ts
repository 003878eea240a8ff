import { difference, type DifferenceGroup } from '../../service/query/difference.js';
import type { Collocate } from '../../service/query/sketch.js';
import { similarSettings } from '../../settings/query.js';
import { command } from '../Command.js';
import { table, withCommas } from '../text/format.js';
import { foundLine, labelAmong, unknownLines } from '../text/words.js';

export default command({
  description: 'show the contexts that two words share, and those that each has alone',
  arguments: '<a> <b>',
  settings: similarSettings,
  async run(invocation, [first, second], settings) {
    const result = await difference(await invocation.reader(settings.run), first, second, settings);
    const { a, b, groups } = result;
    invocation.print(result, () => {
      if (!a.word || !b.word) return unknownLines(a, b);
      const blocks = groups.map((group) => groupRows(group, a.word.text, b.word.text));
      const lines = table(blocks.flat(), '  ');
      return [
        `${foundLine(a)} and ${foundLine(b)}`,
        ...groups.flatMap(({ relation }, i) => ['', relation, ...lines.splice(0, blocks[i].length)]),
        ...(groups.length > 0 ? [] : ['  They have no contexts.']),
      ];
    });
  },
});

function groupRows({ shared, onlyA, onlyB }: DifferenceGroup, a: string, b: string): string[][] {
  const all = [...onlyA, ...shared, ...onlyB];
  const alone = (collocate?: Collocate): string[] =>
    collocate ? [labelAmong(all, collocate.word), withCommas(collocate.count)] : ['', ''];
  const rows = Array.from({ length: Math.max(onlyA.length, shared.length, onlyB.length) }, (_, i) => {
    const both = shared.at(i);
    const middle = both
      ? [labelAmong(all, both.word), withCommas(both.a.count), withCommas(both.b.count)]
      : ['', '', ''];
    return [...alone(onlyA.at(i)), '', ...middle, '', ...alone(onlyB.at(i))];
  });
  return [[`(only ${a})`, '', '', '(both)', '', '', '', `(only ${b})`, ''], ...rows];
}
