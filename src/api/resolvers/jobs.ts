import { itemsOf } from '../../service/catalog/records.js';
import { sliceOf } from '../arguments.js';
import { clientMessage, needsAdmin, refusal } from '../errors.js';
import type { Resolvers } from '../schema.generated.js';

export const jobs: Resolvers = {
  Query: {
    async job(_, { id }, { service }) {
      const job = await service.jobs.find(id);
      // Whoever has seen a job end must see what it published, though another server may have run it.
      if (job?.finishedAt) service.networks.refresh();
      return job ? { ...job } : null;
    },
    async jobs(_, args, context) {
      const { access } = context.caller;
      if (access !== 'ADMIN') throw refusal(...needsAdmin(access, 'The list of jobs'));
      const { first } = sliceOf(args);
      const all = await context.service.jobs.all();
      context.service.networks.refresh();
      const chosen = all.filter(({ network }) => network === (args.network ?? network));
      return chosen.toReversed().slice(0, first);
    },
  },
  Mutation: {
    cancelJob: (_, { id }, { service }) => service.jobs.cancel(id),
  },
  Job: {
    error: ({ error }) => (error ? { code: error.code, message: clientMessage(error) } : null),
    async run(job, _, { service }) {
      if (!job.finishedAt) return null;
      const snapshot = await service.networks.snapshot(job.network);
      const record = itemsOf(snapshot.catalog, 'run').findLast((run) => run.job === job.id);
      return record ? { ...snapshot, record } : null;
    },
  },
};
