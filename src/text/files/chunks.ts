import { pipeline, Readable, type Duplex } from 'node:stream';
import { MAX_WHOLE_FILE_BYTES, tooLarge } from '../limits.js';

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;

/** A file, a member of an archive, or text in memory. Its bytes can be read once. */
export interface Source {
  /** What the user knows it by. */
  name: string;
  /** Its own name, without the endings of compression already undone. */
  fileName: string;
  chunks: Chunks;
  /** Set if these are the bytes of a file on disk. */
  path?: string;
  /** It came as a string, so no setting or declaration of an encoding applies. */
  isDecoded?: boolean;
}

export interface Skipped {
  name: string;
  skipped: string;
}

/** At least the first `length` bytes, if there are so many, and the stream from its start again. */
export async function peek(chunks: Chunks, length: number): Promise<{ head: Buffer; chunks: Chunks }> {
  const iterator = Symbol.asyncIterator in chunks ? chunks[Symbol.asyncIterator]() : chunks[Symbol.iterator]();
  const first: Buffer[] = [];
  for (let size = 0; size < length;) {
    const next = await iterator.next();
    if (next.done) {
      const whole = concat(first);
      return { head: whole, chunks: [whole] };
    }
    first.push(next.value);
    size += next.value.length;
  }
  const head = concat(first);
  async function* again(): AsyncGenerator<Buffer> {
    try {
      yield head;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head, chunks: again() };
}

/** All the bytes of a file that cannot be parsed as a stream. */
export async function readWhole(chunks: Chunks, name: string, remedy: string): Promise<Buffer> {
  const { head } = await peek(chunks, MAX_WHOLE_FILE_BYTES + 1);
  if (head.length > MAX_WHOLE_FILE_BYTES) throw tooLarge(name, MAX_WHOLE_FILE_BYTES, remedy);
  return head;
}

/** Sends chunks through a stream. A failure on either side is thrown to the reader. */
export function through<T = Buffer>(chunks: Chunks, stream: Duplex | NodeJS.ReadWriteStream): AsyncIterable<T> {
  return pipeline(Readable.from(chunks, { highWaterMark: 1 }), stream, () => {}) as AsyncIterable<T>;
}

export function concat(parts: Buffer[]): Buffer {
  return parts.length === 1 ? parts[0] : Buffer.concat(parts);
}

/** Bytes lose their Buffer class on the way to another thread. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
