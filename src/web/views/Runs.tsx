import type { VNode } from 'preact';
import { useAction } from '../api/hooks.js';
import { EVALUATE, MAKE_CURRENT, REPROCESS, type RunFactsFragment } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { counted, time } from '../format.js';
import { Form } from '../parts/fields.js';
import { JobWatch } from '../parts/JobWatch.js';
import { Link } from '../parts/Link.js';
import { Failure } from '../parts/Notice.js';
import { SignIn } from '../parts/SignIn.js';
import { changed, go, toView } from '../route.js';
import { useSession } from '../Session.js';

const RATIOS = ['adaptive', 'scores', 'fit', 'M2', 'M3', 'M4', 'M5', 'M6', 'M7', '1,0.5,0.25'];

export function Runs(): VNode {
  const { route, runs, access, reload } = useSession();
  return (
    <div class="stack">
      <h1>Runs</h1>
      {route.job && <JobWatch key={route.job} id={route.job} />}
      <ul class="card rows" aria-label="Runs">
        {runs.map((run) => (
          <Run key={run.id} run={run} />
        ))}
      </ul>
      {access === 'ADMIN' ? (
        <Reprocess />
      ) : (
        <SignIn title="Reprocessing and evaluating need the admin token" onChange={reload} />
      )}
    </div>
  );
}

function watch({ job }: { job: { id: string } }): void {
  go(changed({ job: job.id }));
}

function Run({ run }: { run: RunFactsFragment }): VNode {
  const { place, access, reload } = useSession();
  const action = useAction();
  const variables = { network: place.network, run: run.id };
  return (
    <li>
      <div>
        <h3>
          {run.id} · {run.description} {run.current && <span class="tag colour-2">current</span>}
        </h3>
        <p class="muted">
          {counted(run.words, 'word')}, up to {counted(run.top, 'neighbour')} each · {time(run.createdAt)}
        </p>
        <Failure error={action.error} />
      </div>
      <div class="controls">
        {run.parents.map(({ id }) => (
          <Link class="button" to={toView('compare', { before: id, after: run.id })}>
            Compare with {id}
          </Link>
        ))}
        {access === 'ADMIN' && !run.current && (
          <button onClick={() => action.run(() => request(MAKE_CURRENT, variables).then(reload))}>Make current</button>
        )}
        {access === 'ADMIN' && (
          <button onClick={() => action.run(() => request(EVALUATE, variables).then(watch))}>Evaluate</button>
        )}
      </div>
    </li>
  );
}

function Reprocess(): VNode {
  const { network, run } = useSession().place;
  const action = useAction();
  function start({ ratios, passes, makeCurrent }: Record<string, string>): void {
    const input = {
      run,
      ratios: ratios || undefined,
      passes: Number(passes) || undefined,
      makeCurrent: Boolean(makeCurrent),
    };
    action.run(() => request(REPROCESS, { network, input }).then(watch));
  }
  return (
    <section class="card">
      <h2>Reprocess {run}</h2>
      <p class="muted">
        Mixes each word’s vector with those of its nearest words, and ranks again as a new run. {run} stays as it is.
      </p>
      <Form onSubmit={start}>
        <label class="field">
          <span>Ratios</span>
          <input name="ratios" list="ratios" placeholder="the default" autocomplete="off" />
          <datalist id="ratios">
            {RATIOS.map((value) => (
              <option value={value} />
            ))}
          </datalist>
        </label>
        <label class="field">
          <span>Passes</span>
          <input name="passes" type="number" min={1} max={100} placeholder="1" />
        </label>
        <label class="check">
          <input name="makeCurrent" type="checkbox" /> Make it current
        </label>
        <button class="primary">Start</button>
      </Form>
      <Failure error={action.error} />
    </section>
  );
}
