import { Breakdown, type SearchableUse } from '../../service/explain/Breakdown.js';
import { concordancePage } from '../../service/explain/concordance.js';
import { hasSentences } from '../../service/explain/Sentences.js';
import { lookUpPair } from '../../service/query/lookUpPair.js';
import type { RunReader } from '../../service/readers/RunReader.js';
import type { Word } from '../../service/readers/SpaceReader.js';
import { sliceOf } from '../arguments.js';
import { documentName } from '../documentName.js';
import { lookupNode, wordNode, type ContextUseNode, type WordNode } from '../nodes.js';
import type { Resolvers } from '../schema.generated.js';

const SUBJECT = 'Reading sentences';

export const why: Resolvers = {
  Query: {
    async why(_, args, context) {
      const reader = await context.reader(args);
      const [a, b] = await lookUpPair(reader.space, args.a, args.b, args.pos ?? undefined);
      return {
        reader,
        a: lookupNode(reader, a),
        b: lookupNode(reader, b),
        breakdown: await Breakdown.of(reader, a, b),
      };
    },
  },
  Explanation: {
    score: ({ breakdown }) => breakdown.score,
    total: ({ breakdown }) => breakdown.total,
    factors: ({ breakdown }) => breakdown.factors,
    higherIsNearer: ({ reader }) => reader.record.higherIsNearer,
    contexts({ reader: own, breakdown }, args, { service }) {
      const { first, offset } = sliceOf(args);
      return breakdown.contexts(first, offset).map(async (shared) => {
        const reader = await service.networks.reader(own, shared.run);
        const [a, b, ...via] = [shared.a, shared.b, ...shared.via].map((use) => useNode(reader, use));
        return { ...shared, ...wordNodes(reader, shared), a, b, via };
      });
    },
  },
  ContextUse: {
    examples({ use }, args, context) {
      context.requireToken(SUBJECT);
      const { first, offset } = sliceOf(args);
      return use.examples(first, offset);
    },
  },
  Word: {
    concordance({ reader, id }, args, context) {
      context.requireToken(SUBJECT);
      const { first, offset } = sliceOf(args);
      return concordancePage(reader, id, first, offset);
    },
  },
  Sentence: { document: ({ document }) => documentName(document) },
  Run: {
    hasSentences: ({ network, catalog, record }) =>
      hasSentences(network, catalog, network.item(catalog, 'space', record.space)),
  },
};

function useNode(reader: RunReader, use: SearchableUse): ContextUseNode {
  return { ...wordNodes(reader, use), count: use.count, use };
}

function wordNodes(
  reader: RunReader,
  { word, relatives }: { word: Word; relatives: Word[] },
): { word: WordNode; relatives: WordNode[] } {
  return { word: wordNode(reader, word), relatives: relatives.map((relative) => wordNode(reader, relative)) };
}
