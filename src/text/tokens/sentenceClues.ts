import { languageCode } from '../languages/languageCode.js';
import { wordSet } from '../../support/wordSet.js';

/** What the end of a chunk says about the sentence. */
export const GOES_ON = 0;
/** An abbreviation or initial, whose full stop may also be the sentence's. */
const MAY_STOP = 1;
export const STOPS = 2;

/** What the start of a chunk says about it. */
export const LOWER_CASE = 0;
export const OTHER_START = 1;
/** A capitalised word that is seldom part of a name. */
const OPENER = 2;
/** Closing marks only, which belong to the sentence before. */
export const CLOSER = 3;

/** These lead into the next word, so they never end a sentence. */
const LEADING = wordSet(`Mr Mrs Ms Mx Dr Prof Messrs Mme Mlle Rev Hon Gen Col Maj Capt Lt Sgt Adm Gov Sen Rep Pres Mt Ft
  Sra Dra Hr Fr mr mrs dr prof vs v cf viz e.g. i.e. E.g. z.B. d.h. bzw ca vgl sog inkl pl ún ill`);
const ABBREVIATIONS =
  wordSet(`St Jr Sr Inc Ltd Co Corp Bros Dept Univ Ave Blvd Rd No Nos Nr Vol Fig Figs Eq Ch Sec Art Op Ph.D
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Okt Nov Dec Dez Mio Mrd Abs Str Kft Zrt Tel
  etc al approx est vol pp fig ed eds ft lb lbs oz sq incl dept usw evtl ggf stb kb`);
const OPENERS =
  wordSet(`The A An This That These Those There It Its He She His Her They Their We Our You I In On At For As If
  When While After But However Although What How Why Please Der Die Das Ein Eine Er Sie Es Wir Ich Im Az Ez`);

export const CLUE_WORDS = [...LEADING, ...ABBREVIATIONS, ...OPENERS];

/** Languages that write "3rd" as "3.". */
const DOTTED_ORDINALS = wordSet('bs cs da de et fi hr hu is lv nb nn no pl sk sl sr tr');

const FULL_STOPS = /^[.!?…。！？｡।॥؟۔።։]$/;
const UNSPACED_STOPS = /^[。！？｡]$/;
const CLOSING_MARKS = /^["'”’“»«)\]）」』】》]$/;

export function hasDottedOrdinals(language?: string): boolean {
  return language !== undefined && DOTTED_ORDINALS.has(languageCode(language));
}

export function endClue(tokens: string[], dottedOrdinals: boolean): number {
  let last = tokens.length - 1;
  while (last > 0 && CLOSING_MARKS.test(tokens[last])) last--;
  const mark = tokens[last] ?? '';
  if (mark.length > 1) return mark.endsWith('.') && !LEADING.has(mark) ? MAY_STOP : GOES_ON;
  if (!FULL_STOPS.test(mark)) return GOES_ON;
  if (mark !== '.' || last === 0) return STOPS;
  const word = tokens[last - 1];
  if (LEADING.has(word)) return GOES_ON;
  const isShortened = ABBREVIATIONS.has(word) || /^[\p{Lu}\p{Ll}]$/u.test(word);
  return isShortened || (dottedOrdinals && /^(\d{1,3}|[IVX]+)$/.test(word)) ? MAY_STOP : STOPS;
}

export function startClue(tokens: string[]): number {
  if (tokens.every((token) => /^[.!?”’»)\]]$/.test(token))) return CLOSER;
  const word = tokens.find((token) => /^[\p{L}\p{N}]/u.test(token)) ?? '';
  if (/^\p{Ll}+(?!\p{L})/u.test(word)) return LOWER_CASE;
  return OPENERS.has(word) && tokens[1] !== '.' ? OPENER : OTHER_START;
}

/** The places within a chunk where a sentence starts, which happens in scripts without spaces. */
export function innerSentenceStarts(tokens: string[]): number[] {
  const starts = [];
  let stopped = false;
  for (let at = 0; at < tokens.length; at++) {
    if (UNSPACED_STOPS.test(tokens[at])) stopped = true;
    else if (stopped && (tokens[at] === '“' || !CLOSING_MARKS.test(tokens[at]))) {
      starts.push(at);
      stopped = false;
    }
  }
  return starts;
}

/** In text typed without capitals, a lower-case word after a full stop starts a sentence too. */
export function startsSentence(endBefore: number, start: number, sentenceStart: number): boolean {
  if (endBefore === MAY_STOP) return start === OPENER;
  return endBefore === STOPS && start !== CLOSER && (start !== LOWER_CASE || sentenceStart === LOWER_CASE);
}
