import { readWhole } from '../files/chunks.js';
import { chooseJsonFields, fieldsOf, parseJson, recordText } from '../records/jsonRecords.js';
import type { DocumentFormat } from './Format.js';

/** A list within an object holds the file's records if it has at least this share of its text. */
const RECORD_SHARE = 0.8;

export const format: DocumentFormat = {
  async *documents(chunks, settings, report) {
    const { name } = report;
    const text = (await readWhole(chunks, name, 'convert it to JSON Lines')).toString().trim();
    const records = text ? recordsIn(parseJson(text, name), name, settings.field) : [];
    const choice = chooseJsonFields(records, settings.field, report);
    if (report.skipped) return;
    for (const [at, record] of records.entries()) {
      yield { name: records.length > 1 ? `${name}#${at + 1}` : name, text: recordText(record, choice, name) };
    }
  },
};

/** A list of records, an object around such a list, records by their ids, or one record. */
function recordsIn(root: unknown, name: string, wanted: string[] = []): unknown[] {
  const size = (value: unknown): number =>
    [...fieldsOf(value, name).values()].flat().reduce((sum, text) => sum + text.length, 0);
  if (Array.isArray(root)) return root;
  const total = size(root);
  for (
    let value = root;
    isObject(value) && !wanted.some((field) => Object.hasOwn(value as object, field.split('.')[0]));
  ) {
    const members = Object.values(value);
    const shapes = new Set(members.map((member) => (isObject(member) ? Object.keys(member)[0] : undefined)));
    if (members.length > 2 && shapes.size === 1 && /^\D/.test([...shapes][0] ?? '')) return members;
    value = members.find((member) => typeof member === 'object' && size(member) >= RECORD_SHARE * total);
    if (Array.isArray(value)) return value;
  }
  return [root];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
