import type { GoldSource } from '../../settings/evaluate.js';
import { LexigraphError } from '../../support/errors.js';
import { commonest } from '../../text/records/findHeader.js';
import { columnsWhere, isNumber, isWord, splitAtHeader } from './cells.js';
import { wordReader, type Question } from './gold.js';
import { lineError, readTables, type Line, type Table } from '../../text/lists/readTables.js';

const WORD_NAME = /^(word|headword|question|stem|target|prompt|term|problem)([ _-]?word)?$/i;
const ANSWER_NAME = /^((right|correct|true)([ _-]?(answer|choice|option))?|answer([ _-]?key)?|key|solution|synonym)$/i;
const CHOICE_NAME =
  /^((choice|option|answer|wrong|distractor|decoy|foil)[ _-]?(answer|choice)?[ _-]?([a-h]|\d)?|[a-h])$/i;
const KEY = /^([a-h]|[1-8])$/i;
const LAYOUT = 'give a word, its synonym and one or more wrong choices on each line';

const fits = (cells: string[]): boolean => cells.filter(isWord).length >= 3;

/** Reads multiple-choice questions. The first choice is the right one, unless a column gives it by text, letter or number. */
export async function readChoices(source: GoldSource): Promise<{ name: string; questions: Question[] }[]> {
  return (await readTables(source, fits)).map((table) => ({ name: table.name, questions: questionsOf(table) }));
}

function questionsOf(table: Table): Question[] {
  const { header, data: below } = splitAtHeader(table.lines, isHeader);
  const first = below.findIndex(({ cells }) => fits(cells));
  if (first < 0) throw new LexigraphError('BAD_INPUT', `${table.name} holds no questions; ${LAYOUT}.`);
  const data = below.slice(first);
  const { word, answer, choices } = header ? namedColumns(header, data) : unnamedColumns(data);
  const rows = data.map((line) => {
    const { cells } = line;
    const offered = choices.map((column) => cells[column] ?? '');
    const key = cells[answer] ?? '';
    const right = KEY.test(key) && !offered.includes(key) ? offered[placeOf(key)] : key;
    const wrong = offered.filter((choice) => choice && choice.toLowerCase() !== right?.toLowerCase());
    if (!cells[word] || !right || wrong.length === 0)
      throw lineError(table, line, `is not a whole question; ${LAYOUT}`);
    return [cells[word], right, ...wrong];
  });
  const readWord = wordReader(rows.flat());
  return rows.map((row) => {
    const [word, answer, ...wrongChoices] = row.map((text) => readWord(text));
    return { word, answer, wrongChoices };
  });
}

interface Columns {
  word: number;
  answer: number;
  choices: number[];
}

function isHeader(cells: string[]): boolean {
  const names = cells.filter((cell) => [WORD_NAME, ANSWER_NAME, CHOICE_NAME].some((name) => name.test(cell)));
  // "problem | question | answer | key | word" could be a question, but its choices would not be numbered.
  return names.length >= 3 && (names.length === cells.length || names.some((cell) => /(\d|\b[a-h])$/i.test(cell)));
}

function namedColumns(header: string[], data: Line[]): Columns {
  const textual = columnsWhere(data, isWord);
  // A column "question" may only number the lines.
  const numeric = columnsWhere(data, isNumber);
  const word =
    [...header.keys()].find((column) => WORD_NAME.test(header[column]) && !numeric.includes(column)) ?? textual[0];
  const named = header.findIndex((cell) => ANSWER_NAME.test(cell));
  const others = [...header.keys()].filter((column) => column !== word && column !== named);
  const numbered = others.filter((column) => CHOICE_NAME.test(header[column]));
  const choices = numbered.length > 0 ? numbered : others.filter((column) => textual.includes(column));
  return { word, answer: named >= 0 ? named : choices[0], choices };
}

function unnamedColumns(data: Line[]): Columns {
  const [word] = columnsWhere(data, isWord);
  const last = commonest(data.map(({ cells }) => cells.length)) - 1;
  const width = data.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const keyed = data.filter(
    ({ cells }) => KEY.test(cells[last] ?? '') || cells.slice(word + 1, last).includes(cells[last]),
  );
  const hasKey = 2 * keyed.length > data.length;
  const choices = Array.from({ length: (hasKey ? last : width) - word - 1 }, (_, i) => word + 1 + i);
  return { word, answer: hasKey ? last : word + 1, choices };
}

/** 0 for A or 1. */
function placeOf(key: string): number {
  return /\d/.test(key) ? Number(key) - 1 : key.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
}
