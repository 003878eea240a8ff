import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAction, useQuery } from '../api/hooks.js';
import {
  REVIEW,
  RULES,
  type RuleFactsFragment,
  type RuleFilter,
  type RulesQuery,
  type RuleStatus,
} from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { colourClass, counted } from '../format.js';
import { Bar } from '../parts/Bar.js';
import { Form, Select } from '../parts/fields.js';
import { Link, WordLink } from '../parts/Link.js';
import { Loaded } from '../parts/Loaded.js';
import { Failure, Notice } from '../parts/Notice.js';
import { Pager } from '../parts/Pager.js';
import { SignIn } from '../parts/SignIn.js';
import { SynonymDownload } from '../parts/SynonymDownload.js';
import { changed, go, offsetOf, toView } from '../route.js';
import { useSession } from '../Session.js';

const PAGE = 25;
const KINDS = ['synonym', 'misspelling', 'spacing', 'acronym', 'manual'];
const STATUSES = ['all', 'proposed', 'accepted', 'rejected'];
const CONFIDENCES = ['0.1', '0.2', '0.3', '0.4', '0.5', '0.6', '0.7', '0.8', '0.9'];
const VERDICTS = [
  ['Accept', 'ACCEPT', 'ACCEPTED'],
  ['Reject', 'REJECT', 'REJECTED'],
] as const;

export function Synonyms(): VNode {
  const { access, reload } = useSession();
  return access === 'ANONYMOUS' ? <SignIn title="Reading rules needs a token" onChange={reload} /> : <Review />;
}

function Review(): VNode {
  const { route, place, access } = useSession();
  const { search, kind = '', status = 'all', confidence = '' } = route;
  const chosen = {
    kind: kind.toUpperCase() || undefined,
    minConfidence: confidence ? Number(confidence) : undefined,
  } as RuleFilter;
  const where = { ...chosen, status: status.toUpperCase() } as RuleFilter;
  const answer = useQuery(RULES, { ...place, search, where, first: PAGE, offset: offsetOf(route) });
  return (
    <div class="stack">
      <div class="heading">
        <div>
          <h1>Synonym rules</h1>
          <p class="muted">A rule is in force until you reject it. Your decisions outlast every rebuild.</p>
        </div>
        <SynonymDownload where={chosen} />
      </div>
      {access !== 'ADMIN' && <p class="banner">Accepting and rejecting need the admin token.</p>}
      <Form onSubmit={({ search }) => go(changed({ search }))}>
        <label class="field">
          <span>Term</span>
          <input
            key={search}
            name="search"
            type="search"
            defaultValue={search}
            placeholder="Type, then Enter"
            autocomplete="off"
          />
        </label>
        <Select
          label="Kind"
          value={kind}
          options={[['', 'all'], ...KINDS]}
          onChange={(kind) => go(changed({ kind }))}
        />
        <Select label="Status" value={status} options={STATUSES} onChange={(status) => go(changed({ status }))} />
        <Select
          label="Least confidence"
          value={confidence}
          options={[['', 'default'], ...CONFIDENCES]}
          onChange={(confidence) => go(changed({ confidence }))}
        />
      </Form>
      <Loaded answer={answer} waiting="Finding the rules. The first time for a run takes a while…">
        {({ rules }) => <Rules page={rules} status={where.status!} />}
      </Loaded>
    </div>
  );
}

/** A decided rule keeps its place until the page is left, so a slip can be undone. */
function Rules({ page, status }: { page: RulesQuery['rules']; status: string }): VNode {
  const [decided, setDecided] = useState(new Map<RuleFactsFragment, RuleStatus>());
  const statusOf = (rule: RuleFactsFragment): RuleStatus => decided.get(rule) ?? rule.status;
  if (page.total === 0) {
    return (
      <Notice title="No rule matches">
        <p>A lower confidence gives more rules, and so does more text.</p>
      </Notice>
    );
  }
  const gone = status === 'ALL' ? 0 : page.rules.filter((rule) => statusOf(rule) !== status).length;
  return (
    <section class="card">
      <h2>{counted(page.total, 'rule')}, the surest first</h2>
      <ul class="rows" aria-label="Rules">
        {page.rules.map((rule) => (
          <Rule
            key={rule}
            rule={rule}
            status={statusOf(rule)}
            onDecide={(now) => setDecided((all) => new Map(all).set(rule, now))}
          />
        ))}
      </ul>
      <Pager size={PAGE} total={page.total} gone={gone} />
    </section>
  );
}

function Rule({
  rule,
  status,
  onDecide,
}: {
  rule: RuleFactsFragment;
  status: RuleStatus;
  onDecide: (status: RuleStatus) => void;
}): VNode {
  const { place, access } = useSession();
  const action = useAction();
  const { from, to, twoWay } = rule;
  const kind = rule.kind.toLowerCase();
  function decide([, verdict, wanted]: (typeof VERDICTS)[number]): void {
    const isUndo = status === wanted;
    action.run(async () => {
      await request(REVIEW, {
        network: place.network,
        decision: { from, to, twoWay, verdict: isUndo ? 'CLEAR' : verdict },
      });
      onDecide(isUndo ? 'PROPOSED' : wanted);
    });
  }
  return (
    <li class={`${status.toLowerCase()} ${colourClass(KINDS.indexOf(kind))}`}>
      <div>
        <h3>
          <WordLink word={{ text: from }} />{' '}
          <span class="muted" role="img" aria-label={twoWay ? 'both ways' : 'one way'}>
            {twoWay ? '↔' : '→'}
          </span>{' '}
          <WordLink word={{ text: to }} /> <span class="tag">{kind}</span>
        </h3>
        <p class="muted">
          {rule.reason} {kind === 'synonym' && <Link to={toView('why', { word: from, other: to })}>why</Link>}
        </p>
        <Failure error={action.error} />
      </div>
      <div class="controls">
        <span class="figure muted" title="Confidence">
          <Bar share={rule.confidence} /> {rule.confidence.toFixed(2)}
        </span>
        {VERDICTS.map((each) => (
          <button
            class={each[0].toLowerCase()}
            aria-pressed={status === each[2]}
            disabled={access !== 'ADMIN'}
            onClick={() => decide(each)}
          >
            {each[0]}
          </button>
        ))}
      </div>
    </li>
  );
}
