import type { Rule } from '../../model/rules.js';
import { decisionSettings, type DecisionInput } from '../../settings/synonyms.js';
import { csvLines, unguarded } from '../../support/csvLines.js';
import { LexigraphError } from '../../support/errors.js';
import type { Input } from '../../text/files/openInputs.js';
import { lineError, readTables, type Line, type Table } from '../../text/lists/readTables.js';
import type { RuleFile } from './RuleFile.js';

const HEADER = ['decision', 'from', 'to', 'direction', 'kind', 'confidence', 'reason', 'from forms', 'to forms'];
const DECISION_CELLS = { proposed: '', accepted: 'accept', rejected: 'reject' };
const VERDICT_CELLS = [
  ['accept', /^(accept(ed)?|y(es)?)$/i],
  ['reject', /^(reject(ed)?|no?)$/i],
  ['clear', /^clear$/i],
] as const;

const MONTH = '(?:jan|feb|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug|sept?|oct|nov|dec)';
/** A spreadsheet would turn these into numbers or dates, as it does the gene `SEPT2`. An apostrophe keeps them text. */
const LOOKS_NUMERIC = new RegExp(`^'*(?:[$€£]?\\d[-\\d.,:/ e]*(?:%|[ap]m|${MONTH})?|${MONTH}[- ]?\\d+)$`, 'i');

/** The rules as a sheet for review. */
export function csv(rules: Rule[]): RuleFile {
  const rows = rules.map(({ status, from, to, twoWay, kind, confidence, reason, fromForms, toForms }) => [
    ...[DECISION_CELLS[status], asText(from), asText(to), twoWay ? 'two-way' : 'one-way', kind, confidence, reason],
    ...[fromForms, toForms].map((forms) => asText(forms.join(' / '))),
  ]);
  return { name: 'synonyms.csv', text: [...csvLines([HEADER, ...rows])].join(''), notes: [] };
}

function asText(term: string): string {
  return LOOKS_NUMERIC.test(term) ? `'${term}` : term;
}

function termIn(cell: string): string {
  return LOOKS_NUMERIC.test(cell) ? cell.replace(/^'/, '') : unguarded(cell);
}

/** The decisions in such a sheet, as a spreadsheet saves it again. A row with no decision changes nothing. */
export async function readSheet(source: Input): Promise<DecisionInput[]> {
  const tables = await readTables(source, isHeader, false);
  return tables.flatMap((table) => {
    const at = table.lines.findIndex(({ cells }) => isHeader(cells));
    if (at < 0) {
      const cause = `${table.name} has no header with the columns decision, from and to`;
      throw new LexigraphError('BAD_INPUT', `${cause}; start from "lexigraph export --format csv".`);
    }
    const columns = table.lines[at].cells.map((cell) => cell.toLowerCase());
    const rows = table.lines.slice(at + 1).filter(({ cells }) => !isHeader(cells));
    return rows.flatMap((line) => decisionIn(table, line, columns));
  });
}

function isHeader(cells: string[]): boolean {
  return HEADER.slice(0, 3).every((name) => cells.some((cell) => cell.toLowerCase() === name));
}

function decisionIn(table: Table, line: Line, columns: string[]): DecisionInput[] {
  const [decision, from, to, direction] = HEADER.map((name) => {
    const column = columns.indexOf(name);
    return column === 0 && line.isComment ? `#${line.cells[0]}` : termIn(line.cells[column] ?? '');
  });
  const verdict = VERDICT_CELLS.find(([, cell]) => cell.test(decision))?.[0];
  if (!decision || (!verdict && (line.isComment || line.cells.length === 1))) return [];
  if (!verdict) throw lineError(table, line, `has the decision "${decision}"; write accept, reject, clear or nothing`);
  if (direction && !/^(one|two)[- ]?way$/i.test(direction)) {
    throw lineError(table, line, `has the direction "${direction}"; write one-way, two-way or nothing`);
  }
  const twoWay = direction ? /^two/i.test(direction) : undefined;
  const { data, error } = decisionSettings.safeParse({ from, to, verdict, twoWay });
  if (data) return [data];
  throw lineError(table, line, `cannot be used: "${String(error.issues[0].path[0])}" ${error.issues[0].message}`);
}
