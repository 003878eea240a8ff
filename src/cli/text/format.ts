/** Keeps control characters in users' text from acting on the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');
}

/** An argument that a shell passes on unchanged. */
export function quoted(argument: string): string {
  if (/^[\p{L}\p{M}\p{N}_.,:/=+-]+$/u.test(argument)) return argument;
  return /["$`\\!]/.test(argument) && process.platform !== 'win32'
    ? `'${argument.replaceAll("'", `'\\''`)}'`
    : `"${argument}"`;
}

export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds >= 120) return `${Math.round(seconds / 60)} min`;
  return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
}

/** A count with its noun, such as "1,200 words". */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Lines with the cells in columns. A column of numbers is aligned to the right. */
export function table(rows: string[][], indent = ''): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const numeric = widths.map((_, column) =>
    rows.slice(rows.length > 1 ? 1 : 0).every((row) => /^([-+]?[\d.,]+%?)?$/.test(row[column])),
  );
  const pad = (cell: string, column: number): string =>
    numeric[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => `${indent}${row.map(pad).join('  ')}`.trimEnd());
}
