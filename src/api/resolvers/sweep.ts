import { itemsOf } from '../../service/catalog/records.js';
import { rankedCases, windowLabel } from '../../service/sweep/sweeps.js';
import { groupTable, headwordTable, type Grouping } from '../../service/sweep/tables.js';
import { sliceOf } from '../arguments.js';
import type { Resolvers } from '../schema.generated.js';

export const sweep: Resolvers = {
  Query: {
    async sweeps(_, { network }, context) {
      const snapshot = await context.snapshot(network);
      return itemsOf(snapshot.catalog, 'sweep').map(({ id }) => context.service.sweeps.load(snapshot, id));
    },
    sweep: async (_, { id, network }, context) => context.service.sweeps.load(await context.snapshot(network), id),
  },
  Sweep: {
    finishedCases: ({ cases }) => cases.length,
    cases(sweep, args) {
      const { first, offset } = sliceOf(args);
      return rankedCases(sweep).slice(offset, offset + first);
    },
    table: (sweep, { by }) => groupTable(sweep, by.toLowerCase() as Grouping),
    headwords(sweep, args) {
      const { first, offset } = sliceOf(args);
      return headwordTable(sweep, offset, offset + first);
    },
  },
  SweepWindow: {
    label: windowLabel,
    left: ({ window }) => window[0],
    right: ({ window }) => window[1],
  },
};
