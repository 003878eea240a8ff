import type { RowBlock } from '../../model/adjacency.js';
import type { Method } from '../../model/method.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import type { Work } from '../../support/work.js';
import { setSizes } from '../kernel/Tile.js';
import { fitModel, weightOf, type Model } from '../vectors/fitModel.js';
import { Projection, type SpaceShape } from '../vectors/Projection.js';
import { weighRows } from '../vectors/weighRows.js';
import { WEIGHTS } from '../weights.js';
import { buildIndex, candidateSizes, type Index, type Part } from './buildIndex.js';

/**
 * Indexes one window under many methods, for one ranker at a time. Identity and frequency have the same features,
 * and the same vectors under every measure, so the rows are read once for both and indexed once for each.
 */
export class SharedIndexes {
  private counts?: { model: Model; part: Part };
  private last?: Index;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly shape: SpaceShape,
    private readonly blocks: RowBlock[],
    private readonly work: Work,
  ) {}

  /** The index is good until the next call. */
  async indexFor(method: Method): Promise<{ model: Model; index: Index }> {
    const { vocabulary, shape, blocks, work } = this;
    const weight = weightOf(method, method.views[0]);
    if (weight !== WEIGHTS.frequency && weight !== WEIGHTS.identity) {
      const model = await fitModel(method, shape, blocks, work);
      return { model, index: await buildIndex([await weighRows(model, shape, blocks, work)], vocabulary, work.pool) };
    }
    const { model, part } = (this.counts ??= await this.readCounts(method));
    if (this.last?.parts[0].method.views[0].weight === method.views[0].weight) changeMeasure(this.last, method);
    else {
      // Sums of ones are exact in float32, which is faster.
      const values =
        weight === WEIGHTS.identity ? new Float32Array(part.vectors.values.length).fill(1) : part.vectors.values;
      this.last = await buildIndex([{ ...part, method, vectors: { ...part.vectors, values } }], vocabulary, work.pool);
    }
    return { model: { ...model, method }, index: this.last };
  }

  private async readCounts({ views: [view], measure }: Method): Promise<{ model: Model; part: Part }> {
    const { vocabulary, shape, blocks, work } = this;
    const method: Method = { views: [{ ...view, weight: 'frequency' }], measure };
    const { featureCount, width } = new Projection(view, shape);
    // All that counts need from the marginals is which features only phrases have.
    const model =
      vocabulary.singleWords < vocabulary.texts.length
        ? await fitModel(method, shape, blocks, work)
        : { method, views: [{ terms: new Float64Array(featureCount), totals: new Float64Array(width) }] };
    return { model, part: await weighRows(model, shape, blocks, work) };
  }
}

function changeMeasure({ parts: [part], blocks }: Index, method: Method): void {
  part.method = method;
  for (const { words, tiles } of blocks) setSizes(tiles[0], candidateSizes(part, words));
}
