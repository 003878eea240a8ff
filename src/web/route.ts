import { useLayoutEffect, useState } from 'preact/hooks';

/** All the state of a view. It is the URL's query, so every view can be bookmarked. */
export type Route = Partial<Record<Parameter, string>>;

type Parameter =
  | ('network' | 'run' | 'view' | 'word' | 'pos' | 'other' | 'open' | 'offset')
  | ('before' | 'after' | 'gold' | 'metric' | 'sweep' | 'job' | 'search' | 'kind' | 'status' | 'confidence');

function currentRoute(): Route {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** Another view of the same network and run. */
export function toView(view: string | undefined, rest: Route = {}): Route {
  const { network, run } = currentRoute();
  return { network, run, view, ...rest };
}

export function toWord({ text, pos }: { text: string; pos?: string | null }, view?: string, rest: Route = {}): Route {
  return toView(view, { word: text, pos: pos ?? undefined, ...rest });
}

/** This view with some changes, from its first page. */
export function changed(changes: Route): Route {
  return { ...currentRoute(), offset: undefined, ...changes };
}

export function offsetOf({ offset }: Route): number {
  return Math.max(0, Math.trunc(Number(offset)) || 0);
}

export function hrefOf(route: Route): string {
  const query = new URLSearchParams(Object.entries(route).filter(([, value]) => value)).toString();
  return query ? `?${query}` : './';
}

export function go(route: Route): void {
  const { href } = new URL(hrefOf(route), location.href);
  if (href === location.href) return;
  history.pushState(null, '', href);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return route;
}
