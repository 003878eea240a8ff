import { mainScore } from '../../evaluation/scores.js';
import type { Marks } from '../../evaluation/Test.js';
import type { ThesaurusTest } from '../../evaluation/tests/ThesaurusTest.js';
import type { GoldSettings } from '../../settings/evaluate.js';
import type { Mixing } from '../../similarity/mixing.js';
import type { Index } from '../../similarity/ranking/buildIndex.js';
import { rankLists } from '../../similarity/ranking/rankWords.js';
import type { Work } from '../../support/work.js';
import type { RunReader } from '../readers/RunReader.js';
import { storedWords } from './graphWords.js';
import { loadThesaurus, nothingKnown } from './loadGold.js';

/** Scores passes of reprocessing against a thesaurus, without storing them. */
export class Judge {
  /** The inverse rank of the parent run, and then of each pass tried. */
  readonly passScores: number[] = [];
  readonly test: ThesaurusTest;

  private constructor(
    readonly parent: RunReader,
    private readonly top: number,
    /** The test on some headwords; by default on all. */
    readonly testOn: (headwords?: string[]) => ThesaurusTest,
  ) {
    this.test = testOn();
  }

  static async open(parent: RunReader, settings: GoldSettings, top: number): Promise<Judge> {
    const gold = await loadThesaurus(settings);
    const graph = await storedWords(parent.space);
    const judge = new Judge(parent, Math.min(top, parent.record.top), (headwords) =>
      gold.testFor(graph, { headwords, withWordNet: false }),
    );
    if (!judge.test.known.includes(1)) throw nothingKnown(gold);
    return judge;
  }

  /** Whether a pass scores higher than the one before it. */
  async raisesScore(index: Index, mixings: Mixing[], work: Work): Promise<boolean> {
    const { passScores, test } = this;
    if (passScores.length === 0) passScores.push(mainScore(await this.markParent(test)));
    passScores.push(mainScore(await this.markPass(test, index, mixings, `Scoring pass ${passScores.length}`, work)));
    return passScores.at(-1)! > passScores.at(-2)!;
  }

  async markParent(test: ThesaurusTest): Promise<Marks> {
    return test.mark({ lists: await this.parent.lists(test.headwords, this.top), top: this.top });
  }

  async markPass(test: ThesaurusTest, index: Index, mixings: Mixing[], step: string, work: Work): Promise<Marks> {
    const { top } = this;
    return test.mark({ lists: await rankLists({ index, mixings, top, words: test.headwords, step }, work), top });
  }
}
