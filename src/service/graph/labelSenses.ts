import type { Neighbour, RunReader } from '../readers/RunReader.js';
import type { Pair } from '../readers/RunScorer.js';
import type { Word } from '../readers/SpaceReader.js';

export interface SenseLabel {
  /** Its first three contexts, as one text. */
  label: string;
  contexts: Word[];
}

const LABEL_WORDS = 3;
const CONTEXT_WORDS = 8;
/** A sense is known by its nearest few words. Very common ones are passed over, as they are slow to weigh. */
const WITNESSES = 8;
const MOST_WITNESS_COUNT = 20_000;

/** Names each sense by the context words that its neighbours share with the word, and the other senses do not. */
export async function labelSenses(run: RunReader, word: number, senses: Neighbour[][]): Promise<SenseLabel[]> {
  const witnesses = senses.map(witnessesOf);
  const pairs = witnesses.flat().map((witness): Pair => [word, witness]);
  const { scorer, weighedOf } = await (await run.scorer()).weighOwn(pairs);

  const weights = witnesses.map((words) => {
    const sums = new Map<number, number>();
    for (const witness of words) {
      const { features, overlaps } = scorer.score(word, witness, weighedOf).shared;
      const whole = overlaps.reduce((sum, overlap) => sum + Math.abs(overlap), 0);
      features.forEach((feature, i) => {
        const context = scorer.weigher.describe(feature).word;
        // The root favours what many witnesses have over what one has a lot of.
        const weight = Math.sqrt(Math.max(0, overlaps[i]) / whole) / words.length;
        if (context !== word) sums.set(context, (sums.get(context) ?? 0) + weight);
      });
    }
    return sums;
  });
  return weights.map((own) => {
    const elsewhere = (context: number): number =>
      Math.max(0, ...weights.map((other) => (other === own ? 0 : (other.get(context) ?? 0))));
    const contexts = Array.from(own, ([context, weight]) => ({ context, lead: weight - elsewhere(context) }))
      .sort((x, y) => y.lead - x.lead || x.context - y.context)
      .slice(0, CONTEXT_WORDS)
      .map(({ context }) => run.space.word(context));
    const texts = [...new Set(contexts.map(({ text }) => text))];
    return { label: texts.slice(0, LABEL_WORDS).join(', '), contexts };
  });
}

function witnessesOf(sense: Neighbour[]): number[] {
  const words = sense.map(({ word }) => word);
  const light = words.filter(({ count }) => count <= MOST_WITNESS_COUNT);
  return (light.length > 0 ? light.slice(0, WITNESSES) : words.slice(0, 1)).map(({ id }) => id);
}
