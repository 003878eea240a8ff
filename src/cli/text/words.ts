import type { Lookup, Word } from '../../service/readers/SpaceReader.js';
import { withCommas } from './format.js';
import { unknownLine } from '../../service/readers/unknownMessage.js';

/** A word with its part of speech, if it has one. */
export function wordLabel({ text, pos }: { text: string; pos: string | null }): string {
  return pos ? `${text}/${pos}` : text;
}

/** Names the word that typed text was taken for, and the others that it can be. */
export function foundLine({ word, otherWords }: Lookup): string {
  const others = otherWords.length > 0 ? `; also ${otherWords.map(wordLabel).join(', ')}` : '';
  return `${wordLabel(word!)} (count ${withCommas(word!.count)}${others})`;
}

/** Says why typed text is no word of the network, and what may have been meant. */
export function unknownLines(...lookups: Lookup[]): string[] {
  return lookups.flatMap(({ query, unknown }) => (unknown ? unknownLine(query, unknown) : []));
}

/** A word's text, with its part of speech if the list holds that text twice. */
export function labelAmong(list: { word: Word }[], word: Word): string {
  return list.some((other) => other.word.text === word.text && other.word.id !== word.id) ? wordLabel(word) : word.text;
}

export function scoreText(score: number): string {
  return score.toFixed(4);
}

export function pairLine(a: Word, b: Word, score: number | null, higherIsNearer: boolean): string {
  const value =
    score === null ? 'not compared by this run' : scoreText(score) + (higherIsNearer ? '' : ' (a distance)');
  return `${wordLabel(a)}, ${wordLabel(b)}: ${value}`;
}
