import type { EdgeKinds } from '../../model/adjacency.js';
import type { Method } from '../../model/method.js';
import { MEASURES } from '../../similarity/measures.js';
import { buildIndex, type Index } from '../../similarity/ranking/buildIndex.js';
import { rankFirst } from '../../similarity/ranking/rankFirst.js';
import { wordTraits } from '../../similarity/refinement/wordTraits.js';
import { fitModel, type Model } from '../../similarity/vectors/fitModel.js';
import { spaceShape } from '../../similarity/vectors/Projection.js';
import { weighRows } from '../../similarity/vectors/weighRows.js';
import type { Work } from '../../support/work.js';
import { familyStemmerOf } from '../../text/languages/languages.js';
import type { Draft } from '../catalog/Draft.js';
import type { RunRecord, SpaceRecord } from '../catalog/records.js';
import type { Plan } from './plan.js';
import type { CountedSpace } from './space.js';

export interface Indexed {
  model: Model;
  index: Index;
}

/** Weighs and indexes the counts under one method. */
export async function indexCounts(
  counted: CountedSpace,
  kinds: EdgeKinds,
  method: Method,
  work: Work,
): Promise<Indexed> {
  const { vocabulary, blocks, ends, account } = counted;
  const { refinement } = method;
  const traits = refinement && wordTraits(vocabulary, refinement, familyStemmerOf(account.language), ends);
  const shape = spaceShape(vocabulary, kinds);
  const model = await fitModel(method, shape, blocks, work, traits);
  return { model, index: await buildIndex([await weighRows(model, shape, blocks, work)], vocabulary, work.pool) };
}

/** Ranks every word's neighbours, and stores them as a run. */
export async function firstProcess(
  draft: Draft,
  space: SpaceRecord,
  { vocabulary }: CountedSpace,
  { model, index }: Indexed,
  { preset, top }: Plan,
  work: Work,
): Promise<RunRecord> {
  const { network } = draft;
  const { method } = model;
  const published = await draft.begin('run', [space.id]);
  await network.store.writeNeighbours(
    { network: network.name, id: published.id, vocabulary },
    rankFirst(index, model, top, work),
  );
  return {
    ...published,
    kind: 'run',
    process: 'FP',
    space: space.id,
    parents: [],
    parts: [{ space: space.id, method, model: await network.save(published.id, 'model', model) }],
    preset,
    top,
    higherIsNearer: !MEASURES[method.measure].isDistance,
  };
}
