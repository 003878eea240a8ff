import type { GoldSource } from '../../settings/evaluate.js';
import { LexigraphError } from '../../support/errors.js';
import { columnsWhere, isNumber, isWord, MAX_TITLE_LINES, splitAtHeader, toNumber } from './cells.js';
import { wordReader, type RatedPair } from './gold.js';
import { lineError, readTables, type Line, type Table } from '../../text/lists/readTables.js';

const POS = /^(n|v|a|j|r|noun|verb|adj|adjective|adv|adverb)$/i;
const WORD_NAME = /word|term|lemma|wort|mot/i;
/** From the surest name for a column of ratings to the least sure. */
const RATING_NAMES = [/mean|average|avg/i, /score|rating|gold|value/i, /sim|related|human/i];
const NOT_A_RATING = /\b(id|sd|std|stdev|deviation|variance|count|assoc)|assoc\d/i;
const LAYOUT = 'give two words and a number on each line';

const fits = (cells: string[]): boolean => cells.filter(isWord).length >= 2 && cells.some(isNumber);

/** Reads rated pairs. The columns are found from their content, and from the header where that leaves a choice. */
export async function readPairs(
  source: GoldSource,
  ratingColumn?: string | number,
): Promise<{ name: string; pairs: RatedPair[] }[]> {
  return (await readTables(source, fits)).map((table) => ({ name: table.name, pairs: pairsOf(table, ratingColumn) }));
}

function pairsOf(table: Table, wanted?: string | number): RatedPair[] {
  const fitting = table.lines.filter(({ cells, isComment }) => !isComment && fits(cells));
  const [numeric, textual] = [isNumber, isWord].map((test) => columnsWhere(fitting, test));
  if (numeric.length === 0 || textual.length < 2) {
    throw new LexigraphError('BAD_INPUT', `${table.name} holds no rated pairs; ${LAYOUT}.`);
  }
  const top = table.lines.slice(0, MAX_TITLE_LINES + 2);
  const firstPair = top.findIndex(
    ({ cells, isComment }) => !isComment && numeric.every((i) => !isWord(cells[i])) && fits(cells),
  );
  const above = top.slice(0, Math.max(0, firstPair)).filter(({ cells }) => numeric.some((i) => isWord(cells[i])));
  // A full line after the header is a pair whose rating is not a number, and must not be passed over.
  const isFull = ({ cells, isComment }: Line): boolean => !isComment && [...numeric, ...textual].every((i) => cells[i]);
  const headerLine = above.find(isFull) ?? above.at(-1);
  const { header = [], data: below } = splitAtHeader(table.lines, (cells) => cells === headerLine?.cells);
  const data = below.slice(
    Math.max(
      0,
      below.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
    ),
  );

  const tags = columnsWhere(data, (cell) => POS.test(cell));
  const untagged = textual.filter((column) => !tags.includes(column));
  const named = untagged.filter((column) => WORD_NAME.test(header[column] ?? ''));
  const words = [named, untagged, textual].find(({ length }) => length >= 2)!.slice(0, 2);
  const [firstTag, secondTag = firstTag] = tags.filter((column) => !words.includes(column));
  const rating =
    wanted === undefined ? findRating(table, header, numeric, words[0]) : namedColumn(table, header, wanted);
  for (const line of data) checkLine(table, line, words, rating, header);
  checkDecimalMarks(table, data, rating);

  const readWord = wordReader(data.flatMap(({ cells }) => words.map((column) => cells[column])));
  const tagIn = (cell = ''): string | undefined => (POS.test(cell) ? cell : undefined);
  return data.map(({ cells }) => ({
    words: [readWord(cells[words[0]], tagIn(cells[firstTag])), readWord(cells[words[1]], tagIn(cells[secondTag]))],
    rating: toNumber(cells[rating]),
  }));
}

function findRating({ name }: Table, header: string[], numeric: number[], firstWord: number): number {
  if (numeric.length === 1) return numeric[0];
  const possible = numeric.filter((column) => !NOT_A_RATING.test(header[column] ?? ''));
  const byName = RATING_NAMES.map((pattern) => possible.filter((column) => pattern.test(header[column] ?? '')));
  // A number before the words counts the lines.
  const found =
    [...byName, possible.filter((column) => column > firstWord)].find(({ length }) => length > 0) ?? numeric;
  if (found.length === 1) return found[0];
  const columns = found.map((column) => header[column] || column + 1).join(', ');
  throw new LexigraphError(
    'BAD_INPUT',
    `${name} has several columns of numbers (${columns}); name the ratings with --rating-column, or put quotes around decimal commas.`,
  );
}

function namedColumn({ name }: Table, header: string[], wanted: string | number): number {
  const column = header.findIndex((cell) => cell.toLowerCase() === String(wanted).toLowerCase());
  if (column >= 0) return column;
  if (/^[1-9]\d*$/.test(String(wanted))) return Number(wanted) - 1;
  const choices = header.length > 0 ? `one of ${header.join(', ')}` : 'a column number';
  throw new LexigraphError('BAD_SETTING', `${name} has no column "${wanted}"; give --rating-column ${choices}.`);
}

function checkLine(table: Table, line: Line, words: number[], rating: number, header: string[]): void {
  const { cells } = line;
  if (words.some((column) => !cells[column])) throw lineError(table, line, `lacks a word; ${LAYOUT}`);
  if (!isNumber(cells[rating]) || !Number.isFinite(toNumber(cells[rating])))
    throw lineError(table, line, `has no number in column ${rating + 1}; rate the pair, or remove the line`);
  if (
    rating >= header.length - 1 &&
    cells.length === rating + 2 &&
    cells.slice(rating).every((cell) => /^-?\d+$/.test(cell)) &&
    header.length > 0
  )
    throw lineError(table, line, 'has its rating split at a decimal comma; put quotes around it, or use a point');
}

/** Among decimal points, 1,234 may be a little over one or over a thousand; and so may 1.234 among decimal commas. */
function checkDecimalMarks(table: Table, data: Line[], rating: number): void {
  for (const [grouped, decimal] of [
    [/^[1-9]\d{0,2},\d{3}$/, /\.\d+$/],
    [/^[1-9]\d{0,2}\.\d{3}$/, /,\d+$/],
  ]) {
    const unclear = data.find(({ cells }) => grouped.test(cells[rating]));
    if (unclear && data.some(({ cells }) => decimal.test(cells[rating])))
      throw lineError(
        table,
        unclear,
        'has a rating that can be read in two ways; use one decimal mark, and none for thousands',
      );
  }
}
