import type { Line } from '../../text/lists/readTables.js';

/** A title, a date and the like may stand above a header. */
export const MAX_TITLE_LINES = 10;

const NUMBER = /^[-+−]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?\s?%?$/i;

export const isNumber = (cell = ''): boolean => cell.length < 40 && NUMBER.test(cell);
export const isWord = (cell = ''): boolean => /\p{L}/u.test(cell) && !isNumber(cell);

/** With a decimal point or comma. Where both stand, the first groups thousands. */
export function toNumber(cell: string): number {
  const plain = cell.replace('−', '-').replace(/\s?%$/, '');
  return Number(plain.replace(/,(?=.*\.)|\.(?=.*,)/g, '').replace(',', '.'));
}

/** The columns in which most lines pass a test. */
export function columnsWhere(lines: Line[], test: (cell: string) => boolean): number[] {
  const passed: number[] = [];
  for (const { cells } of lines)
    cells.forEach((cell, column) => (passed[column] = (passed[column] ?? 0) + +test(cell)));
  return [...passed.keys()].filter((column) => 2 * passed[column] >= lines.length);
}

/** Splits lines at their header, if they have one, and leaves out titles and comments. */
export function splitAtHeader(
  lines: Line[],
  isHeader: (cells: string[]) => boolean,
): { header?: string[]; data: Line[] } {
  const at = lines.slice(0, MAX_TITLE_LINES + 1).findIndex(({ cells }) => isHeader(cells));
  const header = at < 0 ? undefined : lines[at].cells;
  const isRepeat = ({ cells }: Line): boolean => cells.length === header?.length && cells.join() === header.join();
  return { header, data: lines.slice(at + 1).filter((line) => !line.isComment && !isRepeat(line)) };
}
