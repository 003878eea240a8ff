import { sharedArray } from '../../support/shared.js';
import type { RealArray, Values } from '../vectors/vectors.js';

/** A tile numbers its candidates in 16 bits. */
export const TILE_WORDS = 1 << 16;
/** Keeps a tile well inside the 4 GiB that WebAssembly can address. */
export const TILE_ENTRIES = 1 << 27;
/** A group is as many queries as fill six SIMD registers. */
export const GROUP_BYTES = 96;
/** How many of a query's features, or of the candidates found, cross to or from the kernel at a time. */
export const BATCH = 1024;
export const MAX_BUCKETS = 4096;
export const NOT_WIDE = -1;

const CACHE_LINE = 64;
const WASM_PAGE = 1 << 16;

/** One thread's working area in a tile's memory. */
export interface Scratch {
  /** A group's weights on the wide features. */
  panel: Values;
  /** For each query of a group, its overlap with each candidate. */
  rows: Values;
  queryFeatures: Uint32Array;
  queryValues: Values;
  buckets: Values;
  found: Uint32Array;
}

/** The vectors of some candidate words, laid out for the kernel in a WebAssembly memory that all threads share. */
export interface Tile {
  memory: WebAssembly.Memory;
  candidates: number;
  /** The length of a row, with padding. */
  rowLength: number;
  /** Each candidate's size under the measure; `kernelSizes` has them in the kernel's precision. */
  sizes: Float64Array;
  kernelSizes: Values;
  /** Each feature's column among the wide ones, or `NOT_WIDE`. */
  wideColumns: Int16Array;
  /** By candidate: its wide features. */
  wide: { starts: Uint32Array; columns: Uint16Array; values: Values };
  /** By feature, for the rest: its candidates. */
  postings: { starts: Uint32Array; candidates: Uint16Array; values: Values };
  scratch: Scratch[];
}

interface TileShape {
  Real: RealArray;
  candidates: number;
  featureCount: number;
  wideFeatures: number[];
  wideEntries: number;
  postingEntries: number;
  threads: number;
}

export function emptyTile(shape: TileShape): Tile {
  const { Real, candidates, featureCount, wideFeatures, wideEntries, postingEntries, threads } = shape;
  const group = GROUP_BYTES / Real.BYTES_PER_ELEMENT;
  // An odd number of cache lines, so that the rows of a group do not evict each other.
  const rowLength = (Math.ceil(candidates / 16) | 1) * 16;
  const laidOut = layOut((take) => ({
    kernelSizes: take<Values>(Real, rowLength),
    wide: {
      starts: take(Uint32Array, candidates + 1),
      columns: take(Uint16Array, wideEntries),
      values: take<Values>(Real, wideEntries),
    },
    postings: {
      starts: take(Uint32Array, featureCount + 1),
      candidates: take(Uint16Array, postingEntries),
      values: take<Values>(Real, postingEntries),
    },
    scratch: Array.from({ length: threads }, () => ({
      panel: take<Values>(Real, wideFeatures.length * group),
      rows: take<Values>(Real, group * rowLength),
      queryFeatures: take(Uint32Array, BATCH),
      queryValues: take<Values>(Real, BATCH),
      buckets: take<Values>(Real, MAX_BUCKETS),
      found: take(Uint32Array, 2 * BATCH),
    })),
  }));
  const wideColumns = sharedArray(Int16Array, featureCount).fill(NOT_WIDE);
  wideFeatures.forEach((feature, column) => (wideColumns[feature] = column));
  return { ...laidOut, candidates, rowLength, sizes: sharedArray(Float64Array, candidates), wideColumns };
}

export function setSizes(tile: Tile, sizes: number[]): void {
  tile.sizes.set(sizes);
  // Nothing is above a bar of NaN, which keeps the padding out of every list.
  tile.kernelSizes.fill(NaN).set(sizes);
}

type Take = <T>(
  Type: { new (buffer: ArrayBufferLike, offset: number, length: number): T; readonly BYTES_PER_ELEMENT: number },
  length: number,
) => T;

/** Calls `plan` twice: to learn how much memory its arrays need, and then to place them in it. */
function layOut<T>(plan: (take: Take) => T): T & { memory: WebAssembly.Memory } {
  let bytes = 0;
  const advance = (size: number): number => {
    const offset = bytes;
    bytes += Math.ceil(size / CACHE_LINE) * CACHE_LINE;
    return offset;
  };
  plan((Type, length) => {
    advance(length * Type.BYTES_PER_ELEMENT);
    return new Type(new ArrayBuffer(0), 0, 0);
  });
  const pages = Math.ceil(bytes / WASM_PAGE);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  bytes = 0;
  return {
    memory,
    ...plan((Type, length) => new Type(memory.buffer, advance(length * Type.BYTES_PER_ELEMENT), length)),
  };
}
