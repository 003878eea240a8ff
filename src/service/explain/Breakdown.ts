import { highest } from '../../contexts/collocates.js';
import type { Cooccurrence } from '../../contexts/concordance/ExampleFinder.js';
import { contextLabel } from '../../contexts/contextLabel.js';
import { Cells } from '../../model/Cells.js';
import { blendOf } from '../../similarity/mixing.js';
import type { PairScore } from '../../similarity/PairScorer.js';
import { channelsOf } from '../../similarity/vectors/channels.js';
import { firstAtLeast } from '../../support/firstAtLeast.js';
import { itemsOf } from '../catalog/records.js';
import type { RunReader } from '../readers/RunReader.js';
import { joinScores, type WeighedPart } from '../readers/RunScorer.js';
import type { Lookup, Word } from '../readers/SpaceReader.js';
import { describeFactors, type Factor } from './factors.js';
import { hasSentences, Sentences, type Sentence } from './Sentences.js';

/** One word in one context. */
export interface ContextUse {
  word: Word;
  /** Other words of its stem that add to the count. */
  relatives: Word[];
  count: number;
}

export interface SharedContext<Use extends ContextUse> {
  relation: string;
  /** Such as `electric _`, `near guitar` or `object-of play`. */
  label: string;
  word: Word;
  relatives: Word[];
  /** The shares of all shared contexts add up to 1. */
  share: number;
  a: Use;
  b: Use;
  /** After reprocessing: the words mixed into the first that have this context. */
  via: Use[];
  /** A run whose words these are. Half of a combined run may come from another corpus. */
  run: string;
}

export interface SearchableUse extends ContextUse {
  /** A page of the sentences: one for each count. */
  examples: (first: number, offset: number) => Promise<Sentence[]>;
}

type ScoredPart = WeighedPart & PairScore;

/** The score of one word in the list of another, taken apart. */
export class Breakdown {
  readonly factors: Factor[];
  /** Of all parts' shared features, one part after the other. */
  private readonly shares: number[];
  private readonly cells = new Map<Uint8Array, Cells>();

  private constructor(
    private readonly run: RunReader,
    private readonly parts: ScoredPart[],
  ) {
    this.factors = parts.flatMap(({ factors }) => (factors ? describeFactors(factors) : []));
    // A combined score is a product, so neither of its parts is worth more than the other.
    const sharing = parts.filter(({ shared }) => shared.features.length > 0);
    this.shares = sharing.flatMap(({ shared: { overlaps } }) => {
      const whole = Math.abs(overlaps.reduce((sum, overlap) => sum + overlap, 0)) * sharing.length || 1;
      return overlaps.map((overlap) => overlap / whole);
    });
  }

  /** Has no score and no contexts if a word is unknown, or the run does not compare the two. */
  static async of(run: RunReader, a: Lookup, b: Lookup): Promise<Breakdown> {
    const scorer = await run.scorer();
    if (!a.word || !b.word || !scorer.compares([a.word.id, b.word.id])) return new Breakdown(run, []);
    const parts = await scorer.weigh([[a.word.id, b.word.id]]);
    return new Breakdown(
      run,
      parts.map((part) => ({ ...part, ...part.scorer.score(...part.pairs[0], part.weighedOf) })),
    );
  }

  get score(): number | null {
    return this.parts.length > 0 ? joinScores(this.parts.map(({ score }) => score)) : null;
  }

  get total(): number {
    return this.shares.length;
  }

  /** A page of the shared contexts, largest share first. */
  contexts(first: number, offset = 0): SharedContext<SearchableUse>[] {
    return highest(new Float64Array(this.shares), offset + first)
      .slice(offset)
      .map((place) => {
        const before = this.parts[0].shared.features.length;
        const [part, index] = place < before ? [this.parts[0], place] : [this.parts[1], place - before];
        return { ...this.describe(part, part.shared.features[index]), share: this.shares[place] };
      });
  }

  private describe(part: ScoredPart, feature: number): Omit<SharedContext<SearchableUse>, 'share'> {
    const { space, shape, model, mixing, scorer, weighedOf } = part;
    const [[a, b]] = part.pairs;
    const { view: v, relation, word: head } = scorer.weigher.describe(feature);
    const view = model.method.views[v];
    const { labels, ofSlot } = channelsOf(view, shape.kinds, shape.classes.count);
    const slots = Array.from(ofSlot[shape.classes.of[a]]).flatMap((channel, slot) =>
      labels[channel] === relation ? slot : [],
    );
    const familyOf = (word: number): number[] => (view.byFamily ? scorer.weigher.rowsNeeded(word) : [word]);
    const seen = new Map<number, number>();
    const useOf = (word: number): SearchableUse =>
      this.use(part, word, { words: familyOf(word), others: familyOf(head), slots }, seen);

    const blend = blendOf(mixing, a);
    const lenders = Array.from(blend.words).filter(
      (word, i) => word !== a && blend.ratios[i] !== 0 && weighedOf(word).vector.features.includes(feature),
    );
    const uses = { a: useOf(a), b: useOf(b), via: lenders.map(useOf) };
    const [word, ...relatives] = [...seen].sort((x, y) => y[1] - x[1]).map(([other]) => space.word(other));
    const isOwn = space === this.run.space;
    const run = isOwn ? this.run.record : itemsOf(this.run.catalog, 'run').find((r) => r.space === space.record.id)!;
    return { relation, label: contextLabel(relation, word.text), word, relatives, ...uses, run: run.id };
  }

  /** Sums the cells, and adds each context word's part in that to `seen`. */
  private use(
    { space, rowOf }: ScoredPart,
    word: number,
    { words, others, slots }: Cooccurrence,
    seen: Map<number, number>,
  ): SearchableUse {
    const found = words.flatMap((member) => {
      const row = rowOf(member);
      if (!this.cells.has(row)) this.cells.set(row, new Cells().read(row));
      return others
        .map((other) => ({ member, other, count: countIn(this.cells.get(row)!, other, slots) }))
        .filter(({ count }) => count > 0);
    });
    for (const { other, count } of found) seen.set(other, (seen.get(other) ?? 0) + count);
    const count = found.reduce((sum, cell) => sum + cell.count, 0);
    const wanted = {
      words: [...new Set(found.map(({ member }) => member))],
      others: [...new Set(found.map(({ other }) => other))],
      slots,
    };
    const { network, catalog } = this.run;
    return {
      word: space.word(word),
      relatives: wanted.words.filter((member) => member !== word).map((member) => space.word(member)),
      count,
      async examples(first, offset) {
        const size = Math.min(first, count - offset);
        if (size <= 0 || !hasSentences(network, catalog, space.record)) return [];
        return (await Sentences.open(space, catalog)).examples(wanted, size, offset);
      },
    };
  }
}

function countIn(cells: Cells, other: number, slots: number[]): number {
  let count = 0;
  for (let i = firstAtLeast(cells.others, other, cells.length); i < cells.length && cells.others[i] === other; i++) {
    if (slots.includes(cells.slots[i])) count += cells.counts[i];
  }
  return count;
}
