import type { Vocabulary } from '../../model/vocabulary.js';
import { foldCase, joinWords, normalise, tidy, withoutClitics } from '../words/normalise.js';
import { parsePartOfSpeech } from '../words/partOfSpeech.js';
import { firstFormFrom, formAt, type Spelling } from './spelling.js';

/** No word or term is longer, so longer text is not worth normalising. */
const MAX_QUERY_LENGTH = 10_000;

/** Finds words from typed text. It builds no index, so making one is free. */
export class WordFinder {
  constructor(
    readonly vocabulary: Vocabulary,
    readonly spelling: Spelling,
  ) {}

  /**
   * The words that `text` can be, commonest first; a word spelled as typed comes before one that only has that form
   * (the noun `building` before the verb `build`). Untagged words match any part of speech.
   */
  find(text: string, pos?: string | null): number[] {
    const { texts, tags } = this.vocabulary;
    const tag = pos ? parsePartOfSpeech(pos) : '';
    for (const form of this.readings(text)) {
      const ids = this.withForm(form).filter((id) => !tag || !tags[id] || tags[id] === tag);
      if (ids.length > 0) return this.byCount(ids).sort((a, b) => +(texts[b] === form) - +(texts[a] === form));
    }
    return [];
  }

  /** The words whose text starts with `prefix`, commonest first. */
  withPrefix(prefix: string): number[] {
    if (prefix.length > MAX_QUERY_LENGTH) return [];
    const { style, language } = this.spelling.normalisation;
    const { texts } = this.vocabulary;
    const typed = prefix.trimStart();
    const folded = style === 'exact' ? typed.toLowerCase() : foldCase(typed, language).replace(/\s+/g, ' ');
    const starts = new Set(style === 'folded' ? [folded] : [typed, folded]);
    const ids = [...starts].flatMap((start) =>
      this.wordsFrom(start, (form) => form.startsWith(start)).filter((id) => texts[id].startsWith(start)),
    );
    return this.byCount([...new Set(ids)]);
  }

  /** The ways in which the text writes a word, commonest first. */
  formsOf(id: number): { text: string; count: number }[] {
    const { words, counts } = this.spelling;
    const forms = [];
    for (let i = words.indexOf(id); i >= 0; i = words.indexOf(id, i + 1)) {
      if (counts[i] > 0) forms.push({ text: formAt(this.spelling, i), count: counts[i] });
    }
    return forms.sort((a, b) => b.count - a.count);
  }

  /** The forms that typed text may stand for, the most literal first. */
  *readings(text: string): Generator<string> {
    if (text.length > MAX_QUERY_LENGTH) return;
    const { normalisation } = this.spelling;
    const { style, language } = normalisation;
    if (style === 'exact') return yield* new Set([text, text.trim(), text.trim().toLowerCase()]);
    const parts = text.trim().split(/\s+/);
    if (style === 'thesis') yield withoutClitics(tidy(joinWords(parts)), language);
    const forms = parts.map((part) => normalise(part, normalisation));
    // A term keeps its numbers.
    yield foldCase(joinWords(parts), language);
    yield joinWords(forms);
    const bare = forms.map((form) => withoutClitics(form, language));
    yield joinWords(bare);
    if (style === 'thesis') {
      yield joinWords(bare.map((form) => form.replace(/^./u, (first) => first.toUpperCase())));
      yield joinWords(bare).toUpperCase();
    }
    if (parts.length > 1) yield joinWords(bare.map((form) => this.vocabulary.texts[this.withForm(form)[0]] ?? form));
    // Gold files join words with underscores, and `Mr.` is two tokens.
    const plainer = text.replaceAll('_', ' ').replace(/(?<=\p{L})[.,;:!?]$/u, '');
    if (plainer !== text) yield* this.readings(plainer);
  }

  /** The words that have exactly this form. */
  withForm(text: string): number[] {
    return this.wordsFrom(text, (form) => form === text);
  }

  private wordsFrom(start: string, matches: (form: string) => boolean): number[] {
    const { spelling } = this;
    const ids: number[] = [];
    for (let i = firstFormFrom(spelling, start); i < spelling.words.length && matches(formAt(spelling, i)); i++) {
      ids.push(spelling.words[i]);
    }
    return ids;
  }

  private byCount(ids: number[]): number[] {
    const { counts } = this.vocabulary;
    return ids.sort((a, b) => counts[b] - counts[a] || a - b);
  }
}
