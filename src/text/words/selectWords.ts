import { FIRST_TYPE } from '../../model/corpus.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { GAP } from '../../model/wordStream.js';
import type { WordSettings } from '../../settings/words.js';
import { compareCodePoints } from '../../support/codePoints.js';
import { isPunctuation, type Text } from './forms/collectForms.js';
import { ONLY_IN_REPEATS, PUNCTUATION, STOP_WORD, TOO_FREQUENT, TOO_RARE, WORD, type LeftOut } from './leftOut.js';
import { defaultMinCount, thesisMinCount } from './minCount.js';
import type { WordPlan } from './planWords.js';

/** The single words, and what became of each form. */
export interface Selection {
  vocabulary: Vocabulary;
  /** A word id, or `GAP`. */
  wordOfForm: Int32Array;
  fates: Uint8Array;
  leftOut: LeftOut;
  minCount: number;
  /** Tokens that are not punctuation or repeats. */
  runningWords: number;
  tooRare: { distinct: number; occurrences: number };
}

/** Applies the stop words and the count limits, from which the user's terms are exempt. */
export function selectWords(
  text: Text,
  { stopWords, singleTerms, maxCount }: WordPlan,
  settings: WordSettings,
): Selection {
  const { texts, tags, counts, heads, size } = text.forms;
  const { style } = text.normalisation;
  const isStopWord = (form: number): boolean =>
    stopWords.has(texts[form]) || (style === 'exact' && stopWords.has(texts[form].toLowerCase()));

  const fates = new Uint8Array(size);
  const totals = new Float64Array(size);
  let runningWords = 0;
  for (let form = 0; form < size; form++) {
    if (isPunctuation(text, form)) {
      fates[form] = PUNCTUATION;
      continue;
    }
    runningWords += counts[form];
    // The thesis removes stop words before it repairs, so its example keeps "owned" as the stop word "own".
    const stopped = stopWords.size > 0 && (isStopWord(form) || (style !== 'thesis' && isStopWord(heads[form])));
    if (stopped) fates[form] = STOP_WORD;
    else totals[heads[form]] += counts[form];
  }

  const wanted = new Set(singleTerms.map((term) => heads[text.forms.idOf(term)]));
  const minCount =
    settings.minCount ??
    (settings.thesisCleaning ? thesisMinCount(runningWords) : defaultMinCount(runningWords, totals));
  const fateOf = (head: number): number => {
    if (totals[head] === 0) return ONLY_IN_REPEATS;
    if (wanted.has(head)) return WORD;
    return totals[head] < minCount ? TOO_RARE : totals[head] > maxCount ? TOO_FREQUENT : WORD;
  };

  const chosen: number[] = [];
  const tooRare = { distinct: 0, occurrences: 0 };
  for (let head = 0; head < size; head++) {
    const fate = fateOf(head);
    if (fate === WORD) chosen.push(head);
    if (fate !== TOO_RARE) continue;
    tooRare.distinct++;
    tooRare.occurrences += totals[head];
  }
  chosen.sort(
    (a, b) => totals[b] - totals[a] || compareCodePoints(texts[a], texts[b]) || compareCodePoints(tags[a], tags[b]),
  );
  const wordOfHead = new Int32Array(size).fill(GAP);
  chosen.forEach((head, word) => (wordOfHead[head] = word));

  const wordOfForm = new Int32Array(size).fill(GAP);
  const others: number[] = [];
  const seen = seenForms(text);
  for (let form = 0; form < size; form++) {
    if (fates[form] === WORD) fates[form] = fateOf(heads[form]);
    if (fates[form] === WORD) wordOfForm[form] = wordOfHead[heads[form]];
    else if (seen[form] || totals[heads[form]] > 0) others.push(form);
  }
  const isLimited = (form: number): boolean => fates[form] === TOO_RARE || fates[form] === TOO_FREQUENT;
  return {
    vocabulary: {
      texts: chosen.map((head) => texts[head]),
      tags: chosen.map((head) => tags[head]),
      counts: new Float64Array(chosen.map((head) => totals[head])),
      singleWords: chosen.length,
    },
    wordOfForm,
    fates,
    leftOut: {
      texts: others.map((form) => texts[form]),
      counts: new Float64Array(others.map((form) => (isLimited(form) ? totals[heads[form]] : counts[form]))),
      fates: new Uint8Array(others.map((form) => fates[form])),
    },
    minCount,
    runningWords,
    tooRare,
  };
}

/** 1 for the forms that the text has, if only in repeats. The others come from rules and the user's lists. */
function seenForms({ forms, formOfType, typeCounts }: Text): Uint8Array {
  const seen = new Uint8Array(forms.size);
  formOfType.forEach((formOf, segment) => {
    const { all } = typeCounts[segment];
    for (let type = FIRST_TYPE; type < all.length; type++) if (all[type] > 0) seen[formOf[type]] = 1;
  });
  return seen;
}

/** Whether a form has a place in the word stream, as a word or a gap. */
export function takesRoom({ wordOfForm, fates }: Selection, form: number, closeGaps: boolean): boolean {
  return closeGaps ? wordOfForm[form] !== GAP : fates[form] !== PUNCTUATION;
}
