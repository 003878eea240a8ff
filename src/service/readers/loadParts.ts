import type { Vocabulary } from '../../model/vocabulary.js';
import { sharedMixing, type Mixing } from '../../similarity/mixing.js';
import type { Model } from '../../similarity/vectors/fitModel.js';
import { spaceShape, type SpaceShape } from '../../similarity/vectors/Projection.js';
import { sharedCopy } from '../../support/shared.js';
import type { RunReader } from './RunReader.js';
import { SpaceReader } from './SpaceReader.js';

/** All that one part's scores depend on, besides the adjacency. */
export interface LoadedPart {
  space: SpaceReader;
  shape: SpaceShape;
  model: Model;
  mixing?: Mixing;
  /** See `Part`. */
  ownIds?: Int32Array;
}

export function loadParts(run: RunReader, records = run.record.parts): Promise<LoadedPart[]> {
  const { network, catalog } = run;
  return Promise.all(
    records.map(async (part) => {
      const isOwnSpace = part.space === run.record.space;
      const space = isOwnSpace
        ? run.space
        : await SpaceReader.open(network, network.item(catalog, 'space', part.space));
      return {
        space,
        shape: spaceShape(space.vocabulary, space.record.kinds),
        model: await network.load<Model>(part.model),
        mixing: part.mixing && sharedMixing(await network.load<Mixing>(part.mixing)),
        ownIds: isOwnSpace ? undefined : matchWords(run.space.vocabulary, space),
      };
    }),
  );
}

/** For each word of `from`, the id of the same word in the other space, or -1. No two words get the same id. */
function matchWords(from: Vocabulary, { vocabulary: to, finder }: SpaceReader): Int32Array {
  const ids = new Map(to.texts.map((text, id) => [`${to.tags[id]} ${text}`, id]));
  const matches = from.texts.map((text, id) => ids.get(`${from.tags[id]} ${text}`) ?? -1);
  // Untagged words are named by their commonest form, which may be `car` in one corpus and `cars` in the other.
  const taken = new Set(matches);
  from.texts.forEach((text, id) => {
    const match = matches[id] < 0 && !from.tags[id] ? finder.find(text).at(0) : undefined;
    if (match !== undefined && !taken.has(match)) taken.add((matches[id] = match));
  });
  return sharedCopy(Int32Array, matches);
}
