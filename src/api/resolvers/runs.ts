import { nullIfUnreadable } from '../../service/catalog/Network.js';
import { itemsOf } from '../../service/catalog/records.js';
import { resultOf } from '../../service/jobs/JobList.js';
import { checkDeletable } from '../../service/manage/deleting.js';
import { describeRun } from '../../service/manage/describeRun.js';
import { runInfo, useRun } from '../../service/manage/runs.js';
import type { Snapshot } from '../../service/readers/Networks.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { pruneSettings } from '../../settings/prune.js';
import { runNode, type RunNode } from '../nodes.js';
import type { Resolvers } from '../schema.generated.js';

export const runs: Resolvers = {
  Query: {
    async networks(_, __, context) {
      const names = await context.service.networks.names();
      const snapshots = await Promise.all(names.map((name) => context.snapshot(name).catch(nullIfUnreadable)));
      return snapshots.filter((snapshot) => snapshot !== null);
    },
    network: (_, { name }, context) => context.snapshot(name),
    runs: async (_, { network }, context) => runsOf(await context.snapshot(network)),
    run: async (_, { id, network }, context) => runNode(await context.snapshot(network), id),
  },
  Mutation: {
    async useRun(_, { id, network }, context) {
      await useRun((await context.snapshot(network)).network, id);
      context.refresh();
      return runNode(await context.snapshot(network), id);
    },
    async deleteRun(_, { id, network }, context) {
      const snapshot = await context.snapshot(network);
      checkDeletable(snapshot.network, snapshot.catalog, id);
      return context.startJob('deleteRun', network, id);
    },
    pruneRuns: (_, { keep, network }, context) =>
      context.startJob('pruneRuns', network, parseSettings(pruneSettings, { keep })),
    deleteNetwork: (_, { name }, context) => context.startJob('deleteNetwork', name, undefined),
  },
  Job: {
    deleted: (job) => resultOf(job, 'deleteRun', 'pruneRuns', 'deleteNetwork') ?? null,
  },
  Network: {
    name: ({ network }) => network.name,
    currentRun: (snapshot) => (snapshot.catalog.currentRun === null ? null : runNode(snapshot)),
    runs: runsOf,
  },
  Run: {
    id: ({ record }) => record.id,
    network: ({ network }) => network.name,
    current: ({ record, catalog }) => record.id === catalog.currentRun,
    process: ({ record }) => record.process,
    description: ({ network, catalog, record }) => describeRun(runInfo(network, catalog, record)),
    preset: ({ record }) => record.preset,
    createdAt: ({ record }) => record.createdAt,
    parents: (run) => run.record.parents.map((id) => runNode(run, id)),
    words: ({ network, catalog, record }) => runInfo(network, catalog, record).words,
    top: ({ record }) => record.top,
    higherIsNearer: ({ record }) => record.higherIsNearer,
  },
};

function runsOf(snapshot: Snapshot): RunNode[] {
  return itemsOf(snapshot.catalog, 'run').map((record) => ({ ...snapshot, record }));
}
