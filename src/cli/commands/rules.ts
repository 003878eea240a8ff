import { RULE_KINDS } from '../../model/rules.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { ruleListSettings, rulePageSettings } from '../../settings/synonyms.js';
import { command } from '../Command.js';
import { counted, withCommas } from '../text/format.js';
import { ruleTable } from '../text/rules.js';

export default command({
  description: 'list synonym rules with their reasons, the surest first',
  settings: ruleListSettings.extend(rulePageSettings.shape),
  async run(invocation, _, { top: givenTop, offset: givenOffset, ...settings }) {
    const { top, offset } = parseSettings(rulePageSettings, { top: givenTop, offset: givenOffset });
    const all = (await invocation.synonyms(settings.run)).list(settings);
    const rules = all.slice(offset, offset + top);
    const kinds = RULE_KINDS.flatMap((kind) => {
      const count = all.filter((rule) => rule.kind === kind).length;
      return count > 0 ? `${withCommas(count)} ${kind}` : [];
    });
    invocation.print({ total: all.length, rules }, () => [
      all.length > 0
        ? `${counted(all.length, 'rule')}: ${kinds.join(', ')}.`
        : 'No rule passes; a lower --min-confidence may give some.',
      ...ruleTable(rules),
      ...(offset + top < all.length
        ? [`--top or --offset lists the other ${withCommas(all.length - rules.length)}.`]
        : []),
    ]);
  },
});
