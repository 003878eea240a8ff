import { readFileSync } from 'node:fs';
import { wordNetFile } from './wordNetSenses.js';

export interface Synset {
  /** In lower case, with spaces between the words of a phrase. */
  words: string[];
  tag: string;
  /** Hypernyms and, for an instance, its classes, as indexes into `synsets`. */
  parents: number[];
}

const FILES = { NOUN: 'noun', VERB: 'verb', ADJ: 'adj', ADV: 'adv' };
const POINTER_TAGS: Record<string, string> = { n: 'NOUN', v: 'VERB', a: 'ADJ', s: 'ADJ', r: 'ADV' };

let loaded: WordNet | undefined;

/** Princeton WordNet 3.1, read on first use. */
export function wordNet(): WordNet {
  return (loaded ??= new WordNet());
}

export class WordNet {
  readonly synsets: Synset[] = [];
  private readonly senses = new Map<string, number[]>();
  private readonly opposites = new Map<string, string[]>();
  /** By tag: the synset at each offset of its file. */
  private readonly offsets = new Map<string, Map<number, number>>();

  constructor() {
    const pointers: Pointer[] = [];
    for (const [tag, file] of Object.entries(FILES)) {
      this.offsets.set(tag, new Map());
      for (const line of readFileSync(wordNetFile(`data.${file}`), 'latin1').split('\n')) {
        if (/^\d/.test(line)) this.addSynset(tag, line.slice(0, line.indexOf('|')).split(' '), pointers);
      }
    }
    for (const { from, symbol, tag, offset, words } of pointers) {
      const target = this.synsetAt(tag, offset);
      if (symbol !== '!') {
        from.parents.push(target);
        continue;
      }
      const [word, opposite] = [from.words[(words >> 8) - 1], this.synsets[target].words[(words & 255) - 1]];
      addOnce(this.opposites, word, opposite);
      addOnce(this.opposites, opposite, word);
    }
  }

  synsetAt(tag: string, offset: number): number {
    return this.offsets.get(tag)!.get(offset)!;
  }

  /** The synsets that hold a word, as indexes into `synsets`. */
  sensesOf(word: string): number[] {
    return this.senses.get(word.toLowerCase()) ?? [];
  }

  synonyms(word: string): string[] {
    const all = new Set(this.sensesOf(word).flatMap((synset) => this.synsets[synset].words));
    all.delete(word.toLowerCase());
    return [...all];
  }

  /** The direct antonyms, in any sense. */
  antonyms(word: string): string[] {
    return this.opposites.get(word.toLowerCase()) ?? [];
  }

  /** The fields are: offset, file, type, a count of words, each word with an id, a count of pointers, four for each. */
  private addSynset(tag: string, fields: string[], pointers: Pointer[]): void {
    const synset: Synset = { words: [], tag, parents: [] };
    const index = this.synsets.push(synset) - 1;
    this.offsets.get(tag)!.set(Number(fields[0]), index);
    const wordsEnd = 4 + 2 * parseInt(fields[3], 16);
    for (let i = 4; i < wordsEnd; i += 2) {
      // An adjective may say where it can stand, as in "galore(ip)".
      const word = fields[i]
        .toLowerCase()
        .replaceAll('_', ' ')
        .replace(/\((a|p|ip)\)$/, '');
      synset.words.push(word);
      addOnce(this.senses, word, index);
    }
    for (let i = wordsEnd + 1, left = Number(fields[wordsEnd]); left > 0; i += 4, left--) {
      const symbol = fields[i];
      if (symbol !== '@' && symbol !== '@i' && symbol !== '!') continue;
      const [offset, words] = [Number(fields[i + 1]), parseInt(fields[i + 3], 16)];
      pointers.push({ from: synset, symbol, tag: POINTER_TAGS[fields[i + 2]], offset, words });
    }
  }
}

interface Pointer {
  from: Synset;
  symbol: string;
  tag: string;
  offset: number;
  /** Which word of each synset it joins, counted from 1, in one byte each. */
  words: number;
}

function addOnce<T>(lists: Map<string, T[]>, key: string, value: T): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [value]);
  else if (!list.includes(value)) list.push(value);
}
