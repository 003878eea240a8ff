import { checkBuildRequest } from '../../service/jobs/buildAndReport.js';
import { resultOf } from '../../service/jobs/JobList.js';
import { buildSettings } from '../../settings/build.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { given } from '../arguments.js';
import type { Resolvers } from '../schema.generated.js';

export const build: Resolvers = {
  Mutation: {
    async build(_, { documents, paths, input, network }, context) {
      const { jobs, networks } = context.service;
      const inputs = [...(documents ?? []), ...(paths ?? [])];
      const request = { inputs, settings: parseSettings(buildSettings, given(input)) };
      checkBuildRequest(request, jobs.setting.confineTo);
      return context.startJob('build', network ?? (await networks.nameToBuild()), request);
    },
  },
  Job: {
    build: (job) => resultOf(job, 'build') ?? null,
  },
};
