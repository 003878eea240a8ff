import type { FunctionComponent } from 'preact';
import { WordPage } from '../parts/WordPage.js';
import type { Route } from '../route.js';
import { useSession } from '../Session.js';
import { Account } from './Account.js';
import { Compare } from './Compare.js';
import { Concordance } from './Concordance.js';
import { Evaluations } from './Evaluations.js';
import { Home } from './Home.js';
import { Neighbours } from './Neighbours.js';
import { Path } from './Path.js';
import { Runs } from './Runs.js';
import { Sketch } from './Sketch.js';
import { Sweeps } from './Sweeps.js';
import { Synonyms } from './Synonyms.js';
import { Why } from './Why.js';

type Views = Record<string, FunctionComponent>;

/** By title. The address has the title in lower case, with a hyphen for a space. */
const OF_THE_NETWORK: Views = { Compare, Evaluations, Sweeps, Synonyms, Runs, 'Sign in': Account };
const OF_A_WORD: Views = { Neighbours, Why, Sketch, Concordance, Path };

function titleIn(views: Views, { view }: Route): string | undefined {
  return Object.keys(views).find((title) => title.toLowerCase().replace(' ', '-') === view);
}

const WordView: FunctionComponent = () => {
  const View = OF_A_WORD[viewOf(useSession().route).title!];
  return (
    <WordPage>
      <View />
    </WordPage>
  );
};

export function viewOf(route: Route): { title?: string; View: FunctionComponent } {
  const title = titleIn(OF_THE_NETWORK, route);
  if (title) return { title, View: OF_THE_NETWORK[title] };
  return route.word ? { title: titleIn(OF_A_WORD, route) ?? 'Neighbours', View: WordView } : { View: Home };
}
