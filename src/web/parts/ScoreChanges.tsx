import type { VNode } from 'preact';
import type { ChangeFragment } from '../api/operations.generated.js';
import { score, signed } from '../format.js';
import { meaningOf } from '../meaningOf.js';
import { IntervalPlot } from './IntervalPlot.js';

/** How a score moved between two runs, in each band of frequency. */
export function ScoreChanges({ changes }: { changes: ChangeFragment[] }): VNode {
  const marks = changes.flatMap(({ band, before, after, difference }) =>
    difference.known
      ? [{ label: `${band}: ${score(before.known!)} → ${score(after.known!)}`, ...difference.known }]
      : [],
  );
  if (marks.length === 0) return <p class="muted">The two runs know too little of the gold data to be compared.</p>;
  const [{ metric }] = changes;
  return (
    <>
      <IntervalPlot marks={marks} covering={[0]} format={signed} />
      <p class="muted">
        {metric}: {meaningOf(metric)} Each dot is its change, for all words or a band of frequency. Where the 95%
        interval crosses zero, that may be chance.
      </p>
    </>
  );
}
