import type { Segment } from '../../model/corpus.js';
import type { TextKey } from '../../model/textKey.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import type { GraphSettings } from '../../settings/build.js';
import type { SpaceOwner } from '../../store/Store.js';
import { loadOnce } from '../../support/loadOnce.js';
import type { ChosenWords } from '../../text/words/chooseWords.js';
import type { UnknownWord } from '../../text/lookup/explainUnknown.js';
import { WordFinder } from '../../text/lookup/WordFinder.js';
import type { Network } from '../catalog/Network.js';
import type { SpaceRecord } from '../catalog/records.js';
import { unknownMessage } from './unknownMessage.js';

/** What a space stores besides its edges, by blob name. */
export interface SpaceBlobs {
  words: Pick<ChosenWords, 'vocabulary' | 'spelling'>;
  leftOut: ChosenWords['leftOut'];
  settings: GraphSettings;
  /** Null if the build kept no sentences. */
  text: SpaceText | null;
}

export interface SpaceText extends TextKey {
  /** For each segment: its number in the corpus, or itself if tagging or cleaning changed it. Null for n-grams. */
  sources: (number | Segment | null)[];
}

export interface Word {
  /** Its id in the vocabulary of one space. */
  id: number;
  text: string;
  pos: string | null;
  count: number;
}

export interface Unknown extends UnknownWord {
  /** The reason as a sentence. */
  message: string;
}

/** The answer to typed text: its commonest word and any others, or else why there is none. */
export type Lookup = { query: string } & (
  { word: Word; otherWords: Word[]; unknown: null } | { word: null; otherWords: []; unknown: Unknown }
);

const leftOuts = new WeakMap<SpaceReader, Promise<SpaceBlobs['leftOut']>>();

/** The words and counts of one published space. */
export class SpaceReader {
  readonly owner: SpaceOwner;
  readonly finder: WordFinder;
  /** An ISO 639 code; empty if it is not known. */
  readonly language: string;
  private lastTurn: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly network: Network,
    readonly record: SpaceRecord,
    readonly vocabulary: Vocabulary,
    spelling: SpaceBlobs['words']['spelling'],
  ) {
    this.owner = { network: network.name, id: record.id, vocabulary, kinds: record.kinds };
    this.finder = new WordFinder(vocabulary, spelling);
    this.language = spelling.normalisation.language;
  }

  static async open(network: Network, record: SpaceRecord): Promise<SpaceReader> {
    const { vocabulary, spelling } = await network.load<SpaceBlobs['words']>({ owner: record.id, name: 'words' });
    return new SpaceReader(network, record, vocabulary, spelling);
  }

  word(id: number): Word {
    const { texts, tags, counts } = this.vocabulary;
    return { id, text: texts[id], pos: tags[id] || null, count: counts[id] };
  }

  /** The forms that the text has and the vocabulary does not. */
  leftOut(): Promise<SpaceBlobs['leftOut']> {
    return loadOnce(leftOuts, this, () => this.network.load({ owner: this.record.id, name: 'leftOut' }));
  }

  async lookUp(query: string, pos?: string): Promise<Lookup> {
    const [word, ...otherWords] = this.finder.find(query, pos).map((id) => this.word(id));
    if (word) return { query, word, otherWords, unknown: null };
    const { explainUnknown } = await import('../../text/lookup/explainUnknown.js');
    const leftOut = await this.leftOut();
    // The search for near spellings takes milliseconds, so other work gets a turn before each.
    await (this.lastTurn = this.lastTurn.then(() => new Promise(setImmediate)));
    const unknown = explainUnknown(query, this.finder, leftOut);
    return { query, word: null, otherWords: [], unknown: { ...unknown, message: unknownMessage(unknown) } };
  }

  /** One after another, so that a long list of unknown words does not hold up another caller's. */
  async lookUpAll(queries: string[], pos?: string): Promise<Lookup[]> {
    const lookups: Lookup[] = [];
    for (const query of queries) lookups.push(await this.lookUp(query, pos));
    return lookups;
  }

  /** Packed adjacency rows. */
  rows(words: number[]): Promise<Uint8Array[]> {
    return this.network.edges.readRows(this.owner, words);
  }
}
