// Times each reader on the same text. Each line of the file has a "text" field.
// node scripts/runBench.js reading FILE.jsonl[.gz] [THREADS]
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { escapeUTF8 as escape } from 'entities/escape';
import { zipSync } from 'fflate';
import type { FormatName } from '../src/settings/reading.js';
import { withWork } from '../src/support/work.js';
import { readCorpus } from '../src/text/readCorpus.js';
import { markdownTable } from './markdownTable.js';
import { readText, recordTexts } from './readText.js';
import { scratchFolder } from './scratch.js';
import { timed } from './timed.js';

type Content = string | Uint8Array;

const [path, threads] = process.argv.slice(2);
if (!path) throw new Error('Name a JSON Lines file whose records have a "text" field.');
const texts = recordTexts(path);

const each = <T>(items: T[], write: (item: T, at: number) => string): string => items.map(write).join('');
const lines = (text: string): string[] => text.split('\n').filter((line) => line.trim());
const paragraphs = (text: string): string => each(lines(text), (line) => `<p>${escape(line)}</p>\n`);
const sentences = (write: (words: string[]) => string): string =>
  each(
    texts.flatMap(lines).flatMap((line) => line.split('. ')),
    (sentence) => write(sentence.match(/[\p{L}\d]+/gu) ?? ['-']),
  );
const office = (part: string, xml: string): Uint8Array => zipSync({ [part]: Buffer.from(xml) }, { level: 1 });

/** One large file for each case, or a file for each text where that is how the format comes. */
const CASES: [extension: string, format: FormatName, write: () => Content | Content[]][] = [
  ['txt', 'text', () => texts.join('\n\n')],
  ['txt', 'text', () => texts],
  ['md', 'markdown', () => texts],
  ['html', 'html', () => texts.map(paragraphs)],
  ['xml', 'xml', () => `<all>${each(texts, (text) => `<item><text>${paragraphs(text)}</text></item>`)}</all>`],
  ['json', 'json', () => JSON.stringify(texts.map((text) => ({ text })))],
  ['jsonl', 'jsonl', () => readText(path)],
  ['jsonl.gz', 'jsonl', () => gzipSync(readText(path))],
  ['csv', 'csv', () => `id,text\n${each(texts, (text, at) => `${at},"${text.replaceAll('"', '""')}"\n`)}`],
  [
    'xlsx',
    'xlsx',
    () =>
      office(
        'xl/worksheets/sheet1.xml',
        each(texts, (text) => `<row><c t="inlineStr"><is><t>${escape(text)}</t></is></c></row>`),
      ),
  ],
  [
    'docx',
    'docx',
    () =>
      texts.map((text) =>
        office(
          'word/document.xml',
          each(lines(text), (line) => `<w:p><w:r><w:t>${escape(line)}</w:t></w:r></w:p>`),
        ),
      ),
  ],
  [
    'conllu',
    'conllu',
    () =>
      sentences(
        (words) => `${each(words, (word, at) => `${at + 1}\t${word}\t${word}\tX\t_\t_\t${at}\tdep\t_\t_\n`)}\n`,
      ),
  ],
  ['vert', 'vertical', () => sentences((words) => `<s>\n${each(words, (word) => `${word}\tNN\t${word}\n`)}</s>\n`)],
  ['txt', 'tokens', () => sentences((words) => `${words.join(' ')}\n`)],
  [
    'txt',
    'ngrams',
    () => sentences((words) => each(words, (_, at) => (at % 3 ? '' : `${words.slice(at, at + 3).join(' ')}\t1\n`))),
  ],
];

const folder = join(scratchFolder(), 'case');
const rows = [['format', 'extension', 'files', 'tokens', 'wall seconds', 'CPU seconds']];
for (const [extension, format, write] of CASES) {
  mkdirSync(folder);
  [write()].flat().forEach((content, at) => writeFileSync(join(folder, `${at}.${extension}`), content));
  const { result, wall, cpu } = await timed(() =>
    withWork({ threads: threads ? Number(threads) : undefined }, (work) => readCorpus([folder], { format }, work)),
  );
  const { filesRead, tokens } = result.account;
  rows.push([format, extension, String(filesRead), String(tokens), wall.toFixed(2), cpu.toFixed(2)]);
  rmSync(folder, { recursive: true });
}
console.log(markdownTable(rows));
