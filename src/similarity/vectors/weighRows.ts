import type { RowBlock } from '../../model/adjacency.js';
import { sharedCopy } from '../../support/shared.js';
import type { Work } from '../../support/work.js';
import type { Part } from '../ranking/buildIndex.js';
import { refinerTables } from '../refinement/Refiner.js';
import { sharedTraits } from '../refinement/wordTraits.js';
import type cutOffs from './cutOffs.worker.js';
import type { Model } from './fitModel.js';
import type { SpaceShape } from './Projection.js';
import type join from './join.worker.js';
import { emptyVectors, lengthAt, NO_VECTOR, vectorAt, type Vector, type Vectors } from './vectors.js';
import type weigh from './weigh.worker.js';
import { Weigher, type WeighedView } from './Weigher.js';

const TASKS = 16;

/** Each of `allViews`, for some of the words. */
type Piece = WeighedView[];

/** Every word's vector, on shared memory. The first time, this completes the model with its cut-offs. */
export async function weighRows(model: Model, space: SpaceShape, blocks: RowBlock[], work: Work): Promise<Part> {
  const { method, traits } = model;
  const pieces = await weighPieces(sharedModel(model), space, blocks, work);
  const fitting = method.views.map(async ({ keepPerFeature: keep }, v) => {
    if (keep === undefined) return;
    const weighed = pieces.map((piece) => piece[v]);
    const task = { weighed, featureCount: model.views[v].terms.length, keep, singleWords: space.singleWords };
    model.views[v].cutOffs ??= await work.pool.run<typeof cutOffs>('cutOffs', task);
  });
  const refiner = traits && refinerTables(method.refinement!, traits, sideWeights(pieces, space), space.classes.count);
  await Promise.all(fitting);
  const weigher = new Weigher(model, space);
  return {
    method,
    vectors: await joinPieces(sharedModel(model), space, pieces, weigher, work),
    featureCount: weigher.featureCount,
    familyFeatures: method.views.at(-1)!.byFamily ? weigher.offsets.at(-1) : undefined,
    refiner,
  };
}

function sharedModel({ method, views, traits }: Model): Model {
  return {
    method,
    traits: traits && sharedTraits(traits),
    views: views.map(({ terms, totals, cutOffs }) => ({
      terms: sharedCopy(Float64Array, terms),
      totals,
      cutOffs: cutOffs && sharedCopy(Float32Array, cutOffs),
    })),
  };
}

async function weighPieces(model: Model, space: SpaceShape, blocks: RowBlock[], work: Work): Promise<Piece[]> {
  // Dealing the words out in turn gives each task its share of the long rows.
  const words = [...space.classes.of.keys()];
  const length = Math.min(TASKS, blocks.length);
  const tasks = Array.from({ length }, (_, task) => ({
    model,
    space,
    blocks,
    heads: words.filter((word) => word % length === task),
  }));
  const pieces: Piece[] = [];
  for await (const piece of work.pool.map<typeof weigh>('weigh', tasks)) {
    work.progress('Weighing contexts', pieces.push(piece) / length);
  }
  return pieces;
}

/** For each word, its weights in a refinement's two views. */
function sideWeights(pieces: Piece[], space: SpaceShape): Vector[][] {
  const byWord = Array.from(space.classes.of, () => [NO_VECTOR, NO_VECTOR]);
  for (const piece of pieces) {
    piece.slice(-2).forEach(({ vectors, words, places }, side) => {
      words.forEach((word, i) => (byWord[word][side] = vectorAt(vectors, places[i])));
    });
  }
  return byWord;
}

/** Each piece gets room for its weights before the cut-offs. What it leaves unwritten takes no memory. */
async function joinPieces(
  model: Model,
  space: SpaceShape,
  pieces: Piece[],
  { Real }: Weigher,
  work: Work,
): Promise<Vectors> {
  let room = 0;
  const tasks = pieces.map((piece) => {
    const task = { model, space, views: piece.slice(0, model.method.views.length), start: room };
    for (const { vectors, places } of task.views) for (const place of places) room += lengthAt(vectors, place);
    return task;
  });
  const target = emptyVectors(space.classes.of.length, room, Real);
  await Promise.all(tasks.map((task) => work.pool.run<typeof join>('join', { ...task, target })));
  return target;
}
