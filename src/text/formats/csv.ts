import { CsvError, parse } from 'csv-parse';
import { LexigraphError } from '../../support/errors.js';
import { peek, through, type Chunks } from '../files/chunks.js';
import { MAX_RECORD_BYTES, tooLarge } from '../limits.js';
import { csvOptions, findDialect, type Dialect } from '../records/findDialect.js';
import { tableDocuments, type Row } from '../records/tableDocuments.js';
import type { DocumentFormat } from './Format.js';

const SAMPLE_BYTES = 2 ** 16;

/** CSV and TSV. Either name may hold any separator. */
export const format: DocumentFormat = {
  async *documents(source, settings, report) {
    const { head, chunks } = await peek(source, SAMPLE_BYTES + 1);
    const sampleEnd =
      head.length > SAMPLE_BYTES ? head.lastIndexOf('\n', SAMPLE_BYTES) + 1 || SAMPLE_BYTES : head.length;
    const dialect = findDialect(head.toString('utf8', 0, sampleEnd), settings);
    yield* tableDocuments(rows(chunks, dialect, report.name), settings, report, true);
  },
};

async function* rows(chunks: Chunks, dialect: Dialect, name: string): AsyncGenerator<Row> {
  const parser = parse({ ...csvOptions(dialect), raw: true, max_record_size: MAX_RECORD_BYTES });
  let number = 0;
  try {
    for await (const { record: cells, raw } of through<{ record: string[]; raw: string }>(chunks, parser)) {
      number++;
      if (cells.some((cell) => ranOn(cell, raw, dialect))) throw unclosedQuote(number, name);
      if (number > 1 || !cells[0].startsWith('sep=')) yield { number, cells };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + 1;
    throw error.code === 'CSV_MAX_RECORD_SIZE'
      ? tooLarge(`Row ${row} of ${name}`, MAX_RECORD_BYTES, 'check its quotes')
      : unclosedQuote(row, name);
  }
}

/** Stray quotes within a line are text, but one that opens a cell and is never closed swallows the rows after it. */
function ranOn(cell: string, row: string, { quote }: Dialect): boolean {
  if (!quote || !cell.startsWith(quote) || !cell.includes('\n')) return false;
  return !row.includes(quote + cell.replaceAll(quote, quote + quote) + quote);
}

function unclosedQuote(row: number, name: string): LexigraphError {
  return new LexigraphError(
    'BAD_INPUT',
    `Row ${row} of ${name} has a quote that is not closed; mend it, or give --quote (a character, or none).`,
  );
}
