/** A set written as words with white space between. */
export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));
