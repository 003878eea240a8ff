import type { VNode } from 'preact';
import { useQuery } from '../api/hooks.js';
import { EVALUATIONS, type EvaluationsQuery } from '../api/operations.generated.js';
import { colourClass, count } from '../format.js';
import { meaningOf } from '../meaningOf.js';
import { Select } from '../parts/fields.js';
import { IntervalPlot } from '../parts/IntervalPlot.js';
import { Link } from '../parts/Link.js';
import { Loaded } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { changed, go, toView } from '../route.js';
import { useSession } from '../Session.js';

const BANDS = new Map([
  ['overall', 'Overall'],
  ['rare', 'Rare words, seen under 100 times'],
  ['middle', 'Words seen 100 to 999 times'],
  ['frequent', 'Frequent words, seen 1,000 times or more'],
]);

export function Evaluations(): VNode {
  const { network } = useSession().place;
  return <Loaded answer={useQuery(EVALUATIONS, { network })}>{(data) => <Plots {...data} />}</Loaded>;
}

function Plots({ runs }: EvaluationsQuery): VNode {
  const session = useSession();
  const all = runs.flatMap(({ id, evaluations }, series) => evaluations.map((each) => ({ ...each, run: id, series })));
  if (all.length === 0) {
    return (
      <Notice title="No run has been evaluated">
        <p>
          <Link to={toView('runs')}>Evaluate a run</Link> of English text against WordNet and Moby, or bring your own
          gold data:
        </p>
        <pre>lexigraph evaluate --thesaurus FILE</pre>
      </Notice>
    );
  }
  const { gold, headline } = all.find((each) => each.gold === session.route.gold) ?? all[0];
  const chosen = all.filter((each) => each.gold === gold);
  const scores = chosen.flatMap(({ scores, run, series }) => scores.map((each) => ({ ...each, run, series })));
  const metrics = [...new Set(scores.map(({ metric }) => metric))];
  const metric = metrics.find((name) => name === session.route.metric) ?? headline.metric;
  const marks = scores.flatMap(({ known, coverage, run, ...rest }) =>
    known && rest.metric === metric ? [{ ...rest, ...known, label: `${run} · ${count(coverage.known)} known` }] : [],
  );
  const covering = [0, ...marks.flatMap(({ low, high }) => [low, high])];
  return (
    <>
      <div class="heading">
        <h1>Evaluations</h1>
        <div class="controls">
          <Select
            label="Gold data"
            value={gold}
            options={[...new Set(all.map((each) => each.gold))]}
            onChange={(gold) => go(changed({ gold }))}
          />
          <Select label="Metric" value={metric} options={metrics} onChange={(metric) => go(changed({ metric }))} />
        </div>
      </div>
      <p class="muted">
        {meaningOf(metric)} Higher is better. Each dot is over the items that the run knows, and its line is the 95%
        interval.
      </p>
      <ul class="legend" aria-label="Runs">
        {chosen.map(({ run, series }) => (
          <li class={colourClass(series)}>
            {run} · {session.runs.find(({ id }) => id === run)?.description}
          </li>
        ))}
      </ul>
      {marks.length === 0 && <Notice title="The runs know too little of this gold data for a score" />}
      <div class="cards wide">
        {[...Map.groupBy(marks, ({ band }) => band)].map(([band, inBand]) => (
          <section class="card">
            <h2>{BANDS.get(band)}</h2>
            <IntervalPlot marks={inBand} covering={covering} />
          </section>
        ))}
      </div>
    </>
  );
}
