import { itemsOf } from '../../service/catalog/records.js';
import { sharedEvaluations } from '../../service/evaluation/compare.js';
import { evaluationsOf, itemPage, loadEvaluation, selectScores } from '../../service/evaluation/evaluations.js';
import { resultOf } from '../../service/jobs/JobList.js';
import { compareSettings, evaluateSettings } from '../../settings/evaluate.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { given, sliceOf } from '../arguments.js';
import { runNode } from '../nodes.js';
import type { Resolvers } from '../schema.generated.js';

export const evaluation: Resolvers = {
  Query: {
    async evaluation(_, { id, network }, context) {
      const snapshot = await context.snapshot(network);
      return { ...snapshot, record: snapshot.network.item(snapshot.catalog, 'evaluation', id) };
    },
    async compare(_, args, context) {
      const snapshot = await context.snapshot(args.network);
      const { network, catalog } = snapshot;
      const settings = parseSettings(compareSettings, given({ metric: args.metric, top: args.top }));
      const [before, after] = [args.before, args.after].map((id) => network.run(catalog, id).id);
      const pair = sharedEvaluations(catalog, before, after).find(([{ gold }]) => gold === (args.gold ?? gold));
      if (!pair) return null;
      const [{ test, gold }] = pair;
      return { test, gold, ...(await context.service.comparer.compare(snapshot, pair, settings)) };
    },
  },
  Mutation: {
    evaluate: (_, { input, network }, context) =>
      context.startJob('evaluate', network, parseSettings(evaluateSettings, given(input))),
  },
  Run: {
    evaluations: (run) => evaluationsOf(run.catalog, run.record.id).map((record) => ({ ...run, record })),
  },
  Job: {
    async evaluations(job, _, { service }) {
      const ids = resultOf(job, 'evaluate');
      if (!ids) return null;
      const snapshot = await service.networks.snapshot(job.network);
      const stored = itemsOf(snapshot.catalog, 'evaluation');
      return ids
        .flatMap((id) => stored.filter((record) => record.id === id))
        .map((record) => ({ ...snapshot, record }));
    },
  },
  Evaluation: {
    id: ({ record }) => record.id,
    run: (node) => runNode(node, node.record.run),
    test: ({ record }) => record.test,
    gold: ({ record }) => record.gold,
    createdAt: ({ record }) => record.createdAt,
    headline: async ({ network, record }) => (await loadEvaluation(network, record)).headline,
    scores: async ({ network, record }, args) => selectScores(await loadEvaluation(network, record), given(args)),
    items: ({ network, record }, args) => itemPage(network, record, { ...given(args), ...sliceOf(args) }),
  },
  ItemResult: {
    values: ({ values }, { names }) =>
      Object.entries(values).flatMap(([name, value]) => (!names || names.includes(name) ? [{ name, value }] : [])),
  },
};
