import type { Method } from '../../model/method.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { compareCodePoints } from '../../support/codePoints.js';
import { sharedArray, sharedCopy } from '../../support/shared.js';
import type { WorkerPool } from '../../support/WorkerPool.js';
import { buildTile } from '../kernel/buildTile.js';
import { setSizes, TILE_ENTRIES, TILE_WORDS, type Tile } from '../kernel/Tile.js';
import { candidateSize } from '../candidateSize.js';
import type { RefinerTables } from '../refinement/Refiner.js';
import { lengthAt, vectorAt, type Vectors } from '../vectors/vectors.js';
import { NO_CLASS, wordClasses } from '../wordClasses.js';

/** One method's vectors. A combined run has two parts, and any other run has one. */
export interface Part {
  method: Method;
  vectors: Vectors;
  featureCount: number;
  /** Where the features that a family's words have in common start, if its last view is by family. */
  familyFeatures?: number;
  /** For a method with a refinement. */
  refiner?: RefinerTables;
  /** For each word of the run, its id in this part's space, or -1. Left out where the ids are the same. */
  ownIds?: Int32Array;
}

/** Candidates of one class that are scored together, with a tile for each part. */
export interface CandidateBlock {
  wordClass: number;
  words: Uint32Array;
  tiles: Tile[];
}

/** All that ranking reads, on shared memory. */
export interface Index {
  parts: Part[];
  /** `NO_CLASS` for a word that has no list and is in none. */
  classes: Int8Array;
  /** Each word's place in code point order, which breaks ties. */
  tieRanks: Uint32Array;
  blocks: CandidateBlock[];
  /** Which of the tiles' scratch areas are in use. */
  busyScratch: Int32Array;
}

export function idInPart({ ownIds }: Pick<Part, 'ownIds'>, word: number): number {
  return ownIds ? ownIds[word] : word;
}

/** Indexes the vectors for as many rankers at a time as the pool has threads. */
export async function buildIndex(
  parts: Part[],
  vocabulary: Vocabulary,
  pool: WorkerPool,
  tileWords = TILE_WORDS,
): Promise<Index> {
  const classes = wordClasses(vocabulary);
  classes.of.forEach((_, word) => {
    if (parts.some((part) => idInPart(part, word) < 0)) classes.of[word] = NO_CLASS;
  });
  const blocks: CandidateBlock[] = [];
  for (let wordClass = 0; wordClass < classes.count; wordClass++) {
    const members = [...classes.of.keys()].filter((word) => classes.of[word] === wordClass);
    // A family shares features, so side by side its words share cache lines too.
    const heads = parts.length === 1 ? parts[0].refiner?.traits.heads : undefined;
    if (heads) members.sort((a, b) => heads[a] - heads[b]);
    for (const words of cutIntoTiles(members, parts, tileWords)) {
      const tiles = await Promise.all(
        parts.map(async (part) => {
          const ids = Uint32Array.from(words, (word) => idInPart(part, word));
          const building = buildTile(part.vectors, ids, part.featureCount, pool);
          const sizes = candidateSizes(part, ids);
          const tile = await building;
          setSizes(tile, sizes);
          return tile;
        }),
      );
      blocks.push({ wordClass, words: sharedCopy(Uint32Array, words), tiles });
    }
  }
  return {
    parts,
    classes: classes.of,
    tieRanks: tieRanks(vocabulary),
    blocks,
    busyScratch: sharedArray(Int32Array, pool.threads),
  };
}

/** The sizes of some words, by their ids in the part. */
export function candidateSizes({ method, vectors, refiner }: Part, ids: Uint32Array): number[] {
  return Array.from(ids, (id) => candidateSize(method, vectorAt(vectors, id), refiner?.traits, id));
}

function* cutIntoTiles(words: number[], parts: Part[], tileWords: number): Generator<number[]> {
  for (let first = 0, end = 0; first < words.length; first = end) {
    for (let entries = 0; end < words.length && end - first < tileWords && entries < TILE_ENTRIES; end++) {
      for (const part of parts) entries += lengthAt(part.vectors, idInPart(part, words[end]));
    }
    yield words.slice(first, end);
  }
}

function tieRanks({ texts }: Vocabulary): Uint32Array {
  const ranks = sharedArray(Uint32Array, texts.length);
  [...texts.keys()].sort((a, b) => compareCodePoints(texts[a], texts[b])).forEach((word, rank) => (ranks[word] = rank));
  return ranks;
}
