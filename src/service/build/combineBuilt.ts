import { buildIndex, type Part } from '../../similarity/ranking/buildIndex.js';
import type { Model } from '../../similarity/vectors/fitModel.js';
import { spaceShape } from '../../similarity/vectors/Projection.js';
import { weighRows } from '../../similarity/vectors/weighRows.js';
import type { Work } from '../../support/work.js';
import type { Draft } from '../catalog/Draft.js';
import type { RunRecord, SpaceRecord } from '../catalog/records.js';
import { storeCombination } from '../derive/combine.js';
import type { CountedSpace } from './space.js';

/** Combines two runs of a space that is still in memory, which saves pulling it from the store. */
export async function combineBuilt(
  draft: Draft,
  space: SpaceRecord,
  { vocabulary, blocks }: CountedSpace,
  parents: RunRecord[],
  work: Work,
): Promise<RunRecord> {
  const parts: Part[] = [];
  for (const parent of parents) {
    const model = await draft.network.load<Model>(parent.parts[0].model);
    parts.push(await weighRows(model, spaceShape(vocabulary, space.kinds), blocks, work));
  }
  const index = await buildIndex(parts, vocabulary, work.pool);
  return storeCombination(draft, parents, vocabulary, { index, top: parents[0].top }, work);
}
