import { ruleChanges } from '../../service/synonyms/ruleChanges.js';
import { ruleFilter } from '../../settings/synonyms.js';
import { command } from '../Command.js';
import { counted } from '../text/format.js';
import { ruleTable } from '../text/rules.js';

export default command({
  description:
    'list the synonym rules added and removed between two runs; by default the current one and the one before',
  arguments: '[before] [after]',
  settings: ruleFilter,
  async run(invocation, [before, after], filter) {
    const changes = await ruleChanges((run) => invocation.synonyms(run), { before, after }, filter);
    const { added, removed } = changes;
    invocation.print(changes, () => [
      `From ${changes.before} to ${changes.after}: ${counted(added.length, 'rule')} added, ${removed.length} removed.`,
      ...ruleTable(added, '+ '),
      ...ruleTable(removed, '- '),
    ]);
  },
});
