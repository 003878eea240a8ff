import { Readable } from 'node:stream';
import { ALWAYS_UNPACKED_BYTES } from '../limits.js';
import { asBuffer, through, type Chunks } from './chunks.js';

interface Compression {
  /** The first bytes, in hexadecimal. */
  signature: RegExp;
  decompress(chunks: Chunks): AsyncIterable<Buffer>;
}

const STEP_BYTES = 4096;

const COMPRESSIONS: Compression[] = [
  {
    signature: /^1f8b08/,
    async *decompress(chunks) {
      const { createGunzip } = await import('node:zlib');
      yield* through(chunks, createGunzip({ chunkSize: 2 ** 20 }));
    },
  },
  {
    signature: /^425a683.(314159|177245)/,
    async *decompress(chunks) {
      const { default: unbzip2 } = await import('unbzip2-stream');
      // This stream unpacks all that it is given at once, and only an exception stops it.
      const stream = unbzip2();
      const ready: Buffer[] = [];
      let failure: Error | undefined;
      stream.on('error', (error: Error) => (failure = error));
      stream.on('data', (bytes: Buffer) => {
        ready.push(bytes);
        if (ready.reduce((sum, { length }) => sum + length, 0) > ALWAYS_UNPACKED_BYTES)
          throw new Error('unpacks too far');
      });
      for await (const step of inSteps(chunks)) {
        stream.write(step);
        yield* ready.splice(0);
        if (failure) throw failure;
      }
      stream.end();
      yield* ready;
      if (failure) throw failure;
    },
  },
  {
    signature: /^fd377a585a00/,
    async *decompress(chunks) {
      const { XzReadableStream } = (await import('xz-decompress')).default;
      const stream = new XzReadableStream(Readable.toWeb(Readable.from(chunks)) as ReadableStream<Uint8Array>);
      for await (const bytes of stream) yield Buffer.from(bytes);
    },
  },
  {
    signature: /^(28b52ffd|5.2a4d18)/,
    async *decompress(chunks) {
      const { Decompress } = await import('fzstd');
      const ready: Buffer[] = [];
      const decompressor = new Decompress((bytes) => ready.push(asBuffer(bytes)));
      for await (const step of inSteps(chunks)) {
        decompressor.push(step);
        yield* ready.splice(0);
      }
      decompressor.push(new Uint8Array(), true);
      yield* ready;
    },
  },
];

/** The compression that a file's first bytes show, whatever its name. */
export function compressionOf(head: Buffer): Compression | undefined {
  const start = head.toString('hex', 0, 8);
  return COMPRESSIONS.find(({ signature }) => signature.test(start));
}

/** Small pieces, for decompressors that unpack a whole piece at once, however much that makes. */
async function* inSteps(chunks: Chunks): AsyncGenerator<Buffer> {
  for await (const chunk of chunks)
    for (let at = 0; at < chunk.length; at += STEP_BYTES) yield chunk.subarray(at, at + STEP_BYTES);
}
