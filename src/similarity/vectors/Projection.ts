import type { EdgeKinds } from '../../model/adjacency.js';
import type { Cells } from '../../model/Cells.js';
import type { View } from '../../model/method.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { wordClasses, type WordClasses } from '../wordClasses.js';
import { channelsOf, type Channels } from './channels.js';

/** What the similarity stage needs to know of a space. */
export interface SpaceShape {
  kinds: EdgeKinds;
  singleWords: number;
  classes: WordClasses;
}

export function spaceShape(vocabulary: Vocabulary, kinds: EdgeKinds): SpaceShape {
  return { kinds, singleWords: vocabulary.singleWords, classes: wordClasses(vocabulary) };
}

/**
 * Reads adjacency rows as the feature counts of one view, a row at a time.
 * Each class of word has features of its own: a feature is context word × `width` + class × channels + channel.
 */
export class Projection {
  readonly channels: Channels;
  readonly width: number;
  readonly featureCount: number;

  length = 0;
  features = new Uint32Array(0);
  counts = new Float64Array(0);
  /** The set of marginals that each feature belongs to: its class and, for grammar, its relation. */
  groups = new Uint8Array(0);
  /** c(w), by group. */
  readonly wordTotals: Float64Array;

  private readonly byRelation: boolean;
  private readonly contextWords: number;
  /** Under `byFamily`, the word that stands for each context word. */
  private readonly heads?: Uint32Array;
  /**
   * Where a feature was last written, to merge the cells that feed it. In one row those are next to each other,
   * so it goes by channel; in a family's rows it goes by feature.
   */
  private readonly lastPlace: Uint32Array;

  constructor(view: View, space: SpaceShape, heads?: Uint32Array) {
    this.channels = channelsOf(view, space.kinds, space.classes.count);
    this.width = space.classes.count * this.channels.labels.length;
    this.contextWords = Math.min(space.singleWords, view.contextWords ?? Infinity);
    this.featureCount = this.contextWords * this.width;
    this.byRelation = view.contexts === 'grammar';
    this.heads = view.byFamily ? heads : undefined;
    this.wordTotals = new Float64Array(this.width);
    this.lastPlace = new Uint32Array(this.heads ? this.featureCount : this.channels.labels.length);
  }

  /** Reads one word's row or, under `byFamily`, sums the rows of a family. */
  read(rows: Cells[], wordClass: number): this {
    const capacity = rows.reduce((sum, cells) => sum + cells.length, 0);
    if (capacity > this.features.length) this.reserve(2 * capacity);
    this.wordTotals.fill(0);
    this.length = 0;
    for (const cells of rows) this.add(cells, wordClass);
    return this;
  }

  groupOf(feature: number): number {
    const column = feature % this.width;
    return this.byRelation ? column : column - (column % this.channels.labels.length);
  }

  describe(feature: number): { relation: string; word: number } {
    const { labels } = this.channels;
    return { relation: labels[feature % labels.length], word: Math.floor(feature / this.width) };
  }

  private add(cells: Cells, wordClass: number): void {
    const { features, counts, groups, wordTotals, lastPlace, width, byRelation, heads, contextWords } = this;
    const { others, slots } = cells;
    const { factors, labels } = this.channels;
    const channelOf = this.channels.ofSlot[wordClass];
    const firstChannel = wordClass * labels.length;
    let { length } = this;
    for (let i = 0; i < cells.length && others[i] < contextWords; i++) {
      const channel = channelOf[slots[i]];
      if (channel < 0) continue;
      const feature = (heads ? heads[others[i]] : others[i]) * width + firstChannel + channel;
      const count = cells.counts[i] * factors[slots[i]];
      const group = byRelation ? firstChannel + channel : firstChannel;
      wordTotals[group] += count;
      const last = lastPlace[heads ? feature : channel];
      if (last < length && features[last] === feature) {
        counts[last] += count;
      } else {
        features[length] = feature;
        counts[length] = count;
        groups[length] = group;
        lastPlace[heads ? feature : channel] = length++;
      }
    }
    this.length = length;
  }

  private reserve(capacity: number): void {
    this.features = new Uint32Array(capacity);
    this.counts = new Float64Array(capacity);
    this.groups = new Uint8Array(capacity);
  }
}
