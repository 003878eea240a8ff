export const RULE_KINDS = ['synonym', 'misspelling', 'spacing', 'acronym', 'manual'] as const;
export type RuleKind = (typeof RULE_KINDS)[number];
export type RuleStatus = 'proposed' | 'accepted' | 'rejected';

export interface TermPair {
  from: string;
  to: string;
}

interface DirectedPair extends TermPair {
  /** Whether a search for `to` also finds `from`. */
  twoWay: boolean;
}

/** A search for one term should also find another. */
export interface Rule extends DirectedPair {
  kind: RuleKind;
  status: RuleStatus;
  /** The strength of the evidence, from 0 to 1. */
  confidence: number;
  /** Why it is there, as a sentence. */
  reason: string;
  /** The ways in which people type each term. */
  fromForms: string[];
  toForms: string[];
}

/** A rule as a run gives it, before any review. */
export interface Proposal extends Omit<Rule, 'status'> {
  /** WordNet takes the two for opposites or siblings. */
  vetoed?: boolean;
}

/** It holds text rather than ids, and so applies to every run. */
export interface Decision extends DirectedPair {
  accepted: boolean;
}
