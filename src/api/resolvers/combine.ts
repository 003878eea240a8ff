import { combineSettings } from '../../settings/combine.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { given } from '../arguments.js';
import type { Resolvers } from '../schema.generated.js';

export const combine: Resolvers = {
  Mutation: {
    combine: (_, { first, second, input, network }, context) =>
      context.startJob('combine', network, { first, second, settings: parseSettings(combineSettings, given(input)) }),
  },
};
