import { Cells } from '../../model/Cells.js';
import type { View } from '../../model/method.js';
import { Projection, spaceShape } from '../../similarity/vectors/Projection.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Word } from '../readers/SpaceReader.js';

export interface Context {
  /** Such as `-1` for the word just before, `left` or `object-of`; empty where the window keeps neither side nor distance. */
  relation: string;
  word: Word;
  count: number;
}

/** Each word's commonest contexts, as the run's grammatical view tells them apart, or else its first. */
export async function contexts(run: RunReader, words: number[], first: number): Promise<Context[][]> {
  const view = run.views.find(({ contexts }) => contexts === 'grammar') ?? run.views[0];
  const undecayed: View = {
    ...view,
    contexts: typeof view.contexts === 'string' ? view.contexts : { ...view.contexts, decay: 'flat' },
  };
  const shape = spaceShape(run.space.vocabulary, run.space.record.kinds);
  const projection = new Projection(undecayed, shape);
  const cells = new Cells();
  return (await run.space.rows(words)).map((row, i) => {
    const { features, counts, length } = projection.read([cells.read(row)], Math.max(0, shape.classes.of[words[i]]));
    const lowest = counts.slice(0, length).sort()[Math.max(0, length - first)];
    const places = [...counts.subarray(0, length).keys()].filter((place) => counts[place] >= lowest);
    return places
      .sort((a, b) => counts[b] - counts[a] || features[a] - features[b])
      .slice(0, first)
      .map((place) => {
        const { relation, word } = projection.describe(features[place]);
        return { relation, word: run.space.word(word), count: counts[place] };
      });
  });
}
