import { LexigraphError } from '../../support/errors.js';
import { openInputs, type Input } from '../files/openInputs.js';
import type { OpenFile } from '../files/unpack.js';
import { lineSplitter, wholeText } from './wholeText.js';

export interface Line {
  number: number;
  /** Trimmed, and without empty ones at the end. */
  cells: string[];
  /** It starts with `#`, which is not part of its first cell. */
  isComment: boolean;
}

export interface Table {
  name: string;
  lines: Line[];
}

/** Says whether cells could be a line of data, which is how the separator is found. */
type Fits = (cells: string[]) => boolean;

/** The rarer within a cell, the earlier. */
const SEPARATORS = ['\t', ';', '|', ',', ':'];
const QUOTED_CELL = /"(?<=(?:^|[\t;,|])")[^"]*(?:""[^"]*)*"(?=[\t;,|]|$)/gm;
const HAS_CONTENT = /[\p{L}\p{N}]/u;
const SAMPLE_LINES = 200;

/** The lines of each file in a source: delimited text, compressed or not, or an Excel workbook. */
export async function readTables(source: Input, fits: Fits, splitsAtSpaces = true): Promise<Table[]> {
  const separators = splitsAtSpaces ? [...SEPARATORS, ' '] : SEPARATORS;
  const tables: Table[] = [];
  for await (const file of openInputs([source], undefined, () => {})) {
    if ('skipped' in file) continue;
    const isWorkbook = /\.xls[xm]$/i.test(file.fileName) && !file.isDecoded;
    const lines = isWorkbook
      ? await workbookLines(file, fits)
      : await textLines(await wholeText(file, '"CSV UTF-8" or as .xlsx'), fits, separators);
    tables.push({
      name: file.fileName,
      lines: lines.filter(({ cells }) => cells.some((cell) => HAS_CONTENT.test(cell))),
    });
  }
  if (tables.length > 0) return tables;
  throw new LexigraphError('BAD_INPUT', `${source as string} holds no file that can be read; check the path.`);
}

export function lineError({ name }: Table, line: Line, problem: string): LexigraphError {
  const content = line.cells.join(', ').slice(0, 80);
  return new LexigraphError('BAD_INPUT', `Line ${line.number} of ${name} ("${content}") ${problem}.`);
}

async function textLines(text: string, fits: Fits, separators: string[]): Promise<Line[]> {
  const split = await lineSplitter();
  const rows = text
    .replace(/^"?sep=."?$/m, '')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .split('\n');
  const sample = rows.filter((row) => HAS_CONTENT.test(row) && !row.startsWith('#')).slice(0, SAMPLE_LINES);
  const fitting = separators.map((mark) => sample.filter((row) => fits(toLine(0, split(row, mark)).cells)).length);
  const separator = separators[fitting.findIndex((count) => 2 * count >= Math.max(...fitting))];
  return rows.map((row, i) => toLine(i + 1, split(row, separator)));
}

/** The sheet with the most lines of data. */
async function workbookLines(file: OpenFile, fits: Fits): Promise<Line[]> {
  const { sheetsOf } = await import('../formats/xlsx.js');
  const fitting = (lines: Line[]): number => lines.filter(({ cells }) => fits(cells)).length;
  let best: Line[] = [];
  for (const { rows } of await sheetsOf(file.chunks, file.name)) {
    const lines: Line[] = [];
    for await (const { number, cells } of rows) lines.push(toLine(number, cells));
    if (best.length === 0 || fitting(lines) > fitting(best)) best = lines;
  }
  return best;
}

function toLine(number: number, rawCells: string[]): Line {
  const cells = rawCells.map((cell) => cell.trim());
  const isComment = cells[0]?.startsWith('#') ?? false;
  if (isComment) cells[0] = cells[0].slice(1).trim();
  while (cells.at(-1) === '') cells.pop();
  return { number, cells, isComment };
}
