import type { TermPair } from '../model/rules.js';
import type { Vocabulary } from '../model/vocabulary.js';
import { groupByKey, type Groups } from '../support/groupByKey.js';
import { tokenize } from '../text/tokenize.js';
import { foldCase, withoutClitics } from '../text/words/normalise.js';
import { formAt, type Spelling } from '../text/lookup/spelling.js';
import { WordFinder } from '../text/lookup/WordFinder.js';

/** A form is worth a place in a rule from this share of its word's occurrences. */
const MIN_FORM_SHARE = 0.03;

/** Text as rules hold it: folded as the corpus was, but with its numbers, and whether or not it is a word of the graph. */
export class Terms {
  readonly language: string;
  private readonly isExact: boolean;
  private readonly finder: WordFinder;
  private formsByWord?: Groups;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly spelling: Spelling,
  ) {
    this.language = spelling.normalisation.language;
    this.isExact = spelling.normalisation.style === 'exact';
    this.finder = new WordFinder(vocabulary, spelling);
  }

  fold(text: string): string {
    return this.isExact ? text : foldCase(text, this.language);
  }

  tokens(text: string): string[] {
    return (this.isExact ? (text.match(/\S+/g) ?? []) : tokenize(text)).map((token) => this.fold(token));
  }

  /** The commonest word that has exactly this form. */
  wordOf(term: string): number | undefined {
    return this.finder.withForm(term).sort((a, b) => a - b)[0];
  }

  /** The same for all forms of a word, whichever of them names it in one run or another. */
  nameOf(text: string): string {
    const term = this.fold(text);
    const word = this.wordOf(term);
    return word === undefined ? term : this.fold(this.vocabulary.texts[word]);
  }

  /** The same for two terms in either order, and in any of their forms. */
  keyOf({ from, to }: TermPair): string {
    const names = [this.nameOf(from), this.nameOf(to)];
    return (names[0] === names[1] ? [this.fold(from), this.fold(to)] : names).sort().join('\n');
  }

  /** The term, and the other usual forms of its word. */
  formsOf(term: string, word = this.wordOf(term)): string[] {
    if (word === undefined) return [term];
    const { spelling, vocabulary, language } = this;
    const { starts, members } = (this.formsByWord ??= groupByKey(spelling.words, vocabulary.texts.length));
    const forms = [...members.subarray(starts[word], starts[word + 1])]
      .filter((entry) => spelling.counts[entry] >= MIN_FORM_SHARE * vocabulary.counts[word])
      .map((entry) => this.fold(formAt(spelling, entry)))
      .filter((form) => withoutClitics(form, language) === form);
    return [...new Set([term, ...forms])];
  }
}
