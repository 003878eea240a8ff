import { ENGLISH_FUNCTION_WORDS } from '../languages/english/functionWords.js';
import { normalise, NUMBER } from '../words/normalise.js';

/** What the tagger reads in place of a token. */
export interface StandIn {
  text: string;
  /** Set where the spelling decides the tag. */
  tag?: string;
}

const A_NAME: StandIn = { text: 'Smith' };
const A_NOUN: StandIn = { text: 'thing', tag: 'NOUN' };
const AN_ADJECTIVE: StandIn = { text: 'large', tag: 'ADJ' };

const KNOWN_TO_TAGGER = /^(?:[A-Za-z]+|n't|'(?:s|re|ve|ll|d|m)|[.,;:!?()"'/&$%-])$/;
const VERB_PREFIX = /^(?:co|re|de|pre|mis|over|under|out|cross)-[a-z]+$/;

/**
 * The tagger has a tokenizer of its own, which would cut up `c++` and `covid-19`, and whose cuts depend on what it has
 * read before. So it is shown only plain words and marks, and any other token as a plain one that behaves alike.
 */
export function standIn(form: string): StandIn {
  if (KNOWN_TO_TAGGER.test(form)) return { text: form };
  // A dropped token is mostly an address.
  if (form === '') return A_NAME;
  if (!/[\p{L}\p{N}]/u.test(form)) return mark(form);
  if (normalise(form, { style: 'folded', language: 'en' }) === NUMBER) return { text: '10', tag: 'NUM' };
  if (/^(?:n't|'[a-z]+)$/i.test(form) && KNOWN_TO_TAGGER.test(form.toLowerCase())) return { text: form.toLowerCase() };
  if (/^(?:\p{Ll}\.){2,}$/u.test(form)) return { text: ',', tag: 'X' };
  const bare = form.normalize('NFD').replace(/\p{M}/gu, '');
  if (KNOWN_TO_TAGGER.test(bare)) return { text: bare };
  const last = /-([a-z]+)$/.exec(bare)?.[1];
  if (last) return compound(bare, last);
  return /^\p{Ll}/u.test(form) ? A_NOUN : A_NAME;
}

function mark(form: string): StandIn {
  if (/[\p{Pi}\p{Pf}`]/u.test(form)) return { text: '"' };
  if (/\p{Ps}/u.test(form)) return { text: '(' };
  if (/\p{Pe}/u.test(form)) return { text: ')' };
  if (/\p{Sc}/u.test(form)) return { text: '$' };
  return { text: '-', tag: /\p{P}/u.test(form) ? 'PUNCT' : 'SYM' };
}

/** A hyphenated word mostly behaves as its last part, but `sign-in` is a noun and `well-known` an adjective. */
function compound(form: string, last: string): StandIn {
  if (VERB_PREFIX.test(form)) return { text: last };
  if (last.length < 3 || ENGLISH_FUNCTION_WORDS.has(last)) return A_NOUN;
  return /(?:..[^e]ed|...ing|wn|born|made|built|held|term|time|like)$/.test(last) ? AN_ADJECTIVE : { text: last };
}
