import { existsSync } from 'node:fs';
import * as z from 'zod';
import { review } from '../../service/synonyms/review.js';
import { VERDICTS } from '../../settings/synonyms.js';
import { LexigraphError } from '../../support/errors.js';
import { command } from '../Command.js';
import { counted } from '../text/format.js';

export default command({
  description: 'store decisions on rules: "review FILE.csv", or "review accept|reject|clear TERM TERM"',
  arguments: '<file-or-decision...>',
  settings: z.object({
    twoWay: z
      .boolean()
      .optional()
      .describe('let each term find the other; with --no-two-way only the first finds the second'),
  }),
  async run(invocation, args, { twoWay }) {
    const verdict = VERDICTS.find((name) => name === args[0]);
    if (verdict && args.length !== 3) {
      const cause = `"${verdict}" takes two terms, but was given ${args.length - 1}`;
      throw new LexigraphError('BAD_SETTING', `${cause}; put a term of several words in quotes.`);
    }
    if (!verdict && args.length === 3 && !existsSync(args[0])) {
      const cause = `"${args[0]}" is neither a file nor a decision`;
      throw new LexigraphError('BAD_SETTING', `${cause}; use one of ${VERDICTS.join(', ')}.`);
    }
    if (!verdict && twoWay !== undefined) {
      throw new LexigraphError('BAD_SETTING', '--two-way applies to one pair; in a file, use the column direction.');
    }
    const sources = verdict ? [[{ verdict, from: args[1], to: args[2], twoWay }]] : args;
    const result = await review(await invocation.synonyms(), sources);
    const { accepted, rejected, cleared, total } = result;
    invocation.print(result, () => [
      `Accepted ${accepted}, rejected ${rejected} and cleared ${cleared}. The network holds ${counted(total, 'decision')}.`,
    ]);
  },
});
