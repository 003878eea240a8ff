import { existsSync } from 'node:fs';
import { LexigraphError } from '../../support/errors.js';
import { openInputs } from '../files/openInputs.js';
import { MAX_TITLE_ROWS } from '../records/findHeader.js';
import { lineSplitter, wholeText } from './wholeText.js';
import { BUILT_IN_STOP_WORDS, namedFiles, type ListSetting, type WordSettings } from '../../settings/words.js';

const HEADER = /^(stop[ _-]?words?|words?|terms?|phrases?|keywords?|(word[ _-]?)?forms?|lemmas?|tokens?)$/i;
const isNumber = (cell: string): boolean => /^[\d.,]+$/.test(cell);

/** The same settings, with the content of each file in place of its name. */
export async function loadWordLists<T extends WordSettings>(settings: T): Promise<T> {
  const loaded: WordSettings = { ...settings };
  for (const { setting, path } of namedFiles(settings)) {
    const rows = await readRows(path, setting);
    if (rows.length === 0) throw new LexigraphError('BAD_INPUT', `The list "${path}" is empty; put one entry a line.`);
    if (setting === 'lemmas') loaded.lemmas = lemmaPairs(rows, path);
    else loaded[setting] = (setting === 'terms' ? terms(rows) : stopWords(rows)).filter(Boolean);
  }
  return loaded as T;
}

/** The header's cells and the rows below it, or no cells and all rows. Titles above it fill fewer cells than it does. */
function splitAtHeader(rows: string[][]): { header: string[]; data: string[][] } {
  const filled = (row: string[]): number => row.filter(Boolean).length;
  const at = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row, at) => {
    // Lines of unequal length are a heap of words, of which one may well be "word".
    const isTable = rows.slice(at).every(({ length }) => length === row.length);
    const isNamed = (isTable ? row : row.slice(0, 1)).some((cell) => HEADER.test(cell));
    return isNamed && !row.some(isNumber) && rows.slice(0, at).every((title) => filled(title) < filled(row));
  });
  return at < 0 || rows.length === 1 ? { header: [], data: rows } : { header: rows[at], data: rows.slice(at + 1) };
}

function terms(rows: string[][]): string[] {
  const { header, data } = splitAtHeader(rows);
  const column = header.findIndex((cell) => HEADER.test(cell));
  return rows.length === 1 ? rows[0] : data.map((row) => row[Math.max(0, column)]);
}

function stopWords(rows: string[][]): string[] {
  const cells = splitAtHeader(rows).header.length > 0 ? terms(rows).map((cell) => [cell]) : rows;
  // A number after a word is its count, in a list cut from a frequency table.
  return cells.flatMap((row) =>
    row.flatMap((cell) => cell.split(/\s+/)).filter((cell, column) => column === 0 || !isNumber(cell)),
  );
}

function lemmaPairs(rows: string[][], path: string): [string, string][] {
  const cells = rows.map((row) => (row.length === 1 ? row[0].split(/\s+/) : row));
  const { header, data } = splitAtHeader(cells);
  const named = header.findIndex((cell) => /^lemmas?$/i.test(cell));
  const [form, lemma] = named === 0 ? [1, 0] : [0, Math.max(named, 1)];
  // Without a column of lemmas, `words,word` is an entry.
  return (named < 0 ? cells : data).map((row) => {
    if (row[form] && row[lemma]) return [row[form], row[lemma]];
    const line = row.join(' ').slice(0, 80);
    throw new LexigraphError('BAD_INPUT', `The line "${line}" of "${path}" needs two columns: a form and its lemma.`);
  });
}

async function readRows(path: string, setting: ListSetting): Promise<string[][]> {
  if (setting === 'stopWords' && !existsSync(path)) {
    const builtIn = BUILT_IN_STOP_WORDS.join(', ');
    throw new LexigraphError('NOT_FOUND', `There is no file ${path}; check the path, or give one of ${builtIn}.`);
  }
  const texts: string[] = [];
  for await (const file of openInputs([path], undefined, () => {})) {
    if (!('skipped' in file)) texts.push(await wholeText(file, 'UTF-8 text or "CSV UTF-8"'));
  }
  if (texts.length > 1) throw new LexigraphError('BAD_INPUT', `The list "${path}" is several files; name one.`);
  const lines = texts
    .flatMap((text) => text.split('\n'))
    // The lists of Snowball and Lucene put a remark after a bar.
    .map((line) => line.replace(/(^|\s)\|\s.*/, '').trimEnd())
    .filter((line) => line && !/^\s*(#|sep=.$)/.test(line));
  const [split, separator] = [await lineSplitter(), separatorOf(lines, setting)];
  return lines.map((line) => split(line, separator).map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** A tab, if the list has one column. */
function separatorOf(lines: string[], setting: ListSetting): string {
  // A lone mark is an entry.
  const unquoted = lines.filter((line) => line.length > 1).map((line) => line.replace(/"[^"]*"/g, '""'));
  const separates = (mark: string): boolean => {
    const marked = unquoted.filter((line) => line.includes(mark));
    if (marked.length === 0 || mark === '\t' || setting !== 'terms') return marked.length > 0;
    // A term may hold a comma, as `1,2-dichloroethane` does.
    return marked.length === unquoted.length || marked[0].split(mark).some((cell) => HEADER.test(cell));
  };
  return ['\t', ';', ','].find(separates) ?? '\t';
}
