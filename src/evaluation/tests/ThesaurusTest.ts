import { crc32 } from 'node:zlib';
import { wordNetTaxonomy, type Lineage } from '../english/Taxonomy.js';
import { wordNet } from '../../support/WordNet.js';
import type { Thesaurus } from '../gold/gold.js';
import type { Answers, GraphWords, Marks, Test } from '../Test.js';

/** The depths at which the thesis scores a list. */
const DEPTHS = [1, 5, 10, 20, 50, 100, 200];

/** Each is a sum over the first neighbours: of hits, of 1 / rank for hits, and of the three values of `Kinship`. */
const THESAURUS_SUMS = ['P', 'InvR'];
const WORDNET_SUMS = ['Lin', 'Jcn', 'Synset'];

export interface ThesaurusOptions {
  /** The only words that count, as headwords, synonyms or neighbours. */
  candidates?: Set<string>;
  /** Adds the scores from WordNet's taxonomy. */
  withWordNet?: boolean;
}

interface Entry {
  item: number;
  word: number;
  synonyms: Uint32Array;
}

/** Scores neighbour lists by their synonyms. A headword is known if the graph has it and at least one of those. */
export class ThesaurusTest implements Test {
  readonly items: string[];
  readonly known: Uint8Array;
  readonly headwords: number[];
  readonly pairs = [];
  private readonly counts: Float64Array;
  private readonly entries: Entry[] = [];
  private readonly found = new Map<string, number[]>();
  private readonly lineages: (Lineage | undefined)[];

  constructor(
    thesaurus: Thesaurus,
    private readonly graph: GraphWords,
    private readonly options: ThesaurusOptions = {},
  ) {
    this.items = thesaurus.headwords.filter((text) => options.candidates?.has(text) ?? true);
    this.known = new Uint8Array(this.items.length);
    this.counts = new Float64Array(this.items.length);
    this.lineages = graph.vocabulary.texts.map(() => undefined);
    this.items.forEach((text, item) => {
      const [word] = graph.choose([{ text }]);
      this.counts[item] = word === undefined ? graph.countOfUnknown(text) : graph.vocabulary.counts[word];
      if (word === undefined) return;
      const synonyms: number[] = [];
      for (const synonym of thesaurus.synonyms(text))
        for (const id of this.find(synonym)) if (id !== word) synonyms.push(id);
      this.known[item] = +(synonyms.length > 0);
      this.entries.push({ item, word, synonyms: new Uint32Array(synonyms) });
    });
    this.headwords = this.entries.map(({ word }) => word);
  }

  /** The known headwords in a fixed order that is as good as random, and in which those of one word stand together. */
  shuffled(): { text: string; key: number }[] {
    const { texts } = this.graph.vocabulary;
    return this.entries
      .filter(({ item }) => this.known[item])
      .map(({ item, word }) => ({ text: this.items[item], key: crc32(texts[word]) }))
      .sort((a, b) => a.key - b.key);
  }

  mark({ lists, top }: Pick<Answers, 'lists' | 'top'>): Marks {
    const { candidates, withWordNet } = this.options;
    const { texts } = this.graph.vocabulary;
    const depths = DEPTHS.filter((depth) => depth <= top);
    const sums = withWordNet ? [...THESAURUS_SUMS, ...WORDNET_SUMS] : THESAURUS_SUMS;
    const columns = sums.flatMap((sum) => depths.map((depth) => `${sum}${depth}`));
    const values = new Float64Array(this.items.length * columns.length);
    const isSynonym = new Uint8Array(texts.length);
    this.entries.forEach(({ item, word, synonyms }, i) => {
      const kept = candidates ? lists[i].ids.filter((id) => candidates.has(texts[id])) : lists[i].ids;
      const ids = kept.subarray(0, depths.at(-1));
      for (const id of synonyms) isSynonym[id] = 1;
      const kinships = withWordNet
        ? wordNetTaxonomy().kinships(
            this.lineage(word),
            Array.from(ids, (id) => this.lineage(id)),
          )
        : [];
      const totals = [0, 0, 0, 0, 0];
      for (let place = 0, d = 0; d < depths.length; d++) {
        for (const end = Math.min(depths[d], ids.length); place < end; place++) {
          totals[0] += isSynonym[ids[place]];
          totals[1] += isSynonym[ids[place]] / (place + 1);
          if (!withWordNet) continue;
          totals[2] += kinships[place].lin;
          totals[3] += kinships[place].jcn;
          totals[4] += +kinships[place].sharesSynset;
        }
        for (let sum = 0; sum < sums.length; sum++)
          values[item * columns.length + sum * depths.length + d] = totals[sum];
      }
      for (const id of synonyms) isSynonym[id] = 0;
    });
    return { kind: 'thesaurus', items: this.items, known: this.known, counts: this.counts, columns, values };
  }

  private find(text: string): number[] {
    let ids = this.found.get(text);
    if (!ids) this.found.set(text, (ids = (this.options.candidates?.has(text) ?? true) ? this.graph.find(text) : []));
    return ids;
  }

  private lineage(word: number): Lineage {
    const { texts, tags } = this.graph.vocabulary;
    const net = wordNet();
    return (this.lineages[word] ??= wordNetTaxonomy().lineage(
      net.sensesOf(texts[word]).filter((sense) => !tags[word] || net.synsets[sense].tag === tags[word]),
    ));
  }
}
