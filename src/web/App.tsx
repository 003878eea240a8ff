import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useAnswer, type Answer } from './api/hooks.js';
import { loadStore, type Store } from './api/loadStore.js';
import { Header, Masthead } from './parts/Header.js';
import { Link } from './parts/Link.js';
import { Loaded } from './parts/Loaded.js';
import { Notice } from './parts/Notice.js';
import { SignIn } from './parts/SignIn.js';
import { useRoute, type Route } from './route.js';
import { SessionContext, type Session } from './Session.js';
import { viewOf } from './views/index.js';

export function App(): VNode {
  const route = useRoute();
  const answer = useAnswer(loadStore, '');
  const session = answer.data && sessionOf(answer.data, route, answer.reload);
  const { title, View } = viewOf(route);
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = [route.word, title, 'Lexigraph'].filter(Boolean).join(' · ');
    scrollTo(0, 0);
    // The link that was followed is gone, and the keyboard would start again from the top.
    if (document.activeElement === document.body && route.word) main.current?.focus({ preventScroll: true });
  }, [route.word, title, route.offset, route.job]);

  return (
    <SessionContext.Provider value={session ?? null}>
      {session ? <Header networks={answer.data!.networks.map(({ name }) => name)} /> : <Masthead />}
      <main ref={main} tabIndex={-1}>
        {session ? <View key={session.place.network} /> : <NothingToShow answer={answer} route={route} />}
      </main>
    </SessionContext.Provider>
  );
}

function sessionOf({ access, networks, defaultName }: Store, route: Route, reload: () => void): Session | undefined {
  const network = networks.find(({ name }) => name === (route.network ?? defaultName));
  if (!network) return undefined;
  const { name, runs } = network;
  const run = runs.find(({ id, current }) => (route.run ? id === route.run : current));
  return run && { route, access, runs, run, place: { network: name, run: run.id }, reload };
}

function NothingToShow({ answer, route }: { answer: Answer<Store>; route: Route }): VNode {
  if (answer.error?.code === 'UNAUTHENTICATED')
    return <SignIn title="This server needs a token" refused onChange={answer.reload} />;
  return (
    <Loaded answer={answer}>
      {({ networks }) =>
        networks.length === 0 ? (
          <Notice title="No network yet">
            <p>Build one from a folder or file of your own text, in the folder where this server runs:</p>
            <pre>lexigraph build PATH</pre>
            <p>
              Or stop the server, and run <code>lexigraph demo</code> to see an example.
            </p>
            <button onClick={answer.reload}>Look again</button>
          </Notice>
        ) : (
          <Notice title={`There is no ${missingIn(networks, route)}`}>
            <p>It may have been deleted. These networks are here:</p>
            <p class="chips">
              {networks.map(({ name }) => (
                <Link to={{ network: name }}>{name}</Link>
              ))}
            </p>
          </Notice>
        )
      }
    </Loaded>
  );
}

function missingIn(networks: Store['networks'], { network, run }: Route): string {
  const hasNetwork = !network || networks.some(({ name }) => name === network);
  return hasNetwork ? `run “${run}” in this network` : `network “${network}”`;
}
