import type { Model } from './fitModel.js';
import type { SpaceShape } from './Projection.js';
import { vectorAt, type Vectors } from './vectors.js';
import { Weigher, type WeighedView } from './Weigher.js';

interface JoinTask {
  model: Model;
  space: SpaceShape;
  /** Each view of the same words. */
  views: WeighedView[];
  /** The vectors of all words, and where the room for these starts. */
  target: Vectors;
  start: number;
}

export default function join({ model, space, views, target, start }: JoinTask): void {
  const weigher = new Weigher(model, space);
  let end = start;
  views[0].words.forEach((word, i) => {
    const weighed = views.map(({ vectors, places }) => vectorAt(vectors, places[i]));
    target.starts[word] = end;
    target.ends[word] = end = weigher.joinInto(weighed, target, end);
  });
}
