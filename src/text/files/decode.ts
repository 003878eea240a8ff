import { isAscii } from 'node:buffer';
import { LexigraphError } from '../../support/errors.js';
import { through, type Chunks } from './chunks.js';
import type { OpenFile } from './unpack.js';

export const UTF_8 = 'UTF-8';
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** The encoding that a byte order mark, the user or the declaration of an XML or HTML file names, in that order. */
export async function encodingOf({ head, isDecoded }: OpenFile, setting?: string): Promise<string> {
  if (isDecoded) return UTF_8;
  const { getEncoding } = await import('encoding-sniffer');
  // A page that is quoted in a table or a record declares nothing.
  const mayDeclare = /^\s*</.test(head.toString('latin1', 0, 100));
  return getEncoding(head, { userEncoding: setting ?? (mayDeclare ? undefined : UTF_8), defaultEncoding: UTF_8 });
}

/** The file as UTF-8 with line feeds, and without a byte order mark. The readers work on bytes, so UTF-8 is not decoded. */
export async function* decode(file: OpenFile, encoding: string): AsyncGenerator<Buffer> {
  let afterReturn = false;
  // The first chunk holds at least the head, so the mark is never split.
  let skip = file.head.toString('hex', 0, 3) === 'efbbbf' ? 3 : 0;
  for await (const chunk of encoding === UTF_8 ? file.chunks : transcode(refusingUtf8(file, encoding), encoding)) {
    if (chunk.length === 0) continue;
    const rest: Buffer = chunk.subarray(afterReturn && chunk[0] === LINE_FEED ? 1 : skip);
    skip = 0;
    afterReturn = rest.at(-1) === CARRIAGE_RETURN;
    yield rest.includes(CARRIAGE_RETURN)
      ? Buffer.from(rest.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1')
      : rest;
  }
}

async function* transcode(chunks: Chunks, userEncoding: string): AsyncGenerator<Buffer> {
  const { DecodeStream } = await import('encoding-sniffer');
  for await (const text of through<string>(chunks, new DecodeStream({ userEncoding }))) yield Buffer.from(text);
}

/** Most encodings accept any bytes, so a wrong flag or a stale declaration would turn a UTF-8 file into other words. */
async function* refusingUtf8({ name, chunks }: OpenFile, encoding: string): AsyncGenerator<Buffer> {
  const utf8 = new TextDecoder();
  let isUtf8 = true;
  let readsDifferently = encoding.startsWith('UTF-16');
  for await (const chunk of chunks) {
    isUtf8 &&= !/[\0\ufffd]/.test(utf8.decode(chunk, { stream: true }));
    readsDifferently ||= !isAscii(chunk);
    yield chunk;
  }
  if (!isUtf8 || !readsDifferently || utf8.decode() !== '') return;
  const remedy = 'read it with --encoding utf-8, and files in other encodings in a second step, with --add';
  throw new LexigraphError(
    'BAD_INPUT',
    `${name} is UTF-8 text, which reading it as ${encoding} would garble; ${remedy}.`,
  );
}
