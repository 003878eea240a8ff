import type { WorkerPool } from '../../support/WorkerPool.js';
import { lengthAt, type Vectors } from '../vectors/vectors.js';
import type fillTile from './fillTile.worker.js';
import type holders from './holders.worker.js';
import { emptyTile, NOT_WIDE, type Tile } from './Tile.js';

/** A feature is cheaper for a whole group at once than query by query when this share of the words has it. */
const WIDE_SHARE = 1 / 10;
const MAX_WIDE_FEATURES = 512;
/** Each share of the work takes a table of all features. */
const MAX_SHARES = 4;

/** Lays out the vectors of `words`, for as many rankers at a time as the pool has threads. The sizes are left to set. */
export async function buildTile(
  vectors: Vectors,
  words: Uint32Array,
  featureCount: number,
  pool: WorkerPool,
): Promise<Tile> {
  const entries = words.reduce((sum, word) => sum + lengthAt(vectors, word), 0);
  const shares = cutEvenly(vectors, words, entries / Math.min(MAX_SHARES, pool.threads));
  const holdersByShare = await Promise.all(
    shares.map((share) => pool.run<typeof holders>('holders', { vectors, words: share.words, featureCount })),
  );
  const wideFeatures = chooseWideFeatures(holdersByShare, words.length);
  const firstWides = [0];
  for (const counts of holdersByShare)
    firstWides.push(wideFeatures.reduce((sum, feature) => sum + counts[feature], firstWides.at(-1)!));

  const tile = emptyTile({
    Real: vectors.values instanceof Float64Array ? Float64Array : Float32Array,
    candidates: words.length,
    featureCount,
    wideFeatures,
    wideEntries: firstWides.at(-1)!,
    postingEntries: entries - firstWides.at(-1)!,
    threads: pool.threads,
  });
  placePostings(tile, holdersByShare);
  await Promise.all(
    shares.map((share, s) =>
      pool.run<typeof fillTile>('fillTile', {
        ...share,
        tile,
        vectors,
        firstWide: firstWides[s],
        nextPostings: holdersByShare[s],
      }),
    ),
  );
  return tile;
}

function cutEvenly(
  vectors: Vectors,
  words: Uint32Array,
  size: number,
): { words: Uint32Array; firstCandidate: number }[] {
  const shares = [];
  for (let first = 0, end = 0; first < words.length; first = end) {
    for (let entries = 0; end < words.length && entries <= size; end++) entries += lengthAt(vectors, words[end]);
    shares.push({ words: words.slice(first, end), firstCandidate: first });
  }
  return shares;
}

function chooseWideFeatures(holdersByShare: Uint32Array[], candidates: number): number[] {
  const all = new Uint32Array(holdersByShare[0].length);
  for (const counts of holdersByShare)
    for (let feature = 0; feature < all.length; feature++) all[feature] += counts[feature];
  const wide: number[] = [];
  for (let feature = 0; feature < all.length; feature++) if (all[feature] > WIDE_SHARE * candidates) wide.push(feature);
  return wide.sort((a, b) => all[b] - all[a] || a - b).slice(0, MAX_WIDE_FEATURES);
}

/** Finds where each feature's postings start, and turns each share's counts into the places where its own do. */
function placePostings({ postings, wideColumns }: Tile, holdersByShare: Uint32Array[]): void {
  let next = 0;
  for (let feature = 0; feature < wideColumns.length; feature++) {
    if (wideColumns[feature] === NOT_WIDE) {
      for (const counts of holdersByShare) {
        const count = counts[feature];
        counts[feature] = next;
        next += count;
      }
    }
    postings.starts[feature + 1] = next;
  }
}
