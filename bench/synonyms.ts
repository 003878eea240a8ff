// The quality of synonym rules, for docs/synonyms.md.
//   node scripts/runBench.js synonyms moby DATA [tuning]                    against Moby and WordNet, on the held-out half
//   node scripts/runBench.js synonyms sample DATA SEED [CONFIDENCE [KIND]]  100 random rules to read
// DATA is the data folder of a default build.
import { createHash } from 'node:crypto';
import { moby } from '../src/evaluation/english/englishThesaurus.js';
import { wordNet } from '../src/support/WordNet.js';
import type { RuleKind, TermPair } from '../src/model/rules.js';
import { openNetwork } from '../src/service/catalog/chooseNetwork.js';
import { Synonyms } from '../src/service/synonyms/Synonyms.js';
import { markdownTable } from './markdownTable.js';

const SAMPLE_RULES = 100;
const CONFIDENCES = [0.7, 0.5, 0.4];

const [mode, data, ...rest] = process.argv.slice(2);
const network = await openNetwork({ data });
const synonyms = await Synonyms.open(network);
if (mode === 'moby') await judge(rest[0] === 'tuning' ? 0 : 1);
else sample(rest[0], rest[1] ? Number(rest[1]) : undefined, rest[2] as RuleKind | undefined);
await network.store.close();

function hashOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** A pair belongs to the half of the word that sorts first. */
async function judge(half: number): Promise<void> {
  const inHalf = ({ from, to }: TermPair): boolean => (hashOf(from < to ? from : to)[0] & 1) === half;
  const isKnown = ({ from, to }: TermPair): boolean => [from, to].every((word) => moby().synonyms(word).length > 0);
  const isHit = ({ from, to }: TermPair): boolean =>
    moby().synonyms(from).includes(to) || moby().synonyms(to).includes(from);
  const isOpposite = ({ from, to }: TermPair): boolean => wordNet().antonyms(from).includes(to);
  const share = (pairs: TermPair[], test: (pair: TermPair) => boolean): string =>
    `${((100 * pairs.filter(test).length) / pairs.length).toFixed(1)}%`;

  const firsts = (await firstNeighbours()).filter(inHalf);
  const rows = [() => true, isKnown].flatMap((counts) =>
    CONFIDENCES.flatMap((minConfidence) =>
      [false, true].map((wordnet) => {
        const all = synonyms.list({ kind: 'synonym', minConfidence, wordnet });
        const rules = all.filter(inHalf).filter(counts);
        const baseline = firsts.filter(counts).slice(0, rules.length);
        return [
          ...[
            counts === isKnown ? 'both in Moby' : 'all',
            minConfidence,
            wordnet ? 'on' : 'off',
            all.length,
            rules.length,
          ],
          ...[isHit, isOpposite].flatMap((test) => [share(rules, test), share(baseline, test)]),
        ].map(String);
      }),
    ),
  );
  const header = ['pairs', 'confidence', 'WordNet', 'rules', 'judged', 'in Moby', 'baseline', 'opposites', 'baseline'];
  console.log(markdownTable([header, ...rows]));
}

/** Each word with its first neighbour, the highest score first. A pair stands once. */
async function firstNeighbours(): Promise<TermPair[]> {
  const { reader, book } = synonyms;
  const { texts } = reader.space.vocabulary;
  const pairs = (await reader.lists([...texts.keys()], 1))
    .flatMap(({ ids, scores }, word) =>
      ids.length > 0 ? { from: texts[word], to: texts[ids[0]], score: scores[0] } : [],
    )
    .sort((a, b) => b.score - a.score);
  return [...new Map(pairs.map((pair) => [book.terms.keyOf(pair), pair])).values()];
}

function sample(seed: string, minConfidence?: number, kind?: RuleKind): void {
  const rules = synonyms.list({ minConfidence, kind });
  console.error(`${rules.length} rules`);
  const drawn = rules
    .map((rule) => ({ rule, lot: hashOf(`${seed} ${rule.from} ${rule.to}`) }))
    .sort((a, b) => a.lot.compare(b.lot))
    .slice(0, SAMPLE_RULES);
  for (const { rule } of drawn) console.log([rule.kind, rule.confidence, rule.from, rule.to].join('\t'));
}
