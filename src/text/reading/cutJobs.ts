import type { Segment } from '../../model/corpus.js';
import type { FormatName } from '../../settings/reading.js';
import type { FileReport } from './account.js';
import { checkBlocks, countOf, cutBlocks } from '../files/blocks.js';
import { asBuffer, peek, type Chunks, type Skipped } from '../files/chunks.js';
import { decode, encodingOf, UTF_8 } from '../files/decode.js';
import type { OpenFile } from '../files/unpack.js';
import type { Block, Document, DocumentFormat, LineFormat, Settings } from '../formats/Format.js';
import { loadFormat } from '../formats/loadFormat.js';
import { formatByName, refine } from '../formats/recognize.js';

/** A piece of work for a thread. A file's report travels with its last part, to keep the order of the files. */
export type Part =
  | { type: 'block'; format: FormatName; block: Block; plan: unknown }
  | { type: 'file'; bytes: Uint8Array; report: FileReport }
  | { type: 'document'; document: Document }
  | { type: 'report'; report: FileReport };

/** Parts that make one batch of tokens. */
export interface Job {
  kind: Segment['kind'];
  parts: Part[];
  settings: Settings;
}

interface SizedPart {
  part: Part;
  kind?: Segment['kind'];
  size: number;
}

const START_BYTES = 16_384;
/** Endings that cut no character in two. A streaming parser needs no more than that. */
const CHARACTER_ENDINGS = ['\n', ' ', '>', ','];

/** Turns files into jobs of about `jobBytes` each: small files are gathered, and large ones cut. */
export async function* cutJobs(
  files: AsyncIterable<OpenFile | Skipped>,
  settings: Settings,
  jobBytes: number,
): AsyncGenerator<Job> {
  let job: Job = { kind: 'raw', parts: [], settings };
  let jobSize = 0;
  for await (const file of files) {
    for await (const { part, kind = job.kind, size } of partsOf(file, settings, jobBytes)) {
      if (jobSize > 0 && (kind !== job.kind || jobSize + size > jobBytes)) {
        yield job;
        job = { kind, parts: [], settings };
        jobSize = 0;
      }
      job.kind = kind;
      job.parts.push(part);
      jobSize += size;
    }
  }
  if (job.parts.length > 0) yield job;
}

async function* partsOf(
  file: OpenFile | Skipped,
  settings: Settings,
  jobBytes: number,
): AsyncGenerator<SizedPart, void, void> {
  const report: FileReport = { name: file.name, notes: [] };
  const opened = 'skipped' in file ? file : await openFormat(file, settings);
  if ('skipped' in opened) {
    report.skipped = opened.skipped;
  } else {
    report.format = opened.name;
    if (opened.encoding !== UTF_8) report.notes.push(`read as ${opened.encoding}`);
    const format = await loadFormat(opened.name);
    const blocks = (endings: string[]): Chunks =>
      checkBlocks(cutBlocks(opened.chunks, endings, jobBytes, file.name), report, opened.encoding);
    if ('read' in format) {
      yield* blockParts(format, blocks(format.endings), settings, report);
    } else {
      const { head, chunks } = await peek(format.isBinary ? opened.chunks : blocks(CHARACTER_ENDINGS), jobBytes);
      // A small file is parsed by a worker. A large one is parsed here, while the workers tokenize.
      if (head.length < jobBytes)
        return yield { part: { type: 'file', bytes: sendable(head), report }, kind: 'raw', size: head.length };
      yield* documentParts(format, chunks, settings, report);
    }
  }
  yield { part: { type: 'report', report }, size: 0 };
}

async function openFormat(
  file: OpenFile,
  settings: Settings,
): Promise<{ name: FormatName; chunks: Chunks; encoding: string } | { skipped: string }> {
  if (file.head.length === 0) return { skipped: 'it is empty' };
  const encoding = await encodingOf(file, settings.encoding);
  // A stray zero byte does not make a file binary.
  const isBinary = !file.isDecoded && !encoding.startsWith('UTF-16') && countOf(file.head, 0) > 2;
  const byName = formatByName(file.fileName, isBinary, settings.format);
  const name = file.isDecoded && typeof byName !== 'string' ? 'text' : byName;
  if (typeof name !== 'string') return name;
  if (name === 'xlsx' || name === 'docx') return { name, chunks: file.chunks, encoding: UTF_8 };
  const { head, chunks } = await peek(decode(file, encoding), START_BYTES);
  return { name: settings.format ?? refine(name, head.toString('utf8', 0, START_BYTES)), chunks, encoding };
}

async function* blockParts(
  format: LineFormat,
  blocks: Chunks,
  settings: Settings,
  report: FileReport,
): AsyncGenerator<SizedPart> {
  const position = { name: report.name, firstLine: 1, startsLine: true };
  let plan: unknown;
  const part = (bytes: Buffer, isLast: boolean): SizedPart => ({
    part: {
      type: 'block',
      format: report.format!,
      block: { ...position, bytes: sendable(bytes), isLast },
      plan,
    },
    kind: format.kind(plan),
    size: bytes.length,
  });
  let held: Buffer | undefined;
  for await (const bytes of blocks) {
    if (held) {
      yield part(held, false);
      plan = format.advance?.(held, plan) ?? plan;
      position.firstLine += countOf(held, 0x0a);
      position.startsLine = held.at(-1) === 0x0a;
    } else {
      plan = format.plan?.(bytes, settings, report);
      if (report.skipped) return;
    }
    held = bytes;
  }
  if (held) yield part(held, true);
}

async function* documentParts(
  format: DocumentFormat,
  chunks: Chunks,
  settings: Settings,
  report: FileReport,
): AsyncGenerator<SizedPart> {
  for await (const document of format.documents(chunks, settings, report)) {
    yield { part: { type: 'document', document }, kind: 'raw', size: document.text.length + document.name.length };
  }
}

/** Sending a view to a thread sends all the memory under it, so a small view is copied out first. */
function sendable(bytes: Buffer): Buffer {
  return bytes.buffer.byteLength > 2 * bytes.length ? asBuffer(new Uint8Array(bytes)) : bytes;
}
