import { contexts } from '../../service/query/contexts.js';
import type { RunReader } from '../../service/readers/RunReader.js';
import { hasTooLittleEvidence } from '../../service/query/similar.js';
import type { Lookup } from '../../service/readers/SpaceReader.js';
import { neighboursOf, wordsByCount } from '../../service/query/wordLists.js';
import { given, sliceOf } from '../arguments.js';
import { lookupNode, withNodes, runNode, wordNode, type WordNode } from '../nodes.js';
import type { RequestContext } from '../RequestContext.js';
import type { Resolvers } from '../schema.generated.js';

export const words: Resolvers = {
  Query: {
    async word(_, args, context) {
      const reader = await context.reader(args);
      return chargedNode(context, reader, await reader.space.lookUp(args.text, args.pos ?? undefined));
    },
    async words(_, args, context) {
      const reader = await context.reader(args);
      const lookups = await reader.space.lookUpAll(args.texts, args.pos ?? undefined);
      return lookups.map((lookup) => chargedNode(context, reader, lookup));
    },
    async vocabulary(_, args, context) {
      const { first, offset } = sliceOf(args);
      const reader = await context.reader(args);
      const { total, words } = wordsByCount(reader.space, given(args), first, offset);
      return { total, words: words.map((word) => wordNode(reader, word)) };
    },
  },
  Word: {
    known: ({ id }) => id !== null,
    unknown: ({ lookup }) => lookup?.unknown ?? null,
    otherWords: ({ reader, lookup }) => lookup?.otherWords.map((word) => wordNode(reader, word)) ?? [],
    forms: ({ reader, id }) => (id === null ? [] : reader.space.finder.formsOf(id)),
    run: async ({ reader }, _, context) => runNode(await context.snapshot(reader.network.name), reader.record.id),
    tooLittleEvidence: async ({ reader, id }) =>
      id !== null && hasTooLittleEvidence((await reader.neighbours([id], 1))[0]),
    async similar({ reader, id }, { first, offset, ...filter }) {
      sliceOf({ first, offset });
      if (id === null) return [];
      return withNodes(reader, await neighboursOf(reader, id, given(filter), first, offset));
    },
    async contexts({ reader, id }, args) {
      const { first, offset } = sliceOf(args);
      if (id === null) return [];
      const [list] = await contexts(reader, [id], offset + first);
      return withNodes(reader, list.slice(offset));
    },
  },
};

/** The search for an unknown word's near spellings is as much work as a request. */
function chargedNode({ caller }: RequestContext, reader: RunReader, lookup: Lookup): WordNode {
  if (lookup.unknown) caller.charge(1);
  return lookupNode(reader, lookup);
}
