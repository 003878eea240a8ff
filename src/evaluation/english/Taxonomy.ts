import { wordNetSenses } from '../../support/wordNetSenses.js';
import { wordNet, type Synset } from '../../support/WordNet.js';

/** All that stands above a word's noun and verb senses, themselves included. */
export interface Lineage {
  ancestors: Uint32Array;
  /** For each ancestor, the least information content among the word's senses below it. */
  contents: Float64Array;
}

/** The best values over all pairs of two words' senses. */
export interface Kinship {
  lin: number;
  /** 1 / distance after Jiang and Conrath; 0 for words that share a synset, where it has no bound. */
  jcn: number;
  sharesSynset: boolean;
}

let loaded: Taxonomy | undefined;

/** WordNet's nouns and verbs, with information content from its own tag counts. */
export function wordNetTaxonomy(): Taxonomy {
  if (loaded) return loaded;
  const net = wordNet();
  const counts = new Float64Array(net.synsets.length);
  for (const { tag, offset, count } of wordNetSenses()) if (count > 0) counts[net.synsetAt(tag, offset)] += count;
  return (loaded = new Taxonomy(net.synsets, counts));
}

/** The similarities of Lin (1998) and of Jiang and Conrath (1997). */
export class Taxonomy {
  /** −ln of the share of its part of speech that a synset and all below it have. */
  readonly contents: Float64Array;
  /** Verbs have many roots, so a virtual one stands above them. */
  private readonly verbRoot: number;
  private readonly scratch: Float64Array;

  constructor(
    private readonly synsets: Pick<Synset, 'tag' | 'parents'>[],
    tagCounts: Float64Array,
  ) {
    this.verbRoot = synsets.length;
    const counts = new Float64Array(synsets.length + 1);
    const totals = new Map<string, number>();
    synsets.forEach(({ tag }, synset) => {
      // Most synsets were never tagged, so each gets one more.
      const count = tagCounts[synset] + 1;
      totals.set(tag, (totals.get(tag) ?? 0) + count);
      for (const ancestor of this.ancestorsOf(synset)) counts[ancestor] += count;
    });
    this.contents = counts.map((count, synset) => Math.log(totals.get(synsets[synset]?.tag ?? 'VERB')! / count));
    this.scratch = new Float64Array(counts.length).fill(Infinity);
  }

  lineage(senses: number[]): Lineage {
    const least = new Map<number, number>();
    for (const sense of senses) {
      for (const ancestor of this.ancestorsOf(sense))
        least.set(ancestor, Math.min(least.get(ancestor) ?? Infinity, this.contents[sense]));
    }
    return { ancestors: Uint32Array.from(least.keys()), contents: Float64Array.from(least.values()) };
  }

  /**
   * Under a common ancestor, both measures are best for the two senses with the least content.
   * So one pass over the ancestors does the work of trying every pair of senses.
   */
  kinships(word: Lineage, others: Lineage[]): Kinship[] {
    const { scratch } = this;
    word.ancestors.forEach((ancestor, i) => (scratch[ancestor] = word.contents[i]));
    const kinships = others.map(({ ancestors, contents }) => {
      let lin = 0;
      let distance = Infinity;
      for (let i = 0; i < ancestors.length; i++) {
        const both = scratch[ancestors[i]] + contents[i];
        if (both === Infinity) continue;
        const shared = 2 * this.contents[ancestors[i]];
        if (shared > lin * both) lin = shared / both;
        if (both - shared < distance) distance = both - shared;
      }
      return distance === 0 ? { lin: 1, jcn: 0, sharesSynset: true } : { lin, jcn: 1 / distance, sharesSynset: false };
    });
    for (const ancestor of word.ancestors) scratch[ancestor] = Infinity;
    return kinships;
  }

  /** Each once, however many paths lead to it. Adjectives and adverbs have no taxonomy. */
  private ancestorsOf(synset: number): number[] {
    const { tag } = this.synsets[synset];
    if (tag !== 'NOUN' && tag !== 'VERB') return [];
    const found = [synset];
    for (const next of found)
      for (const parent of this.synsets[next].parents) if (!found.includes(parent)) found.push(parent);
    if (tag === 'VERB') found.push(this.verbRoot);
    return found;
  }
}
