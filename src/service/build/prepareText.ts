import type { Segment } from '../../model/corpus.js';
import { TARGET_TAGS } from '../../model/vocabulary.js';
import { LexigraphError } from '../../support/errors.js';
import type { Work } from '../../support/work.js';
import { keepOneOrder } from '../../text/segments/keepOneOrder.js';
import { tagSegments } from '../../text/tagging/tagSegments.js';
import { countTypes } from '../../text/words/forms/countTypes.js';
import { languageCode } from '../../text/languages/languageCode.js';
import { looksEnglish } from '../../text/languages/languages.js';
import { wordTag } from '../../text/words/partOfSpeech.js';
import type { Plan } from './plan.js';

const WITHOUT_TAGS = 'build without --tag, --contexts grammar and --preset dobo';

/** The corpus as this plan counts it: tagged or not, and with n-grams of one order. What is stored never changes. */
export async function prepareText(
  corpus: Segment[],
  plan: Plan,
  work: Work,
): Promise<{ segments: Segment[]; notes: string[] }> {
  if (plan.tag) {
    checkTaggable(corpus, plan.words.language);
    return { segments: await tagSegments(corpus, work), notes: [] };
  }
  const untagged = (segment: Segment): Segment => (segment.kind === 'tagged' ? { ...segment, kind: 'raw' } : segment);
  const lacksTags = plan.tag === undefined && hasOnlyOtherTags(corpus);
  const { segments, orders } = keepOneOrder(plan.tag === false || lacksTags ? corpus.map(untagged) : corpus);
  const notes = orders.length > 0 ? ngramNotes(orders, plan.kinds.distances) : [];
  if (lacksTags) notes.push('No word is tagged NOUN, VERB, ADJ or ADV, so lemmas and tags were not used.');
  return { segments, notes };
}

/** A CoNLL-U file may leave its tags blank, or use another set. With those tags no word would get neighbours. */
function hasOnlyOtherTags(corpus: Segment[]): boolean {
  return corpus.every(({ tags }) => tags?.every((tag) => !TARGET_TAGS.includes(wordTag(tag))));
}

function checkTaggable(corpus: Segment[], language?: string): void {
  const refuse = (cause: string, remedy: string): never => {
    throw new LexigraphError('BAD_INPUT', `${cause}; ${remedy}, or ${WITHOUT_TAGS}.`);
  };
  if (corpus.some(({ kind }) => kind === 'tokens')) {
    refuse('Text read with --format tokens is never changed, so it cannot be tagged', 'read it with --format text');
  }
  if (corpus.some(({ kind }) => kind === 'ngrams'))
    refuse('N-grams are not sentences, so they cannot be tagged', 'give running text');
  const raw = corpus.filter(({ kind }) => kind === 'raw');
  if (raw.length === 0 || (language ? languageCode(language) === 'en' : looksEnglish(raw, raw.map(countTypes)))) return;
  const problem = language ? `is in "${language}"` : 'does not look English (give --language en if it is)';
  refuse(
    `The built-in tagger knows only English, and the text ${problem}`,
    'turn it into CoNLL-U with UDPipe or Stanza',
  );
}

function ngramNotes([order, ...others]: number[], distances: number): string[] {
  if (order === 1) {
    throw new LexigraphError(
      'BAD_INPUT',
      'The n-grams are single words, which have no contexts; give 2-grams or longer ones.',
    );
  }
  return [
    ...(others.length > 0
      ? [`Used only the ${order}-grams, as the n-grams of other lengths count the same text again.`]
      : []),
    ...(order <= distances ? [`In ${order}-grams the window reaches only ${order - 1} to each side.`] : []),
  ];
}
