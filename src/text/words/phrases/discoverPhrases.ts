import { NO_FORM } from '../forms/collectForms.js';
import { countRuns } from './countRuns.js';
import type { Places, Run } from './Places.js';
import { CLOSES, LINKS, OPENS } from './roles.js';

/** The least normalised PMI (Bouma 2009) between the two sides of any cut through a phrase. */
const LEAST_COHESION = 0.35;
/** A run that has the same word beside it this often is a piece of something longer, like `york times`. */
const FRAGMENT_SHARE = 0.75;

/** The runs that hold together, those with the most evidence first. */
export function* discoverPhrases(places: Places, roles: Uint8Array, minCount: number, words: number): Generator<Run> {
  const { forms } = places.text;
  const totals = forms.totals();
  const counted = countRuns(places, roles, minCount);

  const cohesionOf = ({ length, places: starts }: Run): number => {
    const parts = Array.from({ length }, (_, i) => places.formAt(starts[0] + i));
    const count = starts.length;
    const countOf = (side: number[]): number => {
      const heads = side.map((form) => forms.heads[form]);
      return heads.length === 1 ? totals[heads[0]] : Math.max(count, counted.countOf(heads));
    };
    let likeliest = 0;
    for (let cut = 1; cut < length; cut++) {
      if (roles[parts[cut - 1]] & LINKS) continue;
      const right = parts.slice(roles[parts[cut]] & LINKS ? cut + 1 : cut);
      likeliest = Math.max(likeliest, countOf(parts.slice(0, cut)) * countOf(right));
    }
    return Math.log((count * words) / likeliest) / Math.log(words / count);
  };

  const ranked = counted.runs
    .map((run) => ({ run, cohesion: cohesionOf(run) }))
    .filter(({ cohesion }) => cohesion >= LEAST_COHESION)
    .map(({ run, cohesion }) => ({ run, evidence: run.places.length * cohesion ** 2 }))
    .sort((a, b) => b.evidence - a.evidence || a.run.places[0] - b.run.places[0] || a.run.length - b.run.length);
  for (const { run } of ranked) {
    if (!isTiedAt(places, roles, run, -1) && !isTiedAt(places, roles, run, run.length)) yield run;
  }
}

/** Whether one content word nearly always stands at `offset` from the run's start, or just past a linking word. */
function isTiedAt(places: Places, roles: Uint8Array, run: Run, offset: number): boolean {
  const { heads } = places.text.forms;
  const counts = new Map<number, number>();
  let most = 0;
  for (const [seen, start] of run.places.entries()) {
    if (seen - most > (1 - FRAGMENT_SHARE) * run.places.length) return false;
    let form = places.formAt(start + offset);
    if (form !== NO_FORM && roles[form] & LINKS) form = places.formAt(start + offset + Math.sign(offset));
    if (form === NO_FORM || !(roles[form] & (OPENS | CLOSES))) continue;
    const count = (counts.get(heads[form]) ?? 0) + 1;
    counts.set(heads[form], count);
    most = Math.max(most, count);
  }
  return most >= FRAGMENT_SHARE * run.places.length;
}
