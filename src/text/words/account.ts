import type { WordSettings } from '../../settings/words.js';
import { LexigraphError } from '../../support/errors.js';
import type { Text } from './forms/collectForms.js';
import type { Repeats } from './forms/dropRepeats.js';
import { STOP_WORD, TOO_FREQUENT, TOO_RARE } from './leftOut.js';
import type { WordPlan } from './planWords.js';
import type { Selection } from './selectWords.js';
import type { WordFinder } from '../lookup/WordFinder.js';

export interface WordAccount {
  /** The language whose rules were used; empty if none. */
  language: string;
  /** All documents read, duplicates included. */
  documents: number;
  duplicateDocuments: number;
  /** Boilerplate dropped from the documents that were kept. */
  repeatedSentences: number;
  /** Running words, without punctuation and repeats. */
  words: number;
  minCount: number;
  belowMinCount: { distinct: number; occurrences: number };
  singleWords: number;
  phrases: number;
  notes: string[];
}

export function accountOf(
  text: Text,
  plan: WordPlan,
  repeats: Repeats,
  selection: Selection,
  finder: WordFinder,
): WordAccount {
  const { texts, singleWords } = finder.vocabulary;
  return {
    language: plan.normalisation.language,
    documents: text.segments.reduce((sum, { documentNames }) => sum + documentNames.length, 0),
    duplicateDocuments: repeats.documents,
    repeatedSentences: repeats.sentences,
    words: selection.runningWords,
    minCount: selection.minCount,
    belowMinCount: selection.tooRare,
    singleWords,
    phrases: texts.length - singleWords,
    notes: [...plan.notes, ...mostlyRepeats(text), ...missingTerms(plan, finder)],
  };
}

function mostlyRepeats({ keptSentences }: Text): string[] {
  const all = keptSentences.reduce((sum, { length }) => sum + length, 0);
  const kept = keptSentences.reduce((sum, flags) => flags.reduce((count, flag) => count + flag, sum), 0);
  return 2 * kept < all ? ['Most sentences repeat earlier ones and were dropped; --no-dedupe keeps them.'] : [];
}

function missingTerms({ singleTerms, terms }: WordPlan, finder: WordFinder): string[] {
  const missing = [...singleTerms, ...terms.map(({ text }) => text)].filter((term) => finder.find(term).length === 0);
  if (missing.length === 0) return [];
  const examples = missing.slice(0, 5).map((term) => `"${term.slice(0, 80)}"`);
  return [`Terms that the text lacks, or that are stop words: ${missing.length}, such as ${examples.join(', ')}.`];
}

export function noWords({ leftOut, minCount }: Selection, { maxCount }: WordSettings, repeats: number): LexigraphError {
  const { fates, counts } = leftOut;
  let problem = 'The text holds no words; check the files, and --field if they are tables.';
  if (fates.includes(TOO_RARE)) {
    const most = counts.reduce((most, count, i) => (fates[i] === TOO_RARE ? Math.max(most, count) : most), 0);
    const keepRepeats = repeats > 0 ? ', or keep repeated text with --no-dedupe' : '';
    problem = `No word is left at a minimum count of ${minCount}; lower --min-count to ${most} or less${keepRepeats}.`;
  } else if (fates.includes(TOO_FREQUENT))
    problem = `Every word occurs more than ${maxCount} times; raise --max-count.`;
  else if (fates.includes(STOP_WORD)) problem = 'Every word of the text is a stop word; give --stop-words none.';
  return new LexigraphError('BAD_INPUT', problem);
}
