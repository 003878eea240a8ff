import { LRUCache } from 'lru-cache';
import type { Decision, Proposal, Rule, TermPair } from '../model/rules.js';
import { DEFAULT_MIN_CONFIDENCE, type RuleFilter } from '../settings/synonyms.js';
import { compareCodePoints } from '../support/codePoints.js';
import { Expander } from './Expander.js';
import type { Terms } from './Terms.js';

const KEPT_EXPANDERS = 4;

interface Entry {
  rule: Rule;
  vetoed?: boolean;
}

/** What a run proposes, with a network's decisions laid over it. */
export class RuleBook {
  private readonly byKey = new Map<string, Entry>();
  /** The surest first. */
  private readonly entries: Entry[];
  private readonly expanders = new LRUCache<string, Expander>({ max: KEPT_EXPANDERS });

  /** Of two decisions on one pair, the later holds. */
  constructor(
    readonly terms: Terms,
    proposals: Map<string, Proposal>,
    decisions: Decision[],
  ) {
    for (const [key, { vetoed, ...proposal }] of proposals) {
      this.byKey.set(key, { rule: { ...proposal, status: 'proposed' }, vetoed });
    }
    for (const decision of decisions) {
      const key = terms.keyOf(decision);
      this.byKey.set(key, { rule: this.decided(decision, proposals.get(key)) });
    }
    const entries = [...this.byKey.values()];
    const rejected = new Set(entries.flatMap(({ rule }) => (rule.status === 'rejected' ? bothWays(rule) : [])));
    for (const { rule } of entries) if (rule.status !== 'rejected') dropForms(rule, rejected);
    this.entries = entries.sort(({ rule: a }, { rule: b }) => b.confidence - a.confidence || compareRules(a, b));
  }

  select({ minConfidence = DEFAULT_MIN_CONFIDENCE, status = 'active', kind, wordnet = true }: RuleFilter): Rule[] {
    const passes = ({ rule, vetoed }: Entry): boolean =>
      (status === 'active' ? rule.status !== 'rejected' : status === 'all' || rule.status === status) &&
      (kind === undefined || rule.kind === kind) &&
      (rule.status !== 'proposed' || (rule.confidence >= minConfidence && !(wordnet && vetoed)));
    return this.entries.filter(passes).map(({ rule }) => rule);
  }

  expander(filter: RuleFilter): Expander {
    const key = JSON.stringify([filter.minConfidence, filter.status, filter.kind, filter.wordnet]);
    if (!this.expanders.has(key)) this.expanders.set(key, new Expander(this.terms, this.select(filter)));
    return this.expanders.get(key)!;
  }

  find(pair: TermPair): Rule | undefined {
    return this.byKey.get(this.terms.keyOf(pair))?.rule;
  }

  private decided({ accepted, twoWay, ...typed }: Decision, proposal?: Proposal): Rule {
    const { terms } = this;
    const [from, to] = [terms.fold(typed.from), terms.fold(typed.to)];
    const status = accepted ? 'accepted' : 'rejected';
    const isOneWord = terms.nameOf(from) === terms.nameOf(to);
    const [fromForms, toForms] = [from, to].map((term) => {
      if (isOneWord) return [term];
      if (!proposal) return terms.formsOf(term);
      const forms = terms.nameOf(term) === terms.nameOf(proposal.from) ? proposal.fromForms : proposal.toForms;
      return [...new Set([term, ...forms])];
    });
    const { kind = 'manual', confidence = 0, reason = `It was ${status} in review.` } = proposal ?? {};
    return { from, to, twoWay, kind, status, confidence: accepted ? 1 : confidence, reason, fromForms, toForms };
  }
}

function bothWays({ from, to }: TermPair): string[] {
  return [`${from}\n${to}`, `${to}\n${from}`];
}

/** A rejected pair may be two forms of another rule, such as an acronym and the rarer spelling of its meaning. */
function dropForms(rule: Rule, rejected: Set<string>): void {
  const isRejected = (from: string, to: string): boolean => rejected.has(`${from}\n${to}`);
  rule.toForms = rule.toForms.filter((to) => !isRejected(rule.from, to));
  rule.fromForms = rule.fromForms.filter((from) => !rule.toForms.some((to) => isRejected(from, to)));
}

/** The order of files, which a change of confidence does not disturb. */
export function compareRules(a: Rule, b: Rule): number {
  return compareCodePoints(a.from, b.from) || compareCodePoints(a.to, b.to);
}
