import { resultOf } from '../../service/jobs/JobList.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { previewSettings, reprocessSettings } from '../../settings/reprocess.js';
import { given } from '../arguments.js';
import { withNodes } from '../nodes.js';
import type { Resolvers } from '../schema.generated.js';

export const reprocess: Resolvers = {
  Mutation: {
    reprocess: (_, { input, network }, context) =>
      context.startJob('reprocess', network, parseSettings(reprocessSettings, given(input))),
  },
  Word: {
    async preview({ reader, id }, args, context) {
      if (context.caller.isStranger) context.requireToken('A preview');
      const { ratios, first } = parseSettings(previewSettings, args);
      if (id === null) return [];
      return withNodes(reader, await context.service.previewer.preview(reader, id, ratios, first));
    },
  },
  Run: {
    reprocessing: ({ record }) => record.reprocessing ?? null,
  },
  Job: {
    reprocess: (job) => resultOf(job, 'reprocess') ?? null,
  },
};
