import { createRequire } from 'node:module';
import { FIRST_TYPE, type Segment } from '../../model/corpus.js';
import type { TypeCounts } from '../words/forms/countTypes.js';
import { ENGLISH_FUNCTION_WORDS } from './english/functionWords.js';
import { foldCase } from '../words/normalise.js';
import { wordSet } from '../../support/wordSet.js';

const load = createRequire(import.meta.url);

/** For each language, the name of its list in `stopword` and of its Snowball stemmer, where it has one. */
const RESOURCES = new Map(
  `af:afr ar:ara:arabic bg:bul bn:ben br:bre ca:cat:catalan cs:ces:czech da:dan:danish de:deu:german el:ell eo:epo
  es:spa:spanish et:est eu:eus:basque fa:fas fi:fin:finnish fil:tgl fr:fra:french ga:gle:irish gl:glg gu:guj ha:hau
  he:heb hi:hin hr:hrv hu:hun:hungarian hy:hye:armenian id:ind it:ita:italian ja:jpn ko:kor ku:kur la:lat lt:lit
  lv:lav mr:mar ms:msa my:mya nb:nob:norwegian nl:nld:dutch nn:nob:norwegian no:nob:norwegian pa:panGu pl:pol
  pt:por:portuguese ro:ron:romanian ru:rus:russian sk:slk sl:slv:slovene so:som st:sot sv:swe:swedish sw:swa
  ta::tamil th:tha tr:tur:turkish uk:ukr ur:urd vi:vie yo:yor zh:zho zu:zul`
    .split(/\s+/)
    .map((entry) => entry.split(':'))
    .map(([code, stopWords, stemmer]) => [code, { stopWords, stemmer }]),
);

/** Common in any English and in no other language, unlike `a`, `in`, `is`, `of` and `to`. */
const PLAINLY_ENGLISH = wordSet(`the and that with this from have are you your what which not it its been were they
  their his she would how can there when does`);
const LEAST_ENGLISH_SHARE = 0.04;

export function looksEnglish(segments: Segment[], typeCounts: TypeCounts[]): boolean {
  let words = 0;
  let english = 0;
  segments.forEach(({ forms }, index) => {
    const counts = typeCounts[index].all;
    for (let type = FIRST_TYPE; type < forms.length; type++) {
      if (/\p{L}/u.test(forms[type])) words += counts[type];
      if (forms[type].length <= 5 && PLAINLY_ENGLISH.has(forms[type].toLowerCase())) english += counts[type];
    }
  });
  return english >= LEAST_ENGLISH_SHARE * words;
}

/** The language's stop words, folded, if there is a list. */
export function functionWordsOf(language: string): Set<string> | undefined {
  if (language === 'en') return ENGLISH_FUNCTION_WORDS;
  const name = RESOURCES.get(language)?.stopWords;
  if (!name) return undefined;
  const lists = load('stopword') as Record<string, string[]>;
  return new Set(lists[name].map((word) => foldCase(word, language)));
}

export function stemmerOf(language: string): ((form: string) => string) | undefined {
  const name = RESOURCES.get(language)?.stemmer;
  if (!name) return undefined;
  const snowball = load('snowball-stemmers') as { newStemmer(name: string): { stem(word: string): string } };
  const stemmer = snowball.newStemmer(name);
  return (form) => stemmer.stem(form);
}

/** Gives words of one family, such as `general` and `generation`, the same stem. That is too coarse for grouping forms. */
export function familyStemmerOf(language: string): (form: string) => string {
  const stem = language === 'en' ? (load('porter2') as { stem: (word: string) => string }).stem : stemmerOf(language);
  return (form) => stem?.(form.toLowerCase()) ?? form;
}
