import { bandOf } from '../../evaluation/scores.js';
import type { GraphWords } from '../../evaluation/Test.js';
import type { ChosenWords } from '../../text/words/chooseWords.js';
import { isEnglish } from '../../text/languages/english/isEnglish.js';
import type { WordFinder } from '../../text/lookup/WordFinder.js';
import { choosePartOfSpeech } from '../query/choosePartOfSpeech.js';
import type { SpaceReader } from '../readers/SpaceReader.js';

/** Finds the words of gold data as it would find those that a user types. */
export function graphWords(finder: WordFinder, leftOut: ChosenWords['leftOut']): GraphWords {
  const { vocabulary, spelling } = finder;
  const commonLeftOut = new Map<string, number>();
  leftOut.counts.forEach((count, i) => bandOf(count) !== 'rare' && commonLeftOut.set(leftOut.texts[i], count));
  return {
    vocabulary,
    find: (text) => finder.find(text),
    choose: (words) =>
      choosePartOfSpeech(
        vocabulary,
        words.map(({ text, pos }) => finder.find(text, pos)),
      ),
    countOfUnknown: (text) => commonLeftOut.get(text.toLowerCase()) ?? 0,
    isEnglish: () => isEnglish(vocabulary, spelling.normalisation.language),
  };
}

export async function storedWords(space: SpaceReader): Promise<GraphWords> {
  return graphWords(space.finder, await space.leftOut());
}
