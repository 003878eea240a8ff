import { why, type Explanation, type ShownUse } from '../../service/explain/why.js';
import { whySettings } from '../../settings/explore.js';
import { command } from '../Command.js';
import { counted, percent, table, withCommas } from '../text/format.js';
import { markedHit, sidesOf } from '../text/sentences.js';
import { pairLine, unknownLines } from '../text/words.js';

const SIDE_WIDTH = 45;

export default command({
  description: 'show the contexts that make two words alike, with sentences',
  arguments: '<a> <b>',
  settings: whySettings,
  async run(invocation, [first, second], settings) {
    const result = await why(await invocation.reader(settings.run), first, second, settings);
    invocation.print(result, () => lines(result));
  },
});

function lines({ a, b, score, higherIsNearer, total, contexts, factors }: Explanation): string[] {
  if (!a.word || !b.word) return unknownLines(a, b);
  const pair = pairLine(a.word, b.word, score, higherIsNearer);
  if (score === null) return [pair];
  const factorRows = factors.map(({ value, description }) => [`× ${value.toFixed(2)}`, description]);
  return [
    `${pair}, from ${counted(total, 'shared context')}`,
    ...contexts.flatMap(({ share, label, a, b, via }) => {
      const borrowed = via.length > 0 ? `; through ${via.map(useText).join(', ')}` : '';
      const examples = [a, ...(a.count > 0 ? [] : via.slice(0, 1)), b].flatMap((use) => use.examples);
      return [
        `${percent(share).padStart(7)}  ${label}  (${useText(a)}, ${useText(b)}${borrowed})`,
        ...examples.map((sentence) => `           ${sidesOf(sentence, SIDE_WIDTH).join(markedHit(sentence))}`),
      ];
    }),
    ...(factors.length > 0 ? ['Besides the contexts:', ...table(factorRows, '  ')] : []),
  ];
}

function useText({ word, relatives, count }: ShownUse): string {
  return `${[word, ...relatives].map(({ text }) => text).join('/')} ${withCommas(count)}`;
}
