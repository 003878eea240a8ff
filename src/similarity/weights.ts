import type { View } from '../model/method.js';

/** What is known of a feature f, within the words and features that its marginals are taken over. */
export interface FeatureStatistics {
  /** c(f) */
  count: number;
  /** n(f): how many words have it. */
  words: number;
  /** Σ c·ln c over those words. */
  sumOfCountLogs: number;
  /** N */
  total: number;
  /** Σ c(f)^0.75 over all features. */
  smoothedTotal: number;
  /** V */
  allWords: number;
}

export interface Weight {
  /** The part of the formula that depends only on the feature. A run stores it. */
  term(feature: FeatureStatistics): number;
  /** The weight of a cell with count c, given that term, c(w) and N. */
  value(count: number, term: number, wordTotal: number, total: number): number;
  /** The term depends on how the feature's count is spread over words. */
  countsWords?: true;
  /** Reprocessing adds such vectors as they are, or unites them. Other weights are made unit length under cosine. */
  mixesAs?: 'counts' | 'sets';
}

export const CONTEXT_SMOOTHING = 0.75;

const none = (): number => 0;
const featureCount = (feature: FeatureStatistics): number => feature.count;
const inverseShare = (feature: FeatureStatistics): number => feature.total / feature.count;
const information = (feature: FeatureStatistics): number => Math.log(feature.allWords / feature.words);
const pmi = (count: number, term: number, wordTotal: number): number => Math.log((count * term) / wordTotal);
const logCountTimesTerm = (count: number, term: number): number => Math.log1p(count) * term;

export const WEIGHTS: Record<View['weight'], Weight> = {
  identity: { term: none, value: () => 1, mixesAs: 'sets' },
  frequency: { term: none, value: (count) => count, mixesAs: 'counts' },
  logfreq: { term: none, value: (count) => Math.log1p(count) },
  root: { term: none, value: (count) => Math.sqrt(count) },
  pmi: { term: inverseShare, value: pmi },
  // Levy, Goldberg and Dagan (2015)
  ppmi: {
    term: ({ count, smoothedTotal }) => smoothedTotal / count ** CONTEXT_SMOOTHING,
    value: (count, term, wordTotal) => (count * term > wordTotal ? pmi(count, term, wordTotal) : 0),
  },
  loglh: { term: featureCount, value: logLikelihoodRatio },
  qw: { term: ({ words }) => 1 / Math.log1p(words), value: logCountTimesTerm, countsWords: true },
  pw: { term: (feature) => Math.log1p(information(feature)), value: logCountTimesTerm, countsWords: true },
  // Rapp (2003): the term is the entropy of the feature over words.
  rapp: {
    term: ({ count, words, sumOfCountLogs }) => (words > 1 ? Math.log(count) - sumOfCountLogs / count : 0),
    value: logCountTimesTerm,
    countsWords: true,
  },
  // Curran (2004)
  ttest: {
    term: featureCount,
    value: (count, term, wordTotal, total) => (count - (wordTotal * term) / total) / Math.sqrt(wordTotal * term),
  },
  lmi: { term: inverseShare, value: (count, term, wordTotal) => count * pmi(count, term, wordTotal) },
  logdice: { term: featureCount, value: (count, term, wordTotal) => 14 + Math.log2((2 * count) / (wordTotal + term)) },
};

/** Lin's measure weighs a feature by its information alone. */
export const INFORMATION: Weight = {
  term: information,
  value: (_count, term) => term,
  countsWords: true,
  mixesAs: 'sets',
};

/** Dunning (1993): 2·Σ O·ln(O / E) over the 2×2 table. */
function logLikelihoodRatio(count: number, featureTotal: number, wordTotal: number, total: number): number {
  const cell = (observed: number, row: number, column: number): number =>
    observed > 0 && row > 0 && column > 0 ? observed * Math.log((observed * total) / (row * column)) : 0;
  const sum =
    cell(count, wordTotal, featureTotal) +
    cell(wordTotal - count, wordTotal, total - featureTotal) +
    cell(featureTotal - count, total - wordTotal, featureTotal) +
    cell(total - wordTotal - featureTotal + count, total - wordTotal, total - featureTotal);
  return Math.max(0, 2 * sum);
}
