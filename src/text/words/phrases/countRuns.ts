import { groupByKey } from '../../../support/groupByKey.js';
import { mix } from '../../hashing/mix.js';
import { byType } from '../forms/collectForms.js';
import { keptStretches } from '../forms/keptStretches.js';
import { PairIds } from '../../hashing/PairIds.js';
import { Tallies } from '../../hashing/Tallies.js';
import type { Places, Run } from './Places.js';
import { CLOSES, LINKS, OPENS, PARTICLE, ROLE_BITS, VERB } from './roles.js';

const MAX_WORDS = 4;
const BATCH_TOKENS = 1 << 16;
/** The low bits of a candidate's hash hold its length, less one. */
const LENGTH_MASK = 3;

export interface CountedRuns {
  runs: Run[];
  /** The count of a run of heads, or 0 if it is not one of `runs`. */
  countOf(heads: number[]): number;
}

/** The runs of two to four words that have the shape of a phrase and occur `minCount` times. */
export function countRuns(places: Places, roles: Uint8Array, minCount: number): CountedRuns {
  const { text, offsets } = places;
  const codes = byType(
    text,
    text.forms.heads.map((head, form) => (head << ROLE_BITS) | roles[form]),
    0,
  );
  const scratch = new Int32Array(2 * (MAX_WORDS - 1) * BATCH_TOKENS);
  const batches: { segment: number; candidates: Int32Array }[] = [];
  const tallies = new Tallies(offsets.at(-1)! / 4);
  for (const { segment, from, to } of keptStretches(text)) {
    for (let start = from; start < to; start += BATCH_TOKENS) {
      const end = Math.min(to, start + BATCH_TOKENS);
      const length = findCandidates(text.segments[segment].tokens, codes[segment], start, end, scratch);
      if (length > 0) batches.push({ segment, candidates: scratch.slice(0, length) });
    }
  }

  // Passes of their own, so that the tallies and the tables of the scan do not evict each other from the cache.
  for (const { candidates } of batches) tally(candidates, tallies);
  for (const batch of batches) batch.candidates = keepFrequent(batch.candidates, tallies, minCount, scratch);

  // A trie: a run is a shorter run and one more word, and the run of one word is that word's complement.
  const trie = new PairIds();
  const lengths: number[] = [];
  const total = batches.reduce((sum, { candidates }) => sum + candidates.length / 2, 0);
  const [runAt, placeAt] = [new Int32Array(total), new Uint32Array(total)];
  let found = 0;
  batches.forEach(({ segment, candidates }) => {
    const { tokens } = text.segments[segment];
    const codeOf = codes[segment];
    for (let i = 0; i < candidates.length; i += 2) {
      const start = candidates[i + 1];
      let run = ~(codeOf[tokens[start]] >> ROLE_BITS);
      for (let last = 1; last <= (candidates[i] & LENGTH_MASK); last++) {
        run = trie.add(run, codeOf[tokens[start + last]] >> ROLE_BITS);
        if (run === lengths.length) lengths.push(last + 1);
      }
      runAt[found] = run;
      placeAt[found++] = offsets[segment] + start;
    }
  });

  const { starts, members } = groupByKey(runAt, trie.size);
  for (let i = 0; i < members.length; i++) members[i] = placeAt[members[i]];
  const count = (run: number): number => (starts[run + 1] - starts[run] < minCount ? 0 : starts[run + 1] - starts[run]);
  const runs: Run[] = [];
  lengths.forEach((length, run) => {
    if (count(run) > 0) runs.push({ length, places: members.subarray(starts[run], starts[run + 1]) });
  });
  return {
    runs,
    countOf(heads) {
      let run = ~heads[0];
      for (const head of heads.slice(1)) if ((run = trie.get(run, head)) < 0) return 0;
      return count(run);
    },
  };
}

/** Writes a hash and a start for each candidate. Marks and punctuation have no role, so no candidate crosses one. */
function findCandidates(tokens: Uint32Array, codeOf: Int32Array, from: number, to: number, out: Int32Array): number {
  let written = 0;
  for (let start = from; start < to; start++) {
    const first = codeOf[tokens[start]];
    if ((first & (OPENS | VERB)) === 0) continue;
    let endings = (first & OPENS ? CLOSES : 0) | (first & VERB ? PARTICLE : 0);
    let hash = mix(1, first >> ROLE_BITS);
    for (let last = 1; last < MAX_WORDS; last++) {
      const code = codeOf[tokens[start + last]];
      hash = mix(hash, code >> ROLE_BITS);
      out[written] = (hash & ~LENGTH_MASK) | last;
      out[written + 1] = start;
      written += 2 * +((code & endings) !== 0);
      if (!(first & OPENS && code & (OPENS | LINKS))) break;
      endings = CLOSES;
    }
  }
  return written;
}

function tally(candidates: Int32Array, tallies: Tallies): void {
  for (let i = 0; i < candidates.length; i += 2) tallies.add(candidates[i]);
}

function keepFrequent(candidates: Int32Array, tallies: Tallies, minCount: number, scratch: Int32Array): Int32Array {
  let kept = 0;
  for (let i = 0; i < candidates.length; i += 2) {
    if (!tallies.mayReach(candidates[i], minCount)) continue;
    scratch[kept++] = candidates[i];
    scratch[kept++] = candidates[i + 1];
  }
  return scratch.slice(0, kept);
}
