import { someOf, type IndexedText, type Places } from './IndexedText.js';

const SAMPLE_PLACES = 5000;

/** The tokens that stand directly before and after a term. */
export class Surroundings {
  private readonly sides: Set<number>[];

  constructor(
    private readonly text: IndexedText,
    places: Places,
  ) {
    this.sides = text.around(someOf(places, SAMPLE_PLACES)).map((tokens) => new Set(tokens));
  }

  /** The share of the tokens around other places that are also seen on that side of this term. */
  fit(places: Places): number {
    const known = this.text.around(places).map((tokens, side) => tokens.filter((token) => this.sides[side].has(token)));
    return (known[0].length + known[1].length) / (2 * places.starts.length || 1);
  }
}
