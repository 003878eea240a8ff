import { wordNetSenses, type WordNetTag } from '../../../support/wordNetSenses.js';

/** For each part of speech that a base form can have, 1 + its count in WordNet's tagged texts; 0 for the others. */
export type Usage = Record<WordNetTag, number>;

let lexicon: Map<string, Usage> | undefined;

/** WordNet's single words. */
export function englishLexicon(): Map<string, Usage> {
  if (lexicon) return lexicon;
  lexicon = new Map();
  let previous = '';
  let usage!: Usage;
  for (const { lemma, tag, count } of wordNetSenses()) {
    if (lemma.includes('_')) continue;
    if (lemma !== previous) lexicon.set((previous = lemma), (usage = { NOUN: 0, VERB: 0, ADJ: 0, ADV: 0 }));
    usage[tag] = (usage[tag] || 1) + count;
  }
  return lexicon;
}

export function totalUsage(usage: Usage | undefined): number {
  return usage ? usage.NOUN + usage.VERB + usage.ADJ + usage.ADV : 0;
}
