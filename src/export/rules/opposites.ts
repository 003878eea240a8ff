import { wordNet } from '../../support/WordNet.js';
import { foldCase } from '../../text/words/normalise.js';
import { wordSet } from '../../support/wordSet.js';

/** Beginnings that reverse a word, in English and in other languages with Latin or Germanic roots. */
const NEGATION = /^(?:un|in|im|il|ir|non|dis|de|des|mis|anti|counter|ab|an|a|not|no)[- ]?$/;
/** Beginnings that set two words with the same stem against each other. */
const CONTRASTS = wordSet(`hyper/hypo pre/post in/ex im/ex in/de en/de in/out up/down over/under micro/macro intra/inter
  intra/extra sub/super homo/hetero endo/exo max/min high/low uni/bi mono/poly pro/anti on/off as/des ac/de`);
const MIN_STEM = 3;

/** Whether the spelling alone sets two terms against each other: `legal` and `illegal`, `import` and `export`. */
export function areSpelledAsOpposites(a: string, b: string): boolean {
  if (a.replace(/ful$/, 'less') === b || b.replace(/ful$/, 'less') === a) return true;
  for (let stem = 1; stem <= Math.min(a.length, b.length) && a.at(-stem) === b.at(-stem); stem++) {
    const [first, second] = [a.slice(0, -stem), b.slice(0, -stem)];
    const isReversed =
      first && second
        ? CONTRASTS.has(`${first}/${second}`) || CONTRASTS.has(`${second}/${first}`)
        : NEGATION.test(first + second);
    if (stem >= MIN_STEM && isReversed) return true;
  }
  return false;
}

/** The language's weekdays and months, which are siblings however seldom a text lists them. */
export function calendarNames(language: string): Set<string> {
  const dates = Array.from({ length: 366 }, (_, day) => new Date(2000, 0, day + 1));
  const formats = [{ weekday: 'long' }, { month: 'long' }] as const;
  const writers = formats.map((format) => new Intl.DateTimeFormat(language || 'en', format));
  return new Set(writers.flatMap((writer) => dates.map((date) => foldCase(writer.format(date), language))));
}

/** Whether WordNet has two words, given by their forms, as opposites, or as two kinds of one thing and no more. */
export function areOpposedInWordNet(a: string[], b: string[]): boolean {
  const net = wordNet();
  const [first, second] = [a, b].map((forms) => {
    const senses = forms.flatMap((form) => net.sensesOf(form));
    return {
      senses,
      antonyms: forms.flatMap((form) => net.antonyms(form)),
      synonyms: senses.flatMap((sense) => net.synsets[sense].words),
      parents: senses.flatMap((sense) => net.synsets[sense].parents),
    };
  });
  if (overlap(first.antonyms, b)) return true;
  if (overlap(first.senses, second.senses)) return false;
  if (overlap(first.antonyms, second.synonyms) || overlap(second.antonyms, first.synonyms)) return true;
  const isKindOfOther = overlap(first.parents, second.senses) || overlap(second.parents, first.senses);
  return overlap(first.parents, second.parents) && !isKindOfOther;
}

function overlap<T>(some: T[], others: T[]): boolean {
  return some.some((item) => others.includes(item));
}
