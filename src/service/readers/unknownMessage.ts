import type { UnknownReason, UnknownWord } from '../../text/lookup/explainUnknown.js';

const MESSAGES: Record<UnknownReason, (times: string) => string> = {
  NEVER_SEEN: () => 'Never seen in the text.',
  TOO_RARE: (times) => `Too rare: seen ${times}, which is below the minimum count.`,
  TOO_FREQUENT: (times) => `Too frequent: seen ${times}, which is above the maximum count.`,
  STOP_WORD: () => 'Left out as a stop word.',
  PUNCTUATION: () => 'Punctuation is not counted as a word.',
  ONLY_IN_REPEATS: () => 'Seen only in text that was dropped as a repeat.',
  NOT_A_PHRASE: () => 'Not one of the phrases found; a term list can add it.',
  OTHER_PART_OF_SPEECH: () => 'Not known with that part of speech.',
};

export function unknownMessage({ reason, count }: UnknownWord): string {
  return MESSAGES[reason](count === 1 ? 'once' : `${count} times`);
}

/** The whole answer to an unknown word, as a line of text. */
export function unknownLine(query: string, unknown: UnknownWord): string {
  const suggestions = unknown.suggestions.join(', ');
  return `${query}: ${unknownMessage(unknown)}${suggestions && ` Did you mean: ${suggestions}?`}`;
}
