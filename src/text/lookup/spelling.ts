import type { Normalisation } from '../words/normalise.js';

/** Every way to write each word of a vocabulary. It is searched as it is stored, so loading it costs next to nothing. */
export interface Spelling {
  normalisation: Normalisation;
  /** All forms, sorted by UTF-16 units and joined. A form stands once for each word that it can be. */
  forms: string;
  /** Where each form starts, and where the last one ends. */
  starts: Uint32Array;
  words: Uint32Array;
  /** How often the word was written that way; 0 for a base form that the text never uses. */
  counts: Float64Array;
}

export interface WordForm {
  text: string;
  word: number;
  count: number;
}

export function packSpelling(entries: WordForm[], normalisation: Normalisation): Spelling {
  const sorted = entries.sort((a, b) => (a.text === b.text ? a.word - b.word : a.text < b.text ? -1 : 1));
  const texts: string[] = [];
  const starts = [0];
  const words: number[] = [];
  const counts: number[] = [];
  for (const { text, word, count } of sorted) {
    if (word === words.at(-1) && text === texts.at(-1)) {
      counts[counts.length - 1] += count;
      continue;
    }
    starts.push(starts[texts.length] + text.length);
    texts.push(text);
    words.push(word);
    counts.push(count);
  }
  return {
    normalisation,
    forms: texts.join(''),
    starts: Uint32Array.from(starts),
    words: Uint32Array.from(words),
    counts: Float64Array.from(counts),
  };
}

export function formAt({ forms, starts }: Spelling, index: number): string {
  return forms.slice(starts[index], starts[index + 1]);
}

/** The index of the first form that does not sort before `text`. */
export function firstFormFrom(spelling: Spelling, text: string): number {
  let low = 0;
  for (let high = spelling.words.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (formAt(spelling, middle) < text) low = middle + 1;
    else high = middle;
  }
  return low;
}
