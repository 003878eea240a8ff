import type { VNode } from 'preact';
import { useQuery } from '../api/hooks.js';
import { SWEEP, SWEEPS, type SweepMeanFragment } from '../api/operations.generated.js';
import { count, counted, time } from '../format.js';
import { meaningOf } from '../meaningOf.js';
import { Select } from '../parts/fields.js';
import { IntervalPlot } from '../parts/IntervalPlot.js';
import { Loaded } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { changed, go } from '../route.js';
import { useSession } from '../Session.js';

export function Sweeps(): VNode {
  const { route, place } = useSession();
  const { network } = place;
  return (
    <Loaded answer={useQuery(SWEEPS, { network })}>
      {({ sweeps }) => {
        if (sweeps.length === 0) {
          return (
            <Notice title="No sweep yet">
              <p>A sweep scores a grid of windows, measures, weights and ratios on your text, to find what suits it.</p>
              <pre>lexigraph sweep --network {network}</pre>
            </Notice>
          );
        }
        const id = route.sweep ?? sweeps.at(-1)!.id;
        const options = sweeps.map((each): [string, string] => [each.id, `${each.id} · ${time(each.createdAt)}`]);
        return (
          <>
            <div class="heading">
              <h1>Which settings suit this text?</h1>
              <Select label="Sweep" value={id} options={options} onChange={(sweep) => go(changed({ sweep }))} />
            </div>
            <Sweep network={network} id={id} />
          </>
        );
      }}
    </Loaded>
  );
}

function Sweep(variables: { network: string; id: string }): VNode {
  return (
    <Loaded answer={useQuery(SWEEP, variables)}>
      {({ sweep }) => {
        const best = sweep.cases.flatMap(({ window, measure, weight, ratios, score }) =>
          score ? [{ ...score, label: `${window.label} · ${measure}, ${weight} · ${String(ratios)}` }] : [],
        );
        const covering = [...sweep.ratios, ...sweep.methods, ...sweep.windows].flatMap(({ score }) => score ?? []);
        if (best.length === 0) return <Notice title="No case of this sweep has a score yet" />;
        return (
          <>
            <p class="muted">
              {count(sweep.finishedCases)} of {counted(sweep.totalCases, 'case')}, on {counted(sweep.words, 'word')} of
              text, scored by {sweep.metric}. {meaningOf(sweep.metric)} Higher is better.
            </p>
            <section class="card">
              <h2>The best cases, with 95% intervals</h2>
              <IntervalPlot marks={best} />
              <p class="muted">
                A case is a window (words to the left and right) · a measure and a weight · the ratios of reprocessing,
                of which M1 is none.
              </p>
            </section>
            <div class="cards wide top">
              <div class="stack">
                <Means title="ratios" rows={sweep.ratios} series={1} covering={covering} />
                <Means title="measure and weight" rows={sweep.methods} series={2} covering={covering} />
              </div>
              <Means title="window" rows={sweep.windows} series={3} covering={covering} />
            </div>
          </>
        );
      }}
    </Loaded>
  );
}

function Means({
  title,
  rows,
  series,
  covering,
}: {
  title: string;
  rows: SweepMeanFragment[];
  series: number;
  covering: number[];
}): VNode {
  const marks = rows.flatMap(({ label, score }) => (score === null ? [] : [{ label, value: score, series }]));
  return (
    <section class="card">
      <h2>Mean by {title}</h2>
      <IntervalPlot marks={marks} covering={covering} />
    </section>
  );
}
