import type { Segment } from '../../model/corpus.js';
import { flagName } from '../../settings/parseSettings.js';
import { namedFiles, type WordSettings } from '../../settings/words.js';
import { LexigraphError } from '../../support/errors.js';
import { tokenize } from '../tokenize.js';
import type { TypeCounts } from './forms/countTypes.js';
import { languageCode } from '../languages/languageCode.js';
import { functionWordsOf, looksEnglish } from '../languages/languages.js';
import { foldCase, joinWords, normalise, NUMBER, type Normalisation } from './normalise.js';
import { THESIS_STOP_WORDS } from './thesis/stopWords.js';

export interface Term {
  text: string;
  /** Folded, but with numbers as written. */
  tokens: string[];
  forms: string[];
}

/** The steps that apply to this corpus under these settings, with the lists normalised as its tokens will be. */
export interface WordPlan {
  normalisation: Normalisation;
  stopWords: Set<string>;
  lemmas: Map<string, string>;
  /** The user's terms that are one word, and the others. */
  singleTerms: string[];
  terms: Term[];
  maxCount: number;
  closeGaps: boolean;
  dedupe: boolean;
  groupForms: boolean;
  phrases: boolean;
  /** What the user should know about steps that were skipped. */
  notes: string[];
}

export function planWords(segments: Segment[], typeCounts: TypeCounts[], settings: WordSettings): WordPlan {
  checkSettings(settings);
  const notes: string[] = [];
  const kinds = new Set(segments.map(({ kind }) => kind));
  const exact = kinds.has('tokens');
  const tagged = kinds.has('tagged') && kinds.size === 1;
  if (exact && kinds.size > 1) {
    throw new LexigraphError(
      'BAD_INPUT',
      'Text read with --format tokens keeps its case and forms, so it cannot share a corpus with other text; read all files in one way, or build two networks.',
    );
  }
  if (kinds.has('tagged') && !tagged) {
    notes.push(
      'Only some of the text is tagged, so lemmas and tags were not used; build the tagged files alone to use them.',
    );
  }

  const language = settings.language ? languageCode(settings.language) : looksEnglish(segments, typeCounts) ? 'en' : '';
  if (!language && !exact && !tagged) {
    notes.push(
      'The text does not look English, so the steps for English, such as grouping inflected forms, were skipped; name its language with --language (--language en if it is English).',
    );
  } else if (settings.thesisCleaning && !exact && language !== 'en') {
    notes.push("The thesis's spelling and stem repair is for English only, and was skipped.");
  }
  const normalisation: Normalisation = {
    style: exact ? 'exact' : settings.thesisCleaning && !tagged ? 'thesis' : 'folded',
    language,
  };
  const fold = (word: string): string => normalise(word.trim(), normalisation);

  const running = !exact && !tagged && (kinds.has('raw') || kinds.has('tagged'));
  if (settings.terms && !running) notes.push('The term list (--terms) applies to raw text only, and was not used.');
  if (settings.lemmas && exact) notes.push('Tokens are never changed, so the lemma table (--lemmas) was not used.');
  const lemmas = Array.isArray(settings.lemmas) && !exact ? settings.lemmas : [];
  const terms = Array.isArray(settings.terms) && running ? splitTerms(settings.terms, normalisation) : [];
  const isOneWord = ({ forms }: Term): boolean => forms.length === 1 && forms[0] !== NUMBER;
  // Where a table gives a form several lemmas, the first one holds.
  const lemmaOf = new Map(lemmas.toReversed().map(([form, lemma]) => [fold(form), fold(lemma)]));
  // An entry for one number would move them all.
  lemmaOf.delete(NUMBER);
  return {
    normalisation,
    stopWords: new Set([...stopWordsOf(settings, language, notes)].map(fold)),
    lemmas: lemmaOf,
    singleTerms: terms.filter(isOneWord).map(({ forms }) => forms[0]),
    terms: terms.filter((term) => !isOneWord(term)),
    maxCount: settings.maxCount ?? Infinity,
    closeGaps: settings.closeGaps ?? false,
    dedupe: !exact && (settings.dedupe ?? true),
    groupForms: !exact && !tagged && (settings.groupForms ?? true),
    phrases: running && (settings.phrases ?? true),
    notes,
  };
}

function splitTerms(terms: string[], normalisation: Normalisation): Term[] {
  const { language } = normalisation;
  return [...new Set(terms.map((term) => joinWords(foldCase(term, language).trim().split(/\s+/))))]
    .map((text) => {
      const tokens = tokenize(text);
      return { text, tokens, forms: tokens.map((token) => normalise(token, normalisation)) };
    })
    .filter(({ forms }) => forms.length > 0);
}

function checkSettings(settings: WordSettings): void {
  for (const { setting } of namedFiles(settings)) {
    throw new LexigraphError(
      'BAD_SETTING',
      `${flagName(setting)} names a file, which is not read here; give its content as a list.`,
    );
  }
  const { minCount = 1, maxCount = Infinity } = settings;
  if (minCount > maxCount) {
    throw new LexigraphError('BAD_SETTING', `--min-count ${minCount} is above --max-count ${maxCount}; lower it.`);
  }
}

function stopWordsOf({ stopWords }: WordSettings, language: string, notes: string[]): Iterable<string> {
  if (Array.isArray(stopWords)) return stopWords;
  if (stopWords === 'thesis') {
    if (language === 'en') return THESIS_STOP_WORDS;
    notes.push("The thesis's stop words are English, and were not removed; give --stop-words language, or a file.");
  }
  if (stopWords !== 'language') return [];
  const list = functionWordsOf(language);
  if (list) return list;
  throw new LexigraphError(
    'BAD_SETTING',
    language
      ? `There is no built-in list of stop words for the language "${language}"; give --stop-words a file.`
      : 'The text does not look English, so --stop-words language needs --language too.',
  );
}
