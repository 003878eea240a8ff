import { combine } from '../../service/derive/combine.js';
import { combineSettings } from '../../settings/combine.js';
import { command } from '../Command.js';
import { counted } from '../text/format.js';
import { madeRunLines } from '../text/runs.js';

export default command({
  description: 'make a new run whose neighbours are the words that two runs both find near',
  arguments: '<run> <other-run>',
  settings: combineSettings,
  long: true,
  async run(invocation, [first, second], settings) {
    const network = await invocation.network();
    const result = await invocation.working((options) => combine(network, first, second, settings, options));
    invocation.print(result, () => [
      `Found neighbours for the ${counted(result.commonWords, 'word')} that both runs compare.`,
      ...madeRunLines(invocation, result.run),
    ]);
  },
});
