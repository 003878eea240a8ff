/** Bytes are read four at a time, which may look this far past the last one. */
export const PADDING = 12;

/** The bytes with zeros after them. */
export function padded(bytes: Uint8Array): DataView {
  const copy = new Uint8Array(bytes.length + PADDING);
  copy.set(bytes);
  return new DataView(copy.buffer);
}

/** The place of the first space or control character from `start` on. */
export function nextSpace(view: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const four = view.getInt32(at, true);
    // Sets the top bit of the first byte below 0x21, and of none before it.
    const found = (four - 0x21212121) & ~four & 0x80808080;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
}
