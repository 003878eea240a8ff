import type { Proposal } from '../../model/rules.js';
import { compareCodePoints } from '../../support/codePoints.js';
import { wordSet } from '../../support/wordSet.js';
import { product, times, type Evidence } from './Evidence.js';
import { Surroundings } from './Surroundings.js';

const COMPOUND = /^\p{L}[\p{L}\p{M}]*([- ][\p{L}\p{M}\p{N}]+){0,2}$/u;
const MIN_LENGTH = 4;
const MAX_LENGTH = 40;
const MIN_PART_LENGTH = 2;
/** The function words that end English compounds such as `top up`. */
const PARTICLES = wordSet('up in out off on down over');
/** The two parts stand together at least this many times as often as chance would have it. */
const MIN_ATTRACTION = 8;

interface Variant {
  text: string;
  count: number;
}

/** Rules between the ways of writing one compound: `top up`, `top-up` and `topup`. */
export function* spacingVariants(evidence: Evidence): Generator<Proposal> {
  const groups = new Map<string, Variant[]>();
  for (const [text, count] of evidence.counts) {
    if (text.length > MAX_LENGTH || !COMPOUND.test(text)) continue;
    const closed = text.replace(/[- ]/g, '');
    if (closed.length >= MIN_LENGTH) groups.set(closed, [...(groups.get(closed) ?? []), { text, count }]);
  }
  for (const [closed, known] of groups) {
    const variants = known
      .filter(({ text }) => isCompound(text, evidence))
      .concat(spacedInText(closed, known, evidence))
      .sort((a, b) => compareCodePoints(a.text, b.text));
    for (const [i, a] of variants.entries()) {
      for (const b of variants.slice(i + 1)) yield ruleFor(a, b, variants, evidence);
    }
  }
}

/** The spellings with a space that the text has, though they are no phrase of the vocabulary. */
function spacedInText(closed: string, known: Variant[], evidence: Evidence): Variant[] {
  const { text, counts } = evidence;
  if (!text) return [];
  const spellings = new Set(
    known.filter((variant) => variant.text.includes('-')).map((variant) => variant.text.replaceAll('-', ' ')),
  );
  for (let cut = MIN_PART_LENGTH; cut <= closed.length - MIN_PART_LENGTH; cut++) {
    const parts = [closed.slice(0, cut), closed.slice(cut)];
    if (parts.every((part) => text.forms.idOf(part) >= 0)) spellings.add(parts.join(' '));
  }
  return [...spellings]
    .filter((spaced) => !counts.has(spaced) && isCompound(spaced, evidence))
    .flatMap((spaced) => {
      const count = text.find(spaced).starts.length;
      const shares = spaced.split(' ').map((part) => text.countOf(part) / text.tokens.length);
      const byChance = product(shares) * text.tokens.length;
      return count > 0 && count >= MIN_ATTRACTION * byChance ? [{ text: spaced, count }] : [];
    });
}

/** `may be` is not `maybe`, nor is `defend ing` a way to write `defending`. */
function isCompound(text: string, { terms, functionWords, english }: Evidence): boolean {
  const words = text.split(' ');
  const last = words.at(-1)!;
  if (functionWords.has(words[0]) || (functionWords.has(last) && !(english && PARTICLES.has(last)))) return false;
  const isWord = (part: string): boolean =>
    !english || english.isWord(part) || (part.length >= MIN_LENGTH && terms.wordOf(part) !== undefined);
  // One hyphen may well follow a prefix, but more of them may mark syllables.
  const parts = text.split(/[- ]/);
  return (words.length === 1 && parts.length <= 2) || parts.every(isWord);
}

function ruleFor(a: Variant, b: Variant, variants: Variant[], { terms, text }: Evidence): Proposal {
  const [rarer, commoner] = a.count < b.count ? [a, b] : [b, a];
  const total = variants.reduce((sum, { count }) => sum + count, 0);
  const isEverClosed = variants.some((variant) => !/[- ]/.test(variant.text));
  // Only a space can part two words that merely happen to meet.
  const mayBeChance = a.text.replaceAll('-', ' ') !== b.text.replaceAll('-', ' ') && `${a.text}${b.text}`.includes(' ');
  const factors = [
    total / (total + 3),
    // Most engines split at a hyphen anyway, so `long-term` and `long term` must both be common to be worth a rule.
    isEverClosed ? 0.95 - 0.25 / rarer.count : (0.7 * rarer.count) / (rarer.count + 1.5),
    text && mayBeChance ? 0.6 + 0.4 * new Surroundings(text, text.find(commoner.text)).fit(text.find(rarer.text)) : 1,
  ];
  return {
    from: a.text,
    to: b.text,
    twoWay: true,
    kind: 'spacing',
    confidence: product(factors),
    reason: `The text has both "${a.text}" (${times(a.count)}) and "${b.text}" (${times(b.count)}).`,
    fromForms: terms.formsOf(a.text),
    toForms: terms.formsOf(b.text),
  };
}
