import type { VNode } from 'preact';
import { useAnswer, useQuery } from '../api/hooks.js';
import { loadStarters } from '../api/loadStore.js';
import { COMPARISON, NEAREST, type ComparisonQuery, type NearestQuery } from '../api/operations.generated.js';
import { request } from '../api/request.js';
import { colourClass } from '../format.js';
import { runOptions, Select } from '../parts/fields.js';
import { Link } from '../parts/Link.js';
import { Loaded } from '../parts/Loaded.js';
import { Notice } from '../parts/Notice.js';
import { ScoreChanges } from '../parts/ScoreChanges.js';
import { Unknown } from '../parts/Unknown.js';
import { changed, go, toView } from '../route.js';
import { useSession } from '../Session.js';

const SHOWN = 15;
/** How far down the other run's list a word is looked for. */
const DEPTH = 200;

type Word = NearestQuery['word'];
type RunPair = { before: string; after: string };

export function Compare(): VNode {
  const { route, runs, run } = useSession();
  if (runs.length < 2) {
    return (
      <Notice title="There is only one run">
        <p>
          <Link to={toView('runs')}>Reprocess it</Link>, or build again with other settings, and see here what changed.
        </p>
      </Notice>
    );
  }
  const later = runs.find(({ id }) => id === route.after) ?? (run === runs[0] ? runs.at(-1)! : run);
  const pair = {
    before: route.before ?? (later.parents.at(0) ?? runs.at(runs.indexOf(later) - 1)!).id,
    after: route.after ?? later.id,
  };
  return (
    <div class="stack">
      <div class="heading">
        <h1>What changed?</h1>
        <div class="controls">
          <Select
            label="Before"
            value={pair.before}
            options={runOptions(runs)}
            onChange={(before) => go(changed({ ...pair, before }))}
          />
          <Select
            label="After"
            value={pair.after}
            options={runOptions(runs)}
            onChange={(after) => go(changed({ ...pair, after }))}
          />
        </div>
      </div>
      <Differences {...pair} />
    </div>
  );
}

function Differences(pair: RunPair): VNode {
  const { network } = useSession().place;
  return (
    <Loaded answer={useQuery(COMPARISON, { network, ...pair })}>
      {({ compare }) => (
        <div class="cards top">
          <Lists {...pair} example={compare?.test === 'thesaurus' ? compare.gained.at(0)?.item : undefined} />
          <Scores compare={compare} />
        </div>
      )}
    </Loaded>
  );
}

/** `example` is the word to show until one is searched for. */
function Lists({ before, after, example }: RunPair & { example?: string }): VNode {
  const { route, place, run } = useSession();
  const { network } = place;
  const chosen = route.word ?? example;
  async function load(): Promise<Word[]> {
    const { text, pos } = chosen ? { text: chosen, pos: route.pos } : (await loadStarters(network, run))[0];
    return Promise.all(
      [before, after].map(
        async (run) => (await request(NEAREST, { network, run, word: text, pos, first: DEPTH })).word,
      ),
    );
  }
  return (
    <Loaded answer={useAnswer(load, JSON.stringify([before, after, chosen, route.pos]))}>
      {([old, now]) => {
        if (old.unknown && now.unknown) return <Unknown word={now} as="word" />;
        const ends = old.similar.slice(0, SHOWN).map(({ rank, word }) => [rank, rankIn(now, word.text) ?? Infinity]);
        const kept = ends.filter(([, rank]) => rank <= SHOWN);
        return (
          <section class="card">
            <h2>
              “{now.text}” keeps {kept.length} of its first {ends.length} neighbours
            </h2>
            <div class="slopes">
              <List run={before} word={old} other={now} verb="now" />
              <svg
                viewBox={`0 0.5 1 ${SHOWN}`}
                preserveAspectRatio="none"
                aria-hidden="true"
                style={{ '--rows': SHOWN }}
              >
                {kept.map(([from, to]) => (
                  <path
                    class={colourClass(from === to ? null : to < from ? 2 : 1)}
                    d={`M0 ${from}C.5 ${from} .5 ${to} 1 ${to}`}
                  />
                ))}
              </svg>
              <List run={after} word={now} other={old} verb="was" />
            </div>
            <p class="muted">Search for any word to see its two lists here.</p>
          </section>
        );
      }}
    </Loaded>
  );
}

function rankIn({ similar }: Word, text: string): number | undefined {
  return similar.find(({ word }) => word.text === text)?.rank;
}

function List({ run, word, other, verb }: { run: string; word: Word; other: Word; verb: 'now' | 'was' }): VNode {
  return (
    <div>
      <h3>{run}</h3>
      {word.unknown && <p class="muted">{word.unknown.message}</p>}
      <ol aria-label={`Neighbours in ${run}`}>
        {word.similar.slice(0, SHOWN).map(({ rank, word: { text, pos } }) => {
          const there = rankIn(other, text);
          const note = there ? `${verb} ${there}` : verb === 'was' ? 'new' : 'gone';
          return (
            <li>
              <span class="figure muted">{rank}</span>
              <Link class="word" to={changed({ word: text, pos: pos ?? undefined })}>
                {text}
              </Link>
              {(!there || there > SHOWN) && <span class={`tag ${colourClass(verb === 'was' ? 2 : 1)}`}>{note}</span>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Scores({ compare }: ComparisonQuery): VNode {
  return compare ? (
    <section class="card">
      <h2>Against {compare.gold}</h2>
      <ScoreChanges changes={compare.changes} />
      {(['gained', 'lost'] as const).map(
        (side) =>
          compare[side].length > 0 && (
            <>
              <h3>What {side} most</h3>
              <p class="chips">
                {compare[side].map(({ item }) =>
                  compare.test === 'pairs' ? (
                    <span class="tag">{item}</span>
                  ) : (
                    <Link to={changed({ word: item, pos: undefined })}>{item}</Link>
                  ),
                )}
              </p>
            </>
          ),
      )}
    </section>
  ) : (
    <Notice title="No scores to compare">
      <p>
        <Link to={toView('runs')}>Evaluate both runs</Link> on the same gold data to see which is better.
      </p>
    </Notice>
  );
}
