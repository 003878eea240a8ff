import type { Sentence } from '../../service/explain/Sentences.js';

const CUT = '…';

/** The text to each side of the hit, cut at a space to fit the width. */
export function sidesOf({ text, hit }: Sentence, width: number): [left: string, right: string] {
  const [left, right] = [text.slice(0, hit.start), text.slice(hit.end)];
  return [
    left.length > width ? CUT + left.slice(1 - width).replace(/^\S{0,12} |^\p{Cs}/u, '') : left,
    right.length > width ? right.slice(0, width - 1).replace(/ \S{0,12}$|\p{Cs}$/u, '') + CUT : right,
  ];
}

export function markedHit({ text, hit }: Sentence): string {
  return `[${text.slice(hit.start, hit.end)}]`;
}
