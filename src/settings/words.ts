import * as z from 'zod';
import { wholeNumber } from './fields.js';

export const BUILT_IN_STOP_WORDS = ['none', 'language', 'thesis'];

const languageError = 'must be a language code such as en, de or pt-BR';
const onOrOff = z.boolean({ error: 'must be true or false' });
const text = z.string().min(1);

/** How tokens become words. A list is given as its content, or as a file for `loadWordLists` to read. */
export const wordSettings = z.object({
  language: z
    .string({ error: languageError })
    .regex(/^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i, { error: languageError })
    .optional()
    .describe('the language of the text, as a code such as de or tr (default: English, if the text looks English)'),
  minCount: wholeNumber(1).optional().describe('leave out words seen less often (default: suits the size of the text)'),
  maxCount: wholeNumber(1).optional().describe('leave out words seen more often'),
  stopWords: z
    .union([text, z.array(text)], { error: 'must be none, language, thesis, a file or a list of words' })
    .optional()
    .describe('words to leave out: none (default), language, thesis or a file'),
  closeGaps: onOrOff.optional().describe('let windows close over the words that are left out (default: off)'),
  groupForms: onOrOff.optional().describe('count inflected forms, such as car and cars, as one word (default: on)'),
  lemmas: z
    .union([text, z.array(z.tuple([text, text]))], { error: 'must be a file or a list of [form, lemma] pairs' })
    .optional()
    .describe('a file with a form and its lemma on each line, which overrules the built-in grouping'),
  dedupe: onOrOff.optional().describe('drop repeated documents and boilerplate sentences (default: on)'),
  phrases: onOrOff.optional().describe('find phrases such as "credit card" in raw text (default: on)'),
  terms: z
    .union([text, z.array(text)], { error: 'must be a file or a list of terms' })
    .optional()
    .describe('a file of terms, one a line, that become words however rare they are'),
  thesisCleaning: onOrOff
    .optional()
    .describe("clean English text as Esin's thesis does, with its minimum count (default: off)"),
});

export type WordSettings = z.infer<typeof wordSettings>;

export type ListSetting = 'stopWords' | 'lemmas' | 'terms';

/** The settings that still name a file. A server refuses these from its clients. */
export function namedFiles(settings: WordSettings): { setting: ListSetting; path: string }[] {
  return (['stopWords', 'lemmas', 'terms'] as const).flatMap((setting) => {
    const path = settings[setting];
    if (typeof path !== 'string' || (setting === 'stopWords' && BUILT_IN_STOP_WORDS.includes(path))) return [];
    return [{ setting, path }];
  });
}
