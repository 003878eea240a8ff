import { differenceGroups } from '../../service/query/difference.js';
import { lookUpPair } from '../../service/query/lookUpPair.js';
import { sketchGroups } from '../../service/query/sketch.js';
import { sliceOf } from '../arguments.js';
import { lookupNode, withNodes } from '../nodes.js';
import type { Resolvers } from '../schema.generated.js';

export const sketch: Resolvers = {
  Word: {
    async sketch({ reader, id }, args) {
      const { first } = sliceOf(args);
      const groups = id === null ? [] : await sketchGroups(reader, id, first);
      return groups.map((group) => ({ ...group, collocates: withNodes(reader, group.collocates) }));
    },
  },
  Query: {
    async difference(_, args, context) {
      const { first } = sliceOf(args);
      const reader = await context.reader(args);
      const [a, b] = await lookUpPair(reader.space, args.a, args.b, args.pos ?? undefined);
      const groups = (await differenceGroups(reader, a, b, first)).map(({ relation, shared, onlyA, onlyB }) => ({
        relation,
        shared: withNodes(reader, shared),
        onlyA: withNodes(reader, onlyA),
        onlyB: withNodes(reader, onlyB),
      }));
      return { a: lookupNode(reader, a), b: lookupNode(reader, b), groups };
    },
  },
};
