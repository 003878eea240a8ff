import type { Rule } from '../../model/rules.js';
import { review } from '../../service/synonyms/review.js';
import { ruleChanges } from '../../service/synonyms/ruleChanges.js';
import { Synonyms, type Expansion } from '../../service/synonyms/Synonyms.js';
import type { RuleFilter } from '../../settings/synonyms.js';
import { given, sliceOf } from '../arguments.js';
import type { AlternativeNode } from '../nodes.js';
import type { RequestContext } from '../RequestContext.js';
import type { Resolvers, RuleFilter as Where } from '../schema.generated.js';

/** Rules quote words below the minimum count, and what the text says that an acronym stands for. */
const SUBJECT = 'Reading rules';

export const synonyms: Resolvers = {
  Query: {
    async rules(_, args, context) {
      context.requireToken(SUBJECT);
      const settings = { ...filterOf(args.where), search: args.search ?? undefined };
      return page((await open(context, args)).list(settings), args);
    },
    async ruleChanges(_, args, context) {
      context.requireToken(SUBJECT);
      const openRun = (run?: string): Promise<Synonyms> => open(context, { network: args.network, run });
      const changes = await ruleChanges(openRun, given(args), filterOf(args.where));
      return { ...changes, added: page(changes.added, args), removed: page(changes.removed, args) };
    },
    async expand(_, args, context) {
      if (args.where) context.requireToken('Choosing among the rules');
      const synonyms = await open(context, args);
      const expansion = synonyms.expand(args.text, filterOf(args.where));
      return context.caller.access === 'ANONYMOUS' ? withoutRareWords(expansion, synonyms) : expansion;
    },
    async synonymFile(_, args, context) {
      context.requireToken(SUBJECT);
      return (await open(context, args)).file(lower(args.format), filterOf(args.where));
    },
  },
  Mutation: {
    async review(_, { decisions, csv, network }, context) {
      const inputs = (decisions ?? []).map((decision) => ({ ...given(decision), verdict: lower(decision.verdict) }));
      const sheets = typeof csv === 'string' ? [{ name: 'decisions.csv', text: csv }] : [];
      const result = await review(await open(context, { network }), [inputs, ...sheets]);
      context.refresh();
      return result;
    },
  },
  Rule: {
    kind: ({ kind }) => upper(kind),
    status: ({ status }) => upper(status),
  },
  Alternative: {
    kind: ({ kind }) => upper(kind),
  },
};

async function open(
  context: RequestContext,
  args: { network?: string | null; run?: string | null },
): Promise<Synonyms> {
  return Synonyms.of(await context.reader(args), (await context.snapshot(args.network)).catalog);
}

/** Keeps the alternatives that are words of the network, and those that a review accepted, which weigh 1. */
function withoutRareWords({ text, terms }: Expansion, { reader }: Synonyms): Expansion {
  const isPublic = ({ text, weight }: AlternativeNode): boolean =>
    weight === 1 || reader.space.finder.withForm(text).length > 0;
  return { text, terms: terms.map((term) => ({ ...term, alternatives: term.alternatives.filter(isPublic) })) };
}

function filterOf(where?: Where | null): RuleFilter {
  const { status, kind, ...others } = given(where);
  return { ...others, status: status && lower(status), kind: kind && lower(kind) };
}

function page(rules: Rule[], args: { first: number; offset: number }): { total: number; rules: Rule[] } {
  const { first, offset } = sliceOf(args);
  return { total: rules.length, rules: rules.slice(offset, offset + first) };
}

const lower = <T extends string>(name: T): Lowercase<T> => name.toLowerCase() as Lowercase<T>;
const upper = <T extends string>(name: T): Uppercase<T> => name.toUpperCase() as Uppercase<T>;
