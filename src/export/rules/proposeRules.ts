import type { Segment } from '../../model/corpus.js';
import type { Proposal } from '../../model/rules.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import type { LeftOut } from '../../text/words/leftOut.js';
import type { Spelling } from '../../text/lookup/spelling.js';
import { Terms } from '../Terms.js';
import { acronyms } from './acronyms.js';
import { gatherEvidence } from './Evidence.js';
import { misspellings } from './misspellings.js';
import type { MutualPair } from './mutualPairs.js';
import { spacingVariants } from './spacingVariants.js';
import { synonyms } from './synonyms.js';

/** All that a run's rules are found from. */
export interface RunFacts {
  vocabulary: Vocabulary;
  spelling: Spelling;
  leftOut: LeftOut;
  pairs: MutualPair[];
  /** Empty if no running text was kept. */
  segments: Segment[];
  /** Only then: how often the words of each pair stand side by side. */
  near: number[];
}

/** What is less sure than this is not worth a reviewer's time. */
const MIN_CONFIDENCE = 0.2;

/** The rules of a run by `Terms.keyOf`. A pair that is found in two ways keeps the more telling. */
export async function proposeRules(facts: RunFacts): Promise<[string, Proposal][]> {
  const terms = new Terms(facts.vocabulary, facts.spelling);
  const evidence = await gatherEvidence(terms, facts.leftOut, facts.segments);
  const found = [
    ...spacingVariants(evidence),
    ...acronyms(evidence),
    ...misspellings(evidence),
    ...synonyms(evidence, facts.pairs, facts.near),
  ];
  const proposals = new Map<string, Proposal>();
  for (const proposal of found) {
    if (proposal.confidence < MIN_CONFIDENCE || terms.nameOf(proposal.from) === terms.nameOf(proposal.to)) continue;
    const key = terms.keyOf(proposal);
    const earlier = proposals.get(key);
    if (!earlier) proposals.set(key, { ...proposal, confidence: Math.round(100 * proposal.confidence) / 100 });
    else if (earlier.kind === 'misspelling' && proposal.kind === 'misspelling') {
      // The same slip in another form of the word.
      if (terms.nameOf(earlier.from) !== terms.nameOf(proposal.from)) continue;
      earlier.fromForms.push(proposal.from);
      if (!earlier.toForms.includes(proposal.to)) earlier.toForms.push(proposal.to);
    }
  }
  return [...proposals];
}
