import { editDistance } from './editDistance.js';
import { formAt } from './spelling.js';
import type { WordFinder } from './WordFinder.js';

const MAX_LENGTH = 64;

/** Words with a form that is a typing slip or two from `form`: the nearest first, then the commonest. */
export function nearSpellings({ vocabulary, spelling }: WordFinder, form: string, most: number): number[] {
  if (form.length === 0 || form.length > MAX_LENGTH) return [];
  const limit = form.length < 5 ? 1 : 2;
  const { forms, starts, words } = spelling;
  const letters = new Uint8Array(1 << 16);
  for (let i = 0; i < form.length; i++) letters[form.charCodeAt(i)] = 1;
  const near: { id: number; distance: number }[] = [];
  for (let i = 0; i < words.length; i++) {
    if (Math.abs(starts[i + 1] - starts[i] - form.length) > limit) continue;
    // Each letter that the typed form lacks costs an edit, which rules out nearly every form at a glance.
    let foreign = 0;
    for (let at = starts[i]; at < starts[i + 1] && foreign <= limit; at++) foreign += 1 - letters[forms.charCodeAt(at)];
    if (foreign > limit) continue;
    const distance = editDistance(form, formAt(spelling, i), limit);
    if (distance <= limit && distance < form.length) near.push({ id: words[i], distance });
  }
  near.sort((a, b) => a.distance - b.distance || vocabulary.counts[b.id] - vocabulary.counts[a.id] || a.id - b.id);
  return [...new Set(near.map(({ id }) => id))].slice(0, most);
}
