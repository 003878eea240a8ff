import type { GoldSource } from '../../settings/evaluate.js';
import { LexigraphError } from '../../support/errors.js';
import { isWord, splitAtHeader } from './cells.js';
import type { Thesaurus } from './gold.js';
import { readTables } from '../../text/lists/readTables.js';

const HEADWORD_NAME = /^(head[ _-]?words?|words?|terms?|lemmas?|entry|keywords?)([ _-]?1)?$/i;
const SYNONYM_NAME = /^((synonyms?|similar[ _-]?words?|alternatives)[ _-]?\d*|(word|term)[ _-]?[2-9])$/i;
const MAX_OTHER_COLUMNS = 6;
/** What may stand between the words of one cell. */
const WITHIN_CELL = /[,;|]|=>|:\s/;

const wordsIn = (cells: string[]): string[] =>
  cells
    .flatMap((cell) => (WITHIN_CELL.test(cell) ? cell.split(WITHIN_CELL).map((word) => word.trim()) : cell))
    .filter(isWord);

/** Reads lines of a headword and its synonyms. A headword may have several lines. */
export async function readThesaurus(source: GoldSource): Promise<{ name: string; entries: Map<string, string[]> }[]> {
  const tables = await readTables(
    source,
    (cells) => cells.filter(isWord).length >= 2 || cells.some((cell) => cell.includes('=>')),
  );
  return tables.map(({ name, lines }) => {
    const { header, data } = splitAtHeader(lines, isHeader);
    const columns = header && namedColumns(header);
    const entries = new Map<string, string[]>();
    for (const { cells } of data) {
      const [headword, ...synonyms] = wordsIn(columns ? columns(cells) : cells);
      if (synonyms.length === 0) continue;
      const earlier = entries.get(headword);
      if (earlier) synonyms.forEach((synonym) => earlier.push(synonym));
      else entries.set(headword, synonyms);
    }
    if (entries.size > 0) return { name, entries };
    throw new LexigraphError('BAD_INPUT', `${name} holds no synonyms; give a headword and its synonyms on each line.`);
  });
}

export function thesaurusOf(entries: Map<string, string[]>): Thesaurus {
  return { headwords: [...entries.keys()], synonyms: (word) => entries.get(word) ?? [] };
}

/** The words of a list that has one a line, or all on one line. */
export async function readWordList(path: string): Promise<string[]> {
  const lines = (await readTables(path, (cells) => cells.length > 1, false)).flatMap((table) => {
    const { data } = splitAtHeader(
      table.lines,
      ([first]) => first === table.lines[0].cells[0] && HEADWORD_NAME.test(first),
    );
    return data.map(({ cells }) => cells.filter(isWord));
  });
  const words = lines.length === 1 ? lines[0] : lines.flatMap((cells) => cells.slice(0, 1));
  if (words.length > 0) return words;
  throw new LexigraphError('BAD_INPUT', `${path} holds no words; give one a line.`);
}

/** A thesaurus may well have an entry for "word" that lists "synonym", but then among many other words. */
function isHeader(cells: string[]): boolean {
  const others = cells.filter((cell) => !SYNONYM_NAME.test(cell));
  return (
    others.length < cells.length &&
    others.length <= MAX_OTHER_COLUMNS &&
    others.some((cell) => HEADWORD_NAME.test(cell))
  );
}

/** Picks the headword and the synonyms, which may run on past the header, and leaves out notes and the like. */
function namedColumns(header: string[]): (cells: string[]) => string[] {
  const headword = header.findIndex((cell) => HEADWORD_NAME.test(cell));
  const isSynonym = (column: number): boolean =>
    column !== headword && SYNONYM_NAME.test(header[Math.min(column, header.length - 1)]);
  return (cells) => (cells[headword] ? [cells[headword], ...cells.filter((_, column) => isSynonym(column))] : []);
}
