import { expandSettings } from '../../settings/synonyms.js';
import { command } from '../Command.js';
import { table } from '../text/format.js';

export default command({
  description: 'split a search query into words and phrases, and list their weighted alternatives',
  arguments: '<query...>',
  settings: expandSettings,
  async run(invocation, words, settings) {
    const expansion = (await invocation.synonyms(settings.run)).expand(words.join(' '), settings);
    const rows = expansion.terms.map(({ text, alternatives }) => [
      text,
      alternatives.map((alternative) => `${alternative.text} (${alternative.weight.toFixed(2)})`).join(', '),
    ]);
    invocation.print(expansion, () => (rows.length > 0 ? table(rows) : ['The query holds no word.']));
  },
});
