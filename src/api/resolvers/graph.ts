import { labelSenses, type SenseLabel } from '../../service/graph/labelSenses.js';
import { path } from '../../service/graph/path.js';
import { neighboursBySense, type SenseNeighbour } from '../../service/graph/senses.js';
import { commonestGraph, neighbourhood, toGexf } from '../../service/graph/wordGraph.js';
import { graphSliceSettings } from '../../settings/explore.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { sliceOf } from '../arguments.js';
import { lookupNode, withNodes, wordNode, type WordNode } from '../nodes.js';
import type { Resolvers } from '../schema.generated.js';

const clustered = new WeakMap<WordNode, Promise<SenseNeighbour[][]>>();

/** A word's senses and its neighbourhood are often asked for together. */
function sensesOf(node: WordNode, id: number): Promise<SenseNeighbour[][]> {
  if (!clustered.has(node)) clustered.set(node, neighboursBySense(node.reader, id));
  return clustered.get(node)!;
}

export const graph: Resolvers = {
  Query: {
    async graph(_, args, context) {
      const { first, links } = parseSettings(graphSliceSettings, args);
      const reader = await context.reader(args);
      return { reader, ...(await commonestGraph(reader, first, links)) };
    },
    async path(_, args, context) {
      const reader = await context.reader(args);
      const { a, b, steps } = await path(reader, args.a, args.b, { pos: args.pos ?? undefined });
      return { a: lookupNode(reader, a), b: lookupNode(reader, b), steps: withNodes(reader, steps) };
    },
  },
  Word: {
    async senses(node) {
      const { reader, id } = node;
      if (id === null) return [];
      const groups = await sensesOf(node, id);
      let labels: Promise<SenseLabel[]> | undefined;
      return groups.map((all, index) => ({
        reader,
        index,
        all,
        labelled: async () => (await (labels ??= labelSenses(reader, id, groups)))[index],
      }));
    },
    async neighbourhood(node, args) {
      const { reader, id } = node;
      const { first, links } = parseSettings(graphSliceSettings, args);
      if (id === null) return { reader, nodes: [], edges: [], higherIsNearer: reader.record.higherIsNearer };
      return { reader, ...(await neighbourhood(reader, id, await sensesOf(node, id), first, links)) };
    },
  },
  Sense: {
    label: async ({ labelled }) => (await labelled()).label,
    contexts: async ({ reader, labelled }) => (await labelled()).contexts.map((word) => wordNode(reader, word)),
    size: ({ all }) => all.length,
    neighbours: ({ reader, all }, args) => withNodes(reader, all.slice(0, sliceOf(args).first)),
  },
  WordGraph: {
    nodes: ({ reader, nodes }) => withNodes(reader, nodes),
    gexf: (wordGraph) => toGexf(wordGraph),
  },
};
