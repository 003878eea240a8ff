import { chooseMetric, metricsOf, plainScoresOf, scoresOf, type Score } from '../../evaluation/scores.js';
import { columnOf, type Answers, type GraphWords, type Marks, type Test } from '../../evaluation/Test.js';
import { nothingKnown, type Gold } from '../evaluation/loadGold.js';
import { SWEEP_TOP, type CaseScores, type SweepColumn, type SweepHeadword } from './sweeps.js';

/** Puts all tests as one, and reduces the answers of a case to the scores that a sweep stores. */
export class Examiner {
  readonly headwords: number[];
  readonly pairs: Test['pairs'];
  /** The score of the first test that ranks the cases. */
  readonly metric: string;
  readonly columns: SweepColumn[];
  readonly headwordRows: SweepHeadword[];
  private readonly tests: Test[];
  private readonly marked = new WeakMap<Answers, CaseScores>();

  constructor(golds: Gold[], graph: GraphWords, metric?: string) {
    this.tests = golds.map((gold) => gold.testFor(graph));
    this.headwords = this.tests.flatMap((test) => test.headwords);
    this.pairs = this.tests.flatMap((test) => test.pairs);
    // What is known, and which scores there are, is the same in every case; blank answers show it.
    const lists = this.headwords.map(() => ({ ids: new Uint32Array(0) }));
    const blank = this.mark({ lists, scores: this.pairs.map(() => 0), top: SWEEP_TOP, higherIsNearer: true });
    if (!blank[0].known.includes(1)) throw nothingKnown(golds[0]);
    this.metric = chooseMetric(metricsOf(blank[0]), metric);
    this.columns = blank.flatMap((marks, i) =>
      this.keptScores(marks).map(({ metric, band, coverage }) => ({ gold: golds[i].name, metric, band, coverage })),
    );
    const { items, known, counts } = blank[0];
    this.headwordRows = Array.from(counts ?? [], (count, i) => ({ text: items[i], count, known: known[i] === 1 }));
  }

  score(answers: Answers): CaseScores {
    if (!this.marked.has(answers)) {
      const all = this.mark(answers);
      const scores = all.flatMap((marks) => this.keptScores(marks));
      this.marked.set(answers, {
        score: scoresOf(all[0], [this.metric])[0].known,
        known: scores.map(({ known }) => known),
        all: scores.map(({ all }) => all),
        headwords: this.headwordRows.length > 0 ? Array.from(columnOf(all[0], this.metric)) : [],
      });
    }
    return this.marked.get(answers)!;
  }

  private keptScores(marks: Marks): Score<number>[] {
    return plainScoresOf(marks).filter(({ metric, band }) => band === 'overall' || metric === this.metric);
  }

  private mark(answers: Answers): Marks[] {
    const [lists, scores] = [[...answers.lists], [...answers.scores]];
    return this.tests.map((test) =>
      test.mark({
        ...answers,
        lists: lists.splice(0, test.headwords.length),
        scores: scores.splice(0, test.pairs.length),
      }),
    );
  }
}
