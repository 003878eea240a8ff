const METRICS: [RegExp, string][] = [
  [/^InvR(\d+)$/, 'The sum of 1 / rank over the synonyms among the first $1 neighbours.'],
  [/^P(\d+)$/, 'How many of the first $1 neighbours are synonyms.'],
  [/^(Lin|Jcn)(\d+)$/, 'The sum of the WordNet similarities ($1) of the first $2 neighbours.'],
  [/^Synset(\d+)$/, 'How many of the first $1 neighbours share a WordNet synset with the word.'],
  [/^(Spearman|Pearson)$/, '$1’s correlation of the scores with the ratings.'],
  [/^Accuracy$/, 'The share of questions that are answered rightly.'],
];

/** What a metric such as `P10` measures, as a sentence. */
export function meaningOf(metric: string): string | undefined {
  const meaning = METRICS.find(([pattern]) => pattern.test(metric));
  return meaning && metric.replace(...meaning);
}
