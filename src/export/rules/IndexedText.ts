import { FIRST_TYPE, type Segment } from '../../model/corpus.js';
import { groupByKey, type Groups } from '../../support/groupByKey.js';
import { Forms } from '../../text/words/forms/Forms.js';
import type { Terms } from '../Terms.js';

/** How a token was written. A capital at the start of a sentence counts as lower case. */
const [LOWER_CASE, CAPITALISED] = [0, 1];
export const CAPITALS = 2;
const BREAK = -1;
/** With more capitals than this, as in German or in product titles, they do not mark names. */
const MAX_NAME_SHARE = 0.2;

/** The places where a term stands: the position of its first token, and the one after its last. */
export interface Places {
  starts: Uint32Array;
  ends: Uint32Array;
}

export const NOWHERE: Places = { starts: new Uint32Array(), ends: new Uint32Array() };

/** A corpus as folded tokens with its punctuation, in which any term can be found at once. */
export class IndexedText {
  readonly forms = new Forms();
  /** Ids in `forms`. Sentence ends and dropped tokens are negative. */
  readonly tokens: Int32Array;
  readonly cases: Uint8Array;
  readonly capitalsMarkNames: boolean;
  private readonly positions: Groups;

  constructor(
    segments: Segment[],
    private readonly terms: Terms,
  ) {
    const length = segments.reduce((sum, { tokens }) => sum + tokens.length, 1);
    this.tokens = new Int32Array(length).fill(BREAK);
    this.cases = new Uint8Array(length);
    let at = 1;
    let withCapitals = 0;
    for (const { forms, tokens } of segments) {
      const ids = Int32Array.from(forms, (form, type) =>
        type < FIRST_TYPE ? BREAK : this.forms.add(terms.fold(form)),
      );
      const cases = Uint8Array.from(forms, caseOf);
      for (let i = 0; i < tokens.length; i++, at++) {
        this.tokens[at] = ids[tokens[i]];
        if (cases[tokens[i]] === CAPITALS || this.tokens[at - 1] !== BREAK) this.cases[at] = cases[tokens[i]];
        if (this.cases[at] !== LOWER_CASE) withCapitals++;
      }
    }
    this.positions = groupByKey(this.tokens, this.forms.size);
    this.capitalsMarkNames = withCapitals > 0 && withCapitals < MAX_NAME_SHARE * length;
  }

  /** Empty at a break. */
  formAt(position: number): string {
    return this.forms.texts[this.tokens[position]] ?? '';
  }

  countOf(token: string): number {
    const id = this.forms.idOf(token);
    return id < 0 ? 0 : this.positions.starts[id + 1] - this.positions.starts[id];
  }

  /** The tokens just before and just after each of the places. */
  around({ starts, ends }: Places): [before: Int32Array, after: Int32Array] {
    const { tokens } = this;
    const [before, after] = [new Int32Array(starts.length), new Int32Array(starts.length)];
    for (let i = 0; i < starts.length; i++) {
      before[i] = tokens[starts[i] - 1];
      after[i] = tokens[ends[i]];
    }
    return [before, after];
  }

  /** Where any of the terms stands, in text order. */
  find(...terms: string[]): Places {
    return terms.map((term) => this.findOne(term)).reduce(merged);
  }

  /** The share of the places that are written in this case. */
  caseShare({ starts }: Places, letterCase: number): number {
    let matches = 0;
    for (let i = 0; i < starts.length; i++) matches += +(this.cases[starts[i]] === letterCase);
    return matches / (starts.length || 1);
  }

  /** The share of the places that are written as a name. */
  nameShare(places: Places): number {
    return this.capitalsMarkNames && places.starts.length > 0 ? 1 - this.caseShare(places, LOWER_CASE) : 0;
  }

  private findOne(term: string): Places {
    const { tokens, forms, positions } = this;
    const whole = forms.idOf(term);
    const ids = whole >= 0 ? [whole] : this.terms.tokens(term).map((token) => forms.idOf(token));
    if (ids.length === 0 || ids.includes(-1)) return NOWHERE;
    const counts = ids.map((id) => this.countOf(forms.texts[id]));
    const rarest = counts.indexOf(Math.min(...counts));
    const anchors = positions.members.subarray(positions.starts[ids[rarest]], positions.starts[ids[rarest] + 1]);
    const starts = ids.reduce(
      (kept, id, i) => (i === rarest ? kept : followedBy(kept, tokens, i, id)),
      shifted(anchors, -rarest),
    );
    return { starts, ends: shifted(starts, ids.length) };
  }
}

function shifted(positions: Uint32Array, by: number): Uint32Array {
  const result = new Uint32Array(positions.length);
  for (let i = 0; i < positions.length; i++) result[i] = positions[i] + by;
  return result;
}

/** Keeps, in place, the starts that have this token so far after them. With no branch, its cache misses overlap. */
function followedBy(starts: Uint32Array, tokens: Int32Array, distance: number, id: number): Uint32Array {
  let kept = 0;
  for (let i = 0; i < starts.length; i++) {
    const isMatch = tokens[starts[i] + distance] === id;
    starts[kept] = starts[i];
    kept += +isMatch;
  }
  return starts.subarray(0, kept);
}

function merged(a: Places, b: Places): Places {
  const [starts, ends] = [0, 1].map(() => new Uint32Array(a.starts.length + b.starts.length));
  for (let i = 0, j = 0; i + j < starts.length;) {
    const isFromA = j === b.starts.length || a.starts[i] < b.starts[j];
    starts[i + j] = isFromA ? a.starts[i] : b.starts[j];
    ends[i + j] = isFromA ? a.ends[i] : b.ends[j];
    if (isFromA) i++;
    else j++;
  }
  return { starts, ends };
}

/** At most so many of the places, evenly spread. */
export function someOf(places: Places, most: number): Places {
  const step = places.starts.length / most;
  if (step <= 1) return places;
  const pick = (all: Uint32Array): Uint32Array => new Uint32Array(most).map((_, i) => all[Math.floor(i * step)]);
  return { starts: pick(places.starts), ends: pick(places.ends) };
}

function caseOf(form: string): number {
  if (!/\p{Lu}/u.test(form)) return LOWER_CASE;
  const capitals = form.match(/\p{Lu}/gu)!.length;
  return capitals > 1 && capitals >= (form.match(/\p{Ll}/gu)?.length ?? 0) ? CAPITALS : CAPITALISED;
}
