import type { Text } from './collectForms.js';

export interface Stretch {
  segment: number;
  /** Positions among the segment's tokens. The token before `to` is an end mark. */
  from: number;
  to: number;
}

/** The running text without its repeats. A dropped sentence leaves its end mark, which may end a document. */
export function keptStretches({ segments, typeCounts, keptSentences }: Text): Stretch[] {
  const stretches: Stretch[] = [];
  segments.forEach(({ kind, tokens }, segment) => {
    if (kind === 'ngrams') return;
    const { starts } = typeCounts[segment];
    const kept = keptSentences[segment];
    let from = 0;
    for (let dropped = kept.indexOf(0); dropped >= 0; dropped = kept.indexOf(0, dropped + 1)) {
      stretches.push({ segment, from, to: starts[dropped] });
      from = starts[dropped + 1] - 1;
    }
    stretches.push({ segment, from, to: tokens.length });
  });
  return stretches;
}
