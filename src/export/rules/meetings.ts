import type { IndexedText, Places } from './IndexedText.js';

/** Up to this many tokens between two words still make a list or a contrast: "X, and Y", "X but not Y". */
const NEAR_GAP = 2;
const SENTENCE_GAP = 15;
/** What stands between two names of one thing. */
const ALIAS =
  /^[,(]? ?(?:(?:also|sometimes|often|commonly) )?(?:called|known as|referred to as|aka|i\.e\.)(?: an?| the)?$/;
const ALIAS_GAP = 6;

/** How often two words meet in a sentence. Opposites and siblings often do; of two synonyms a writer takes one. */
export interface Meetings {
  /** Side by side, as in a list or a contrast. */
  near: number;
  /** Further apart. */
  far: number;
  /** One explains the other: "X (Y)" or "X, also called Y". */
  aliased: number;
}

export function countMeetings(text: IndexedText, a: Places, b: Places): Meetings {
  const meetings = { near: 0, far: 0, aliased: 0 };
  const countFollowing = (first: Places, second: Places): void => {
    let next = 0;
    for (let i = 0; i < first.ends.length; i++) {
      const end = first.ends[i];
      while (next < second.starts.length && second.starts[next] < end) next++;
      if (next === second.starts.length) return;
      const kind = meetingBetween(text, end, second.starts[next], second.ends[next]);
      if (kind) meetings[kind]++;
    }
  };
  countFollowing(a, b);
  countFollowing(b, a);
  return meetings;
}

function meetingBetween(text: IndexedText, from: number, to: number, end: number): keyof Meetings | undefined {
  if (to - from > SENTENCE_GAP) return undefined;
  const between = Array.from({ length: to - from }, (_, i) => text.formAt(from + i));
  if (between.includes('')) return undefined;
  const joined = between.length <= ALIAS_GAP ? between.join(' ') : '';
  if (ALIAS.test(joined) || (/^\((?: or)?$/.test(joined) && text.formAt(end) === ')')) return 'aliased';
  return between.length <= NEAR_GAP ? 'near' : 'far';
}
