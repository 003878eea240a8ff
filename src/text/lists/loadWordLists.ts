import { existsSync } from 'node:fs';
import { LexigraphError } from '../../support/errors.js';
import { openInputs } from '../files/openInputs.js';
import { lineSplitter, wholeText } from './wholeText.js';
import { BUILT_IN_STOP_WORDS, namedFiles, type ListSetting, type WordSettings } from '../../settings/words.js';

const HEADER = /^(stop[ _-]?words?|words?|terms?|phrases?|keywords?|(word[ _-]?)?forms?|lemmas?|tokens?)$/i;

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

const hasHeader = (rows: string[][]): boolean => rows.length > 1 && HEADER.test(rows[0][0]);
const firstColumn = (rows: string[][]): string[] => rows.slice(hasHeader(rows) ? 1 : 0).map(([first]) => first);

function terms(rows: string[][]): string[] {
  return rows.length === 1 ? rows[0] : firstColumn(rows);
}

function stopWords(rows: string[][]): string[] {
  // A number after a word is its count, in a list cut from a frequency table.
  const words = (row: string[]): string[] => row.filter((cell, column) => column === 0 || !/^[\d.,]+$/.test(cell));
  return (hasHeader(rows) ? firstColumn(rows).map((cell) => [cell]) : rows).flatMap((row) =>
    words(row.flatMap((cell) => cell.split(/\s+/))),
  );
}

function lemmaPairs(rows: string[][], path: string): [string, string][] {
  const cells = rows.map((row) => (row.length === 1 ? row[0].split(/\s+/) : row));
  const header = hasHeader(cells) && cells[0].some((cell) => /^lemmas?$/i.test(cell)) ? cells.shift()! : [];
  const named = header.findIndex((cell) => /^lemmas?$/i.test(cell));
  const [form, lemma] = named === 0 ? [1, 0] : [0, Math.max(named, 1)];
  return cells.map((row) => {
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
    return marked.length === unquoted.length || (marked[0] === unquoted[0] && HEADER.test(marked[0].split(mark)[0]));
  };
  return ['\t', ';', ','].find(separates) ?? '\t';
}
