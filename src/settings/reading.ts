import * as z from 'zod';
import { oneOf } from './fields.js';

export const FORMAT_NAMES = [
  'text',
  'markdown',
  'html',
  'xml',
  'json',
  'jsonl',
  'csv',
  'tsv',
  'xlsx',
  'docx',
  'conllu',
  'vertical',
  'tokens',
  'ngrams',
] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name));
  } catch {
    return false;
  }
}

export const readingSettings = z.object({
  format: oneOf(FORMAT_NAMES).optional().describe('read every file as this format, whatever its name'),
  field: z
    .array(
      z.string({ error: 'must be a name or a column number' }).min(1, { error: 'must be a name or a column number' }),
      { error: 'must be a list of names' },
    )
    .optional()
    .describe('a field, column (name or number) or XML element that holds the text; can be repeated'),
  encoding: z
    .string()
    .refine(isEncoding, { error: 'must be the name of an encoding, such as windows-1252' })
    .optional()
    .describe('the encoding of the files, such as windows-1252 (default: UTF-8, or what a file declares)'),
  separator: z
    .string()
    .regex(/^(.|tab|\\t)$/, { error: 'must be one character, or "tab"' })
    .optional()
    .describe('the character between the columns of a table, or "tab" (default: found from the file)'),
  quote: z
    .string()
    .regex(/^(.|none)$/, { error: 'must be one character, or "none"' })
    .optional()
    .describe('the character around quoted cells of a table, or "none" (default: found from the file)'),
  lines: oneOf(['records', 'prose'])
    .optional()
    .describe(
      'whether each line of a text file is a record, or the file is one document (default: found from the file)',
    ),
});

export type ReadingSettings = z.infer<typeof readingSettings>;
