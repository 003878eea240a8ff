import { DOCUMENT_END, FIRST_TYPE } from '../../model/corpus.js';
import type { Keys } from '../hashing/ByteTable.js';
import { HIGH_FACTOR, LOW_FACTOR, mix } from '../hashing/mix.js';

/** A 53-bit hash of each document. It is made of the types' bytes, not their ids, so it holds across segments. */
export function hashDocuments(tokens: Uint32Array, types: Keys, documentCount: number): Float64Array {
  const typeHashes = hashTypes(types);
  const hashes = new Float64Array(documentCount);
  let document = 0;
  let low = 1;
  let high = 1;
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    low = mix(low, typeHashes[2 * token], LOW_FACTOR);
    high = mix(high, typeHashes[2 * token + 1], HIGH_FACTOR);
    if (token === DOCUMENT_END) {
      hashes[document++] = (high >>> 11) * 2 ** 32 + (low >>> 0);
      low = high = 1;
    }
  }
  return hashes;
}

/** Two independent 32-bit hashes for each mark and type. */
function hashTypes({ bytes, starts }: Keys): Int32Array {
  const hashes = new Int32Array(2 * (FIRST_TYPE + starts.length - 1));
  for (let i = 0; i < 2 * FIRST_TYPE; i++) hashes[i] = i;
  for (let type = 0; type + 1 < starts.length; type++) {
    let low = -1;
    let high = -1;
    for (let i = starts[type]; i < starts[type + 1]; i++) {
      low = mix(low, bytes[i], LOW_FACTOR);
      high = mix(high, bytes[i], HIGH_FACTOR);
    }
    hashes[2 * (FIRST_TYPE + type)] = low;
    hashes[2 * (FIRST_TYPE + type) + 1] = high;
  }
  return hashes;
}
