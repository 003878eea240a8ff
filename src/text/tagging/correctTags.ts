import { wordSet } from '../../support/wordSet.js';
import { englishLexicon } from '../languages/english/lexicon.js';
import { usageAs } from './lemmas.js';

const HAVE_OR_DO = wordSet('have has had having do does did doing done');
const BEFORE_NOUN = wordSet('a an the my your his its our their every');
const BEFORE_VERB = wordSet("i we they he she will would can could should must might 'll n't");
const DEGREES = wordSet('more most less least');
const INDEFINITES = wordSet('everything anything something nothing');

/** Mends the tagger's regular mistakes, where they would change a word or a relation. `words` are in lower case. */
export function correctTags(words: string[], tags: string[]): void {
  for (let i = 1; i + 1 < words.length; i++) tags[i] = corrected(words, tags, i) ?? tags[i];
}

function corrected(words: string[], tags: string[], at: number): string | undefined {
  const word = words[at];
  const [before, after] = [tags[at - 1], tags[at + 1]];
  if (word === "'s") return before === 'PRON' || after === 'DET' || words[at - 1] === 'that' ? 'AUX' : 'PART';
  switch (tags[at]) {
    case 'AUX':
      return HAVE_OR_DO.has(word) && !isAuxiliary(words, tags, at) ? 'VERB' : undefined;
    case 'PART':
      return word === 'to' && (after === 'DET' || after === 'PROPN' || after === 'NUM' || isSeldomVerb(words[at + 1]))
        ? 'ADP'
        : undefined;
    case 'ADJ':
      return DEGREES.has(word) && after === 'ADJ' ? 'ADV' : undefined;
    case 'VERB': {
      if (INDEFINITES.has(word)) return 'PRON';
      if (isSeldomVerb(word) && !BEFORE_VERB.has(words[at - 1])) return 'NOUN';
      const isInflected = word.endsWith('ing') || word.endsWith('ed');
      const opensPhrase = BEFORE_NOUN.has(words[at - 1]) || (!isInflected && (before === 'ADJ' || before === 'ADP'));
      return opensPhrase && !(isInflected && after === 'NOUN') && usageAs(word, 'NOUN') > 0 ? 'NOUN' : undefined;
    }
    case 'NOUN': {
      const takesObject =
        (after === 'DET' || after === 'PRON') && words[at + 1] !== 'that' && words[at + 1] !== 'which';
      const mayBeVerb = before === 'PART' || before === 'CCONJ' || before === 'ADV' || word.endsWith('ing');
      const looksVerbal = BEFORE_VERB.has(words[at - 1]) || (takesObject && mayBeVerb);
      return looksVerbal && usageAs(word, 'VERB') > 0 ? 'VERB' : undefined;
    }
    case 'PROPN': {
      const { ADJ = 0, NOUN = 0 } = englishLexicon().get(word) ?? {};
      // As in "American cars" and "the Civil War".
      const describes =
        after === 'NOUN' || after === 'ADJ' ? ADJ > NOUN / 2 : after === 'PROPN' && ADJ > 5 * (NOUN + 1);
      return describes ? 'ADJ' : undefined;
    }
    default:
      return undefined;
  }
}

/** Such as `people` and `school`. */
function isSeldomVerb(word: string): boolean {
  const usage = englishLexicon().get(word);
  return usage !== undefined && usage.NOUN > 25 * Math.max(1, usage.VERB) && !/(?:ing|ed)$/.test(word);
}

/** The tagger takes every `have` and `do` for an auxiliary. */
function isAuxiliary(words: string[], tags: string[], at: number): boolean {
  if (words[at + 1] === 'not' || words[at + 1] === "n't") return true;
  let next = at + 1;
  while (next < at + 4 && (tags[next] === 'ADV' || tags[next] === 'PRON')) next++;
  return tags[next] === 'VERB' || tags[next] === 'AUX';
}
