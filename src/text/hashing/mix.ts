/** The two factors give independent hashes, which together make one of 64 bits. */
export const LOW_FACTOR = 0x9e3779b1 | 0;
export const HIGH_FACTOR = 0x85ebca6b | 0;

/** Adds a value to a 32-bit hash. */
export function mix(hash: number, value: number, factor = LOW_FACTOR): number {
  const product = Math.imul(hash ^ value, factor);
  return product ^ (product >>> 15);
}
