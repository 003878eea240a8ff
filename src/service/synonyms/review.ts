import type { Decision } from '../../model/rules.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { decisionSettings, type DecisionInput } from '../../settings/synonyms.js';
import { LexigraphError } from '../../support/errors.js';
import type { Input } from '../../text/files/openInputs.js';
import { updateDecisions } from './decisions.js';
import type { Synonyms } from './Synonyms.js';

export interface Review {
  accepted: number;
  rejected: number;
  cleared: number;
  /** All decisions that the network now holds. */
  total: number;
}

/** Stores all the decisions of some lists and sheets, or none. */
export async function review(synonyms: Synonyms, sources: (DecisionInput[] | Input)[]): Promise<Review> {
  const { terms } = synonyms.book;
  const byKey = new Map<string, Decision | null>();
  for (const source of sources) {
    const inputs = Array.isArray(source)
      ? source.map((input) => parseSettings(decisionSettings, input))
      : await (await import('../../export/formats/sheet.js')).readSheet(source);
    for (const input of inputs) {
      const key = terms.keyOf(input);
      byKey.set(key, merged(byKey.get(key), decisionOf(input, synonyms), synonyms));
    }
  }
  const made = [...byKey.values()].filter((decision) => decision !== null);
  let cleared = 0;
  const all = await updateDecisions(synonyms.reader.network, (stored) => {
    const changes = stored.map((decision) => byKey.get(terms.keyOf(decision)));
    cleared = changes.filter((change) => change === null).length;
    return [...stored.filter((_, i) => changes[i] === undefined), ...made];
  });
  const accepted = made.filter((decision) => decision.accepted).length;
  return { accepted, rejected: made.length - accepted, cleared, total: all.length };
}

/** Null clears an earlier decision. */
function decisionOf({ verdict, twoWay, ...typed }: DecisionInput, { book }: Synonyms): Decision | null {
  if (book.terms.fold(typed.from) === book.terms.fold(typed.to)) {
    throw new LexigraphError('BAD_INPUT', `"${typed.from}" and "${typed.to}" are the same term; name two terms.`);
  }
  if (verdict === 'clear') return null;
  const accepted = verdict === 'accept';
  const rule = book.find(typed);
  if (twoWay !== undefined || !rule || rule.twoWay) return { ...typed, twoWay: twoWay ?? true, accepted };
  return { from: rule.from, to: rule.to, twoWay: false, accepted };
}

/** One review may name a pair twice, as long as it does not contradict itself. */
function merged(earlier: Decision | null | undefined, later: Decision | null, { book }: Synonyms): Decision | null {
  if (!earlier || !later) return earlier ?? later;
  if (earlier.accepted !== later.accepted) {
    const cause = `The pair "${later.from}" and "${later.to}" is both accepted and rejected`;
    throw new LexigraphError('BAD_INPUT', `${cause}; keep one of the two decisions.`);
  }
  const isReversed = book.terms.nameOf(earlier.from) === book.terms.nameOf(later.to);
  return { ...earlier, twoWay: earlier.twoWay || later.twoWay || isReversed };
}
