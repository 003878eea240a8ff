import type { Proposal } from '../../model/rules.js';
import { wordSet } from '../../support/wordSet.js';
import { times, type Evidence } from './Evidence.js';
import { countMeetings, type Meetings } from './meetings.js';
import type { MutualPair } from './mutualPairs.js';
import { areOpposedInWordNet, areSpelledAsOpposites, calendarNames } from './opposites.js';
import { usageOf, type Usage } from './usage.js';

const SPELLED = /^\p{L}[\p{L}\p{M} '-]+$/u;
/** A greater lead is mostly that of a word with a poor list. */
const MAX_LEAD = 2.2;
/** Synonyms seldom stand side by side in more than this share of the rarer word's uses. */
const USUAL_NEAR = 0.012;
/** The weights were fitted on English, and WordNet checks only English, so other text needs this much more in log odds. */
const UNCHECKED = 1;
/** They take their meaning from the words beside them, so `go` for `work` would find nearly every document. */
const LIGHT_VERBS = wordSet(`done make makes made making get gets got gotten getting give gives gave given giving
  take takes took taken taking go goes went gone going come comes came coming put puts putting let lets letting
  keep keeps kept keeping`);

interface Candidate extends MutualPair, Meetings {
  usages: [Usage, Usage];
}

/** Rules between mutual neighbours. What speaks for opposites or mere siblings lowers their confidence. */
export function* synonyms(evidence: Evidence, pairs: MutualPair[], nearInRows: number[]): Generator<Proposal> {
  const { terms, text, english } = evidence;
  const calendar = calendarNames(terms.language);
  const usages = new Map<number, Usage>();
  const usage = (word: number): Usage => usages.get(word) ?? usages.set(word, usageOf(word, evidence)).get(word)!;
  const candidates = pairs.flatMap((pair, i): Candidate[] => {
    const [a, b] = [usage(pair.a), usage(pair.b)];
    if (!mayBeSynonyms(a, b, evidence) || [a, b].every(({ forms }) => calendar.has(forms[0]))) return [];
    const meetings = text ? countMeetings(text, a.places, b.places) : { near: nearInRows[i], far: 0, aliased: 0 };
    return [{ ...pair, ...meetings, usages: [a, b] }];
  });
  const nearOfWord = new Float64Array(terms.vocabulary.texts.length);
  for (const { a, b, near } of candidates) for (const word of [a, b]) nearOfWord[word] += near;

  for (const candidate of candidates) {
    const { usages, near } = candidate;
    const [from, to] = usages;
    const listed = (nearOfWord[candidate.a] - near) / from.seen + (nearOfWord[candidate.b] - near) / to.seen;
    yield {
      from: from.forms[0],
      to: to.forms[0],
      twoWay: true,
      kind: 'synonym',
      confidence: 1 / (1 + Math.exp((english ? 0 : UNCHECKED) - logOdds(candidate, listed))),
      reason: reasonFor(candidate),
      fromForms: from.forms,
      toForms: to.forms,
      vetoed: english && areOpposedInWordNet(from.forms, to.forms),
    };
  }
}

/** Terms that share a word differ in the rest: either that has its own rule, or they are two kinds of one thing. */
function mayBeSynonyms(a: Usage, b: Usage, { functionWords, english }: Evidence): boolean {
  const [first, second] = [a.forms[0], b.forms[0]];
  if ([first, second].some((term) => functionWords.has(term) || !SPELLED.test(term))) return false;
  if (english && (LIGHT_VERBS.has(first) || LIGHT_VERBS.has(second))) return false;
  if (a.parts.some((part) => b.parts.includes(part))) return false;
  return !a.forms.some((form) => b.forms.some((other) => areSpelledAsOpposites(form, other)));
}

/**
 * The weights are rounded from logistic regressions, as docs/synonyms.md tells; those for cliques, names and phrases are set by
 * reading. `listed` is how much of their use the two spend in lists with their other neighbours, as weekdays do.
 */
function logOdds(candidate: Candidate, listed: number): number {
  const { ranks, lead, shared, clique, near, far, usages } = candidate;
  const both = (measure: (usage: Usage) => number): number[] => usages.map(measure);
  const seen = Math.min(...both((usage) => usage.seen));
  const nearness = -0.35 * Math.log(ranks[0] * ranks[1]) + 2 * Math.log(Math.min(lead, MAX_LEAD)) + 0.05 * shared;
  const support = -7 / Math.sqrt(Math.min(...both((usage) => usage.settings)));
  // One concept tends to have one usual name and some rarer ones, while siblings are about equally common.
  const imbalance = 0.15 * Math.log(Math.max(...both((usage) => usage.seen)) / seen);
  const contrast = -80 * Math.max(0, near / seen - USUAL_NEAR) - 0.2 * Math.log1p((100 * near + 30 * far) / seen);
  const siblings =
    -0.25 * Math.log1p(20 * listed) -
    0.5 * Math.max(0, clique - 1) -
    Math.max(...both((usage) => usage.fixedShare)) -
    2.3 * Math.min(...both((usage) => usage.modifiedShare));
  const names = -2.5 * Math.max(...both((usage) => usage.nameShare));
  const phrases = -0.7 * usages.filter(({ parts }) => parts.length > 1).length;
  return 0.8 + nearness + support + imbalance + contrast + siblings + names + (isAlias(candidate) ? 1.5 : phrases);
}

function isAlias({ aliased, near }: Meetings): boolean {
  return aliased > near;
}

function reasonFor(candidate: Candidate): string {
  const { ranks, usages, near, aliased } = candidate;
  const facts = `ranks ${ranks.join(' and ')}, seen ${usages.map(({ seen }) => seen).join(' and ')} times`;
  const meetings = isAlias(candidate)
    ? `one explains the other ${times(aliased)}`
    : `${near === 0 ? 'never' : times(near)} side by side`;
  return `Mutual neighbours (${facts}), ${meetings}.`;
}
