import { LRUCache } from 'lru-cache';
import { CountedText, type Occurrence } from '../../contexts/concordance/CountedText.js';
import { ExampleFinder, reversed, type Cooccurrence } from '../../contexts/concordance/ExampleFinder.js';
import { sentenceOf, type Sentence } from '../../contexts/concordance/sentenceOf.js';
import type { Segment } from '../../model/corpus.js';
import type { Store } from '../../store/Store.js';
import { firstAtLeast } from '../../support/firstAtLeast.js';
import { loadOnce } from '../../support/loadOnce.js';
import type { Network } from '../catalog/Network.js';
import type { Catalog, SpaceRecord } from '../catalog/records.js';
import type { SpaceReader, SpaceText } from '../readers/SpaceReader.js';
import { FIRST_PLACES, PlaceCache } from './PlaceCache.js';

export type { Sentence };

/** Each holds a whole corpus in memory. */
const KEPT_TEXTS = 2;

const opened = new WeakMap<Store, LRUCache<string, Promise<Sentences>>>();

export function hasSentences(network: Network, catalog: Catalog, space: SpaceRecord): boolean {
  return network.item(catalog, 'corpus', space.corpus).segments.length > 0;
}

/** The sentences that one space was counted from. */
export class Sentences {
  private readonly finder: ExampleFinder;
  private readonly places: PlaceCache;

  private constructor(
    private readonly space: SpaceReader,
    private readonly text: CountedText,
    private readonly hasNgrams: boolean,
  ) {
    this.places = new PlaceCache(text);
    this.finder = new ExampleFinder(text, { ...space.record, isEnglish: space.language === 'en' });
  }

  /** Takes a space that `hasSentences`. All of its runs share the result. */
  static open(space: SpaceReader, catalog: Catalog): Promise<Sentences> {
    const { store, name } = space.network;
    if (!opened.has(store)) opened.set(store, new LRUCache({ max: KEPT_TEXTS }));
    return loadOnce(opened.get(store)!, `${name} ${catalog.uid} ${space.record.id}`, () =>
      Sentences.load(space, catalog),
    );
  }

  private static async load(space: SpaceReader, catalog: Catalog): Promise<Sentences> {
    const { network, record, vocabulary } = space;
    const corpus = network.item(catalog, 'corpus', record.corpus);
    const text = await network.load<SpaceText>({ owner: record.id, name: 'text' });
    const segments: (Segment | null)[] = [];
    for (const source of text.sources) {
      segments.push(typeof source === 'number' ? await network.load<Segment>(corpus.segments[source]) : source);
    }
    return new Sentences(space, new CountedText(segments, text, vocabulary), segments.includes(null));
  }

  async concordance(word: number, first: number, offset: number): Promise<{ total: number; lines: Sentence[] }> {
    const { places, isAll } = await this.places.placesOf(word, this.hasNgrams || offset + first > FIRST_PLACES);
    return {
      total: isAll ? places.length : this.space.vocabulary.counts[word],
      lines: Array.from(places.subarray(offset, offset + first), (place) =>
        sentenceOf(this.text.occurrence(word, place)),
      ),
    };
  }

  /** The search starts from the rarer side. */
  async examples(wanted: Cooccurrence, first: number, offset: number): Promise<Sentence[]> {
    const { counts, singleWords } = this.space.vocabulary;
    const total = (words: number[]): number => words.reduce((sum, word) => sum + counts[word], 0);
    const turns = wanted.words[0] < singleWords && total(wanted.others) < total(wanted.words);
    const searched = turns ? reversed(wanted) : wanted;
    let page = await this.search(searched, first, offset, false);
    if (page.length < first) page = await this.search(searched, first, offset, true);
    return page.map((found) => sentenceOf(turns ? turned(found) : found));
  }

  private async search(
    wanted: Cooccurrence,
    first: number,
    offset: number,
    inAll: boolean,
  ): Promise<Required<Occurrence>[]> {
    const lists = await Promise.all(wanted.words.map((word) => this.places.placesOf(word, inAll)));
    // Past the end of a list that was cut short, the others would give examples out of order.
    const horizon = Math.min(...lists.map(({ places, isAll }) => (isAll ? Infinity : places.at(-1)!)));
    const known = lists.map(({ places }) => places.subarray(0, firstAtLeast(places, horizon)));
    const page: Required<Occurrence>[] = [];
    let passed = 0;
    for (const found of this.finder.find(wanted, known)) {
      if (passed++ >= offset && page.push(found) >= first) break;
    }
    return page;
  }
}

function turned({ part, hit, context }: Required<Occurrence>): Occurrence {
  return { part, hit: [context, context], context: hit[0] };
}
