import { compare, type Comparison, type ItemChange } from '../../service/evaluation/compare.js';
import { compareSettings } from '../../settings/evaluate.js';
import { command } from '../Command.js';
import { changeTable, figure, ITEM_NAMES } from '../text/evaluations.js';
import { table } from '../text/format.js';

export default command({
  description: 'compare two runs on gold data: the difference with its interval, and what gained and lost most',
  arguments: '<before> <after>',
  settings: compareSettings,
  long: true,
  async run(invocation, [before, after], settings) {
    const network = await invocation.network();
    const comparisons = await invocation.working((options) => compare(network, before, after, settings, options));
    invocation.print(comparisons, () => [
      comparisons.map((comparison) => describe(comparison).join('\n')).join('\n\n'),
    ]);
  },
});

function describe(comparison: Comparison): string[] {
  const { before, after, test, gold, metric, changes, gained, lost } = comparison;
  const main = changes.filter((change) => change.metric === metric);
  const others = changes.filter(
    (change) => change.metric !== metric && change.band === 'overall' && /^(P10?|Lin10|Pearson)$/.test(change.metric),
  );
  const judgedBy = test === 'pairs' ? 'places from the rank of the rating' : metric;
  const itemLines = (title: string, items: ItemChange[]): string[] =>
    items.length > 0
      ? table(
          [
            [`${title} (${judgedBy})`, before, after],
            ...items.map((change) => [change.item, figure(change.before), figure(change.after)]),
          ],
          '  ',
        )
      : [];
  return [
    `${gold}: ${verdict(comparison)}`,
    ...changeTable([...main, ...others], [before, after]),
    ...itemLines('gained most', gained),
    ...itemLines('lost most', lost),
  ];
}

function verdict({ before, after, test, metric, changes }: Comparison): string {
  const difference = changes.find((change) => change.metric === metric)!.difference.known;
  const items = `${ITEM_NAMES[test]} that both runs know`;
  if (!difference) return `there are too few ${items}.`;
  const winner = difference.low > 0 ? after : difference.high < 0 ? before : undefined;
  return `${winner ? `${winner} is better` : 'there is no clear difference'} by ${metric}, on the ${items}.`;
}
