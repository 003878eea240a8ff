import { DROPPED, FIRST_TYPE, type Segment } from '../../model/corpus.js';
import type { GrammarRelation } from '../../model/grammar.js';
import { sharedArray } from '../../support/shared.js';

/** Takes a relation, with the places of its two words in their sentence. */
export type AddRelation = (relation: GrammarRelation, head: number, dependent: number) => void;

/** A token's role is its tag, refined by its spelling. Each is one character, so that a sentence's roles are a string. */
export const ROLE = {
  noun: 'n',
  name: 'N',
  pronoun: 'p',
  relative: 'w',
  determiner: 'd',
  /** A determiner or a pronoun. */
  her: 'H',
  possessive: 's',
  number: '#',
  adjective: 'a',
  adverb: 'r',
  not: 'x',
  verb: 'v',
  ingVerb: 'g',
  /** The past tense or the past participle. */
  edVerb: 'e',
  be: 'b',
  have: 'h',
  modal: 'm',
  to: 't',
  preposition: 'i',
  of: 'f',
  by: 'y',
  particle: 'u',
  and: '&',
  subordinator: 'c',
  comma: ',',
  open: '<',
  close: '>',
  quote: '"',
  other: '_',
} as const;

const oneOf =
  (...roles: string[]) =>
  (role: string | undefined): boolean =>
    roles.includes(role!);
export const isNoun = oneOf(ROLE.noun, ROLE.name);
export const isNominal = oneOf(ROLE.noun, ROLE.name, ROLE.pronoun, ROLE.her);
export const isVerb = oneOf(ROLE.verb, ROLE.ingVerb, ROLE.edVerb);
export const isPreposition = oneOf(ROLE.preposition, ROLE.of, ROLE.by, ROLE.particle);

const BY_TAG = new Map<string, string>(
  Object.entries({
    NOUN: ROLE.noun,
    PROPN: ROLE.name,
    PRON: ROLE.pronoun,
    DET: ROLE.determiner,
    NUM: ROLE.number,
    ADJ: ROLE.adjective,
    ADV: ROLE.adverb,
    AUX: ROLE.modal,
    ADP: ROLE.preposition,
    CCONJ: ROLE.and,
    SCONJ: ROLE.subordinator,
  }),
);

/** Keyed by a tag and a form or a lemma. */
const BY_WORD = new Map(
  [
    // The relative pronouns of English, German, Dutch, French, Spanish, Italian, Hungarian, Russian and Swedish.
    [ROLE.relative, 'PRON', 'that which who whom der welcher die dat qui que che aki ami amely который som'],
    [ROLE.relative, 'DET', 'which'],
    [ROLE.determiner, 'PRON', 'my your his its our their whose'],
    [ROLE.her, 'PRON', 'her'],
    [ROLE.other, 'PRON', 'there'],
    [ROLE.possessive, 'PART', "'s ’s ' ’"],
    [ROLE.not, 'PART', "not n't"],
    [ROLE.to, 'PART', 'to'],
    [ROLE.be, 'AUX', 'be get'],
    [ROLE.have, 'AUX', 'have'],
    [ROLE.of, 'ADP', 'of'],
    [ROLE.by, 'ADP', 'by'],
    [ROLE.particle, 'ADP', 'up out off down'],
    [ROLE.subordinator, 'ADV', 'when where why how'],
    [ROLE.comma, 'PUNCT', ','],
    [ROLE.open, 'PUNCT', '( ['],
    [ROLE.close, 'PUNCT', ') ]'],
    [ROLE.quote, 'PUNCT', '" “ ” ‘'],
  ].flatMap(([role, tag, words]) => words.split(' ').map((word) => [`${tag} ${word}`, role])),
);

/** The character code of each type's role. A dropped token, such as an address, behaves as a name. */
export function rolesOfTypes({ forms, lemmas, tags }: Segment, isEnglish: boolean): Uint8Array {
  const roles = sharedArray(Uint8Array, forms.length);
  roles[DROPPED] = ROLE.name.charCodeAt(0);
  for (let type = FIRST_TYPE; type < forms.length; type++) {
    const [form, lemma, tag] = [forms[type].toLowerCase(), lemmas![type].toLowerCase(), tags![type]];
    roles[type] = (
      tag !== 'VERB' ? roleOf(form, lemma, tag) : isEnglish ? verbRole(form, lemma) : ROLE.verb
    ).charCodeAt(0);
  }
  return roles;
}

function roleOf(form: string, lemma: string, tag: string): string {
  return BY_WORD.get(`${tag} ${form}`) ?? BY_WORD.get(`${tag} ${lemma}`) ?? BY_TAG.get(tag) ?? ROLE.other;
}

function verbRole(form: string, lemma: string): string {
  if (form !== lemma && form.endsWith('ing')) return ROLE.ingVerb;
  return (form === lemma || form.endsWith('s')) && !/[^e]ed$/.test(form) ? ROLE.verb : ROLE.edVerb;
}
