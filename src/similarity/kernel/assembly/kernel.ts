// The inner loops of the neighbour search, in AssemblyScript. They allocate nothing: `Tile` lays the memory out.
// The build makes one module for each precision and overlap, and defines the type `Real` and the constant `OVERLAP`.

const PRODUCT = 0;
const MINIMUM = 1;

const MAX_BISECTIONS = 32;
/** About 100 KB, which fit in the second-level cache beside a row. */
const FETCHED_POSTINGS: usize = 1 << 14;

/** Gives the values read ahead somewhere to go, or the compiler would drop the reads. */
export let readAhead: u32 = 0;

const VECTOR: usize = 16;
const REAL: usize = sizeof<Real>();
const LANES: usize = VECTOR / REAL;

function overlap(x: Real, y: Real): Real {
  if (OVERLAP == PRODUCT) return x * y;
  if (OVERLAP == MINIMUM) return select<Real>(x, y, x < y);
  return abs(x) + abs(y) - abs(x - y);
}

function overlaps(x: v128, y: v128): v128 {
  if (OVERLAP == PRODUCT) return v128.mul<Real>(x, y);
  if (OVERLAP == MINIMUM) return v128.pmin<Real>(x, y);
  return v128.sub<Real>(v128.add<Real>(v128.abs<Real>(x), v128.abs<Real>(y)), v128.abs<Real>(v128.sub<Real>(x, y)));
}

function plusOverlaps(sum: v128, queries: v128, candidate: v128): v128 {
  return v128.add<Real>(sum, overlaps(queries, candidate));
}

/** Sends each lane to its own query's row. */
function storeLanes(target: usize, rowBytes: usize, sums: v128): void {
  v128.store_lane<Real>(target, sums, 0);
  v128.store_lane<Real>(target + rowBytes, sums, 1);
  if (LANES == 4) {
    v128.store_lane<f32>(target + 2 * rowBytes, sums, 2);
    v128.store_lane<f32>(target + 3 * rowBytes, sums, 3);
  }
}

/**
 * Starts the rows of a whole group of queries with their overlaps on the wide features, which most words have.
 * `panel` holds six vectors of query weights for each such feature, so a candidate's sums never leave the registers.
 * With eight, V8 runs out of registers on x64 and the loop takes twice as long.
 */
export function startRows(
  starts: usize,
  columns: usize,
  values: usize,
  candidates: usize,
  panel: usize,
  rows: usize,
  rowBytes: usize,
): void {
  let entry: usize = 0;
  for (let candidate: usize = 0; candidate < candidates; candidate++) {
    let sum0 = v128.splat<Real>(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    let sum4 = sum0;
    let sum5 = sum0;
    for (const end = <usize>load<u32>(starts + 4 * candidate, 4); entry < end; entry++) {
      const queries = panel + <usize>load<u16>(columns + 2 * entry) * 6 * VECTOR;
      const weight = v128.load_splat<Real>(values + REAL * entry);
      sum0 = plusOverlaps(sum0, v128.load(queries), weight);
      sum1 = plusOverlaps(sum1, v128.load(queries, 16), weight);
      sum2 = plusOverlaps(sum2, v128.load(queries, 32), weight);
      sum3 = plusOverlaps(sum3, v128.load(queries, 48), weight);
      sum4 = plusOverlaps(sum4, v128.load(queries, 64), weight);
      sum5 = plusOverlaps(sum5, v128.load(queries, 80), weight);
    }
    const target = rows + REAL * candidate;
    const step = LANES * rowBytes;
    storeLanes(target, rowBytes, sum0);
    storeLanes(target + step, rowBytes, sum1);
    storeLanes(target + 2 * step, rowBytes, sum2);
    storeLanes(target + 3 * step, rowBytes, sum3);
    storeLanes(target + 4 * step, rowBytes, sum4);
    storeLanes(target + 5 * step, rowBytes, sum5);
  }
}

/** JavaScript would clear shared memory one value at a time. */
export function clear(start: usize, bytes: usize): void {
  memory.fill(start, 0, bytes);
}

export function copyRow(target: usize, source: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += VECTOR) v128.store(target + at, v128.load(source + at));
}

function addTo(row: usize, candidate: usize, amount: Real): void {
  const cell = row + REAL * candidate;
  store<Real>(cell, load<Real>(cell) + amount);
}

/**
 * Brings the lists of some features into the cache, until they hold `FETCHED_POSTINGS`, and returns the next feature.
 * In a loop that does nothing else, the processor waits for many lines at once.
 */
function fetchLists(starts: usize, candidates: usize, values: usize, feature: usize, endFeature: usize): usize {
  let sum: u32 = 0;
  for (let postings: usize = 0; postings < FETCHED_POSTINGS && feature < endFeature; feature += 4) {
    const bounds = starts + 4 * <usize>load<u32>(feature);
    const first = <usize>load<u32>(bounds);
    const end = <usize>load<u32>(bounds, 4);
    for (let at = first; at < end; at += 32)
      sum += load<u8>(candidates + 2 * at) + load<u8>(values + REAL * at) + load<u8>(values + REAL * at, 64);
    postings += end - first;
  }
  readAhead = sum;
  return feature;
}

/** Adds to one query's row its overlaps on the other features, by walking each one's list of candidates. */
export function addPostings(
  starts: usize,
  candidates: usize,
  values: usize,
  queryFeatures: usize,
  queryValues: usize,
  queryLength: usize,
  row: usize,
): void {
  const endFeature = queryFeatures + 4 * queryLength;
  for (let i: usize = 0, unfetched = queryFeatures; i < queryLength; i++) {
    const feature = queryFeatures + 4 * i;
    if (feature == unfetched) unfetched = fetchLists(starts, candidates, values, feature, endFeature);
    const bounds = starts + 4 * <usize>load<u32>(feature);
    const weight = load<Real>(queryValues + REAL * i);
    const first = <usize>load<u32>(bounds);
    const end = candidates + 2 * <usize>load<u32>(bounds, 4);
    let candidate = candidates + 2 * first;
    let value = values + REAL * first;
    for (; candidate + 8 <= end; candidate += 8, value += 4 * REAL) {
      addTo(row, load<u16>(candidate), overlap(weight, load<Real>(value)));
      addTo(row, load<u16>(candidate, 2), overlap(weight, load<Real>(value, sizeof<Real>())));
      addTo(row, load<u16>(candidate, 4), overlap(weight, load<Real>(value, 2 * sizeof<Real>())));
      addTo(row, load<u16>(candidate, 6), overlap(weight, load<Real>(value, 3 * sizeof<Real>())));
    }
    for (; candidate < end; candidate += 2, value += REAL) {
      addTo(row, load<u16>(candidate), overlap(weight, load<Real>(value)));
    }
  }
}

/**
 * A key that at least `wanted` candidates reach, and not many more; -Infinity if none is found.
 * A candidate's key is (overlap - discount · size) / (scale · size + offset). Candidates are dealt into buckets, and
 * the answer is about the wanted-th largest of the buckets' best keys, which takes no branch for each candidate.
 */
export function keyToReach(
  row: usize,
  sizes: usize,
  rowLength: usize,
  discount: Real,
  scale: Real,
  offset: Real,
  buckets: usize,
  bucketCount: usize,
  wanted: u32,
): Real {
  const discounts = v128.splat<Real>(discount);
  const scales = v128.splat<Real>(scale);
  const offsets = v128.splat<Real>(offset);
  const bucketBytes = REAL * bucketCount;
  const rowBytes = REAL * rowLength;
  for (let at: usize = 0; at < bucketBytes; at += VECTOR) v128.store(buckets + at, v128.splat<Real>(-Infinity));
  for (let start: usize = 0; start < rowBytes; start += bucketBytes) {
    const length = min(bucketBytes, rowBytes - start);
    for (let at: usize = 0; at < length; at += VECTOR) {
      const size = v128.load(sizes + start + at);
      const key = v128.div<Real>(
        v128.sub<Real>(v128.load(row + start + at), v128.mul<Real>(size, discounts)),
        v128.add<Real>(v128.mul<Real>(size, scales), offsets),
      );
      // pmax keeps its first operand against the NaN of padding or of an empty vector.
      v128.store(buckets + at, v128.pmax<Real>(v128.load(buckets + at), key));
    }
  }
  return bisect(buckets, bucketBytes, wanted);
}

function bisect(keys: usize, bytes: usize, wanted: u32): Real {
  let low: Real = Infinity;
  let high: Real = -Infinity;
  for (let at: usize = 0; at < bytes; at += REAL) {
    const key = load<Real>(keys + at);
    low = select<Real>(key, low, key < low && key > -Infinity);
    high = select<Real>(key, high, key > high);
  }
  let reached = countFrom(keys, bytes, low);
  if (reached < wanted) return -Infinity;
  for (let step = 0; step < MAX_BISECTIONS && reached > wanted + wanted / 16; step++) {
    const middle = (low + high) / 2;
    const count = countFrom(keys, bytes, middle);
    if (count < wanted) {
      high = middle;
    } else {
      low = middle;
      reached = count;
    }
  }
  return low;
}

function countFrom(keys: usize, bytes: usize, least: Real): u32 {
  const leasts = v128.splat<Real>(least);
  let count: u32 = 0;
  for (let at: usize = 0; at < bytes; at += VECTOR)
    count += popcnt(maskOf(v128.ge<Real>(v128.load(keys + at), leasts)));
  return count;
}

function maskOf(comparison: v128): u32 {
  return LANES == 4 ? i32x4.bitmask(comparison) : i64x2.bitmask(comparison);
}

function aboveBar(row: usize, sizes: usize, slope: v128, intercept: v128): u32 {
  const bar = v128.add<Real>(v128.mul<Real>(v128.load(sizes), slope), intercept);
  return maskOf(v128.gt<Real>(v128.load(row), bar));
}

/**
 * Lists the candidates from `first` on whose overlap is above slope · size + intercept, until about `wanted` are found.
 * Writes their number and then the candidates to `found`, and returns where to go on. Rows are padded to whole steps.
 */
export function findAboveBar(
  row: usize,
  sizes: usize,
  first: usize,
  end: usize,
  slope: Real,
  intercept: Real,
  found: usize,
  wanted: usize,
): usize {
  const slopes = v128.splat<Real>(slope);
  const intercepts = v128.splat<Real>(intercept);
  let count: usize = 0;
  let next = first;
  for (; next < end && count < wanted; next += 4 * LANES) {
    const at = REAL * next;
    let mask =
      aboveBar(row + at, sizes + at, slopes, intercepts) |
      (aboveBar(row + at + VECTOR, sizes + at + VECTOR, slopes, intercepts) << u32(LANES)) |
      (aboveBar(row + at + 2 * VECTOR, sizes + at + 2 * VECTOR, slopes, intercepts) << u32(2 * LANES)) |
      (aboveBar(row + at + 3 * VECTOR, sizes + at + 3 * VECTOR, slopes, intercepts) << u32(3 * LANES));
    for (; mask != 0; mask &= mask - 1) store<u32>(found + 4 * ++count, u32(next) + ctz(mask));
  }
  store<u32>(found, u32(count));
  return next;
}
