import type { Rule } from '../model/rules.js';
import type { BuildSettings } from '../settings/build.js';
import type { CombineSettings } from '../settings/combine.js';
import type { CompareSettings, EvaluateSettings, GoldSource } from '../settings/evaluate.js';
import type { ConcordanceSettings, PathSettings, WhySettings, WordGraphSettings } from '../settings/explore.js';
import type { ExportSettings } from '../settings/export.js';
import type { Location } from '../settings/location.js';
import { parseSettings } from '../settings/parseSettings.js';
import type { PruneSettings } from '../settings/prune.js';
import { pageSettings, similarSettings, type PageSettings, type SimilarSettings } from '../settings/query.js';
import type { ReprocessSettings } from '../settings/reprocess.js';
import type { SweepSettings } from '../settings/sweep.js';
import type { DecisionInput, ExpandSettings, RuleFilter, RuleListSettings } from '../settings/synonyms.js';
import type { WorkOptions } from '../support/work.js';
import type { Input } from '../text/readCorpus.js';
import { build, type BuildResult } from './build/build.js';
import { networkNames, openNetwork } from './catalog/chooseNetwork.js';
import type { Network } from './catalog/Network.js';
import { copyNetwork, type CopyResult } from './manage/copy.js';
import { deleteNetwork, deleteRun, pruneRuns } from './manage/deleting.js';
import { itemsOf } from './catalog/records.js';
import { combine, type CombineResult } from './derive/combine.js';
import { compare, type Comparison } from './evaluation/compare.js';
import { evaluate } from './evaluation/evaluate.js';
import { itemResults, listEvaluations, type Evaluation, type ItemResult } from './evaluation/evaluations.js';
import { concordance, type Concordance } from './explain/concordance.js';
import { why, type Explanation } from './explain/why.js';
import { exportRun } from './exportRun.js';
import { path, type Path } from './graph/path.js';
import { senses, type Senses } from './graph/senses.js';
import { wordGraph, type WordGraph } from './graph/wordGraph.js';
import { contexts, type Context } from './query/contexts.js';
import { difference, type Difference } from './query/difference.js';
import { RunCache } from './readers/RunCache.js';
import { similar, type Similar } from './query/similar.js';
import { similarity, type Similarity } from './query/similarity.js';
import { sketch, type Sketch } from './query/sketch.js';
import type { Word } from './readers/SpaceReader.js';
import { wordsByCount } from './query/wordLists.js';
import { reprocess, type ReprocessResult } from './derive/reprocess.js';
import { listRuns, useRun, type RunInfo } from './manage/runs.js';
import { sweep, type SweepResult } from './sweep/sweep.js';
import { loadSweep, type Sweep } from './sweep/sweeps.js';
import { review, type Review } from './synonyms/review.js';
import { ruleChanges, type RuleChanges } from './synonyms/ruleChanges.js';
import { Synonyms, type Expansion } from './synonyms/Synonyms.js';

/** The library: one network, and all that can be done with it. Close it when done. */
export class Lexigraph {
  private readonly readers = new RunCache();

  private constructor(private readonly network: Network) {}

  static async open(location: Location = {}): Promise<Lexigraph> {
    return new Lexigraph(await openNetwork(location));
  }

  /** Reads paths and `{ name, text }` documents, and makes the result the current run. */
  build(inputs: Input[], settings?: BuildSettings, options?: WorkOptions): Promise<BuildResult> {
    return build(this.network, inputs, settings, options);
  }

  reprocess(settings?: ReprocessSettings, options?: WorkOptions): Promise<ReprocessResult> {
    return reprocess(this.network, settings, options);
  }

  /** Makes a run from the scores of two others, which may come from different corpora. */
  combine(first: string, second: string, settings?: CombineSettings, options?: WorkOptions): Promise<CombineResult> {
    return combine(this.network, first, second, settings, options);
  }

  /** Scores a run on gold data, given as paths or as `{ name, text }`, and stores the scores with it. */
  evaluate(settings?: EvaluateSettings, options?: WorkOptions): Promise<Evaluation[]> {
    return evaluate(this.network, settings, options);
  }

  evaluations(run?: string): Promise<Evaluation[]> {
    return listEvaluations(this.network, run);
  }

  /** The result of each headword, pair or question of an evaluation. */
  evaluationItems(id: string): Promise<ItemResult[]> {
    return itemResults(this.network, id);
  }

  compare(before: string, after: string, settings?: CompareSettings, options?: WorkOptions): Promise<Comparison[]> {
    return compare(this.network, before, after, settings, options);
  }

  /** Scores a grid of settings on the inputs or, with none, on the current run's corpus. */
  sweep(inputs: Input[] = [], settings?: SweepSettings, options?: WorkOptions): Promise<SweepResult> {
    return sweep(this.network, inputs, settings, options);
  }

  async sweeps(): Promise<Sweep[]> {
    return Promise.all(itemsOf(await this.network.catalog(), 'sweep').map((record) => loadSweep(this.network, record)));
  }

  /** The nearest words of one word, or of each of several. */
  similar(word: string, settings?: SimilarSettings): Promise<Similar>;
  similar(words: string[], settings?: SimilarSettings): Promise<Similar[]>;
  async similar(words: string | string[], settings: SimilarSettings = {}): Promise<Similar | Similar[]> {
    const answers = await similar(await this.readers.open(this.network, settings.run), [words].flat(), settings);
    return typeof words === 'string' ? answers[0] : answers;
  }

  async similarity(a: string, b: string, { run, pos }: Omit<SimilarSettings, 'top'> = {}): Promise<Similarity> {
    return similarity(await this.readers.open(this.network, run), a, b, pos);
  }

  /** A word's commonest contexts; none for an unknown word. */
  async contexts(text: string, settings: SimilarSettings = {}): Promise<Context[]> {
    const { run, top, pos } = parseSettings(similarSettings, settings);
    const reader = await this.readers.open(this.network, run);
    return (await contexts(reader, reader.space.finder.find(text, pos).slice(0, 1), top)).flat();
  }

  /** A word's strongest contexts, by grammatical relation or by side. */
  async sketch(word: string, settings: SimilarSettings = {}): Promise<Sketch> {
    return sketch(await this.readers.open(this.network, settings.run), word, settings);
  }

  /** The contexts that two words share, and those that each has alone. */
  async difference(a: string, b: string, settings: SimilarSettings = {}): Promise<Difference> {
    return difference(await this.readers.open(this.network, settings.run), a, b, settings);
  }

  /** The contexts that make two words alike, each with its share of the score and with sentences. */
  async why(a: string, b: string, settings: WhySettings = {}): Promise<Explanation> {
    return why(await this.readers.open(this.network, settings.run), a, b, settings);
  }

  /** A page of the places where a word stands in the text. */
  async concordance(word: string, settings: ConcordanceSettings = {}): Promise<Concordance> {
    return concordance(await this.readers.open(this.network, settings.run), word, settings);
  }

  /** A word's neighbours, grouped by meaning. */
  async senses(word: string, settings: SimilarSettings = {}): Promise<Senses> {
    return senses(await this.readers.open(this.network, settings.run), word, settings);
  }

  /** A short chain of neighbours between two words. */
  async path(a: string, b: string, settings: PathSettings = {}): Promise<Path> {
    return path(await this.readers.open(this.network, settings.run), a, b, settings);
  }

  /** A word's neighbourhood or, without a word, the commonest words. `toGexf` writes it for Gephi. */
  async graph(word?: string, settings: WordGraphSettings = {}): Promise<WordGraph> {
    return wordGraph(await this.readers.open(this.network, settings.run), word, settings);
  }

  /** The frequency list, or the part of it that starts with a prefix. */
  async words(settings: PageSettings = {}): Promise<Word[]> {
    const { run, prefix, top, offset } = parseSettings(pageSettings, settings);
    return wordsByCount((await this.readers.open(this.network, run)).space, { prefix }, top, offset).words;
  }

  /** A run's synonym rules with the network's decisions, the surest first. */
  async rules(settings: RuleListSettings = {}): Promise<Rule[]> {
    return (await Synonyms.open(this.network, settings.run, this.readers)).list(settings);
  }

  /** Stores decisions, given as a list, as the path of a CSV file or as its `{ name, text }`. */
  async review(decisions: DecisionInput[] | GoldSource): Promise<Review> {
    return review(await Synonyms.open(this.network, undefined, this.readers), [decisions]);
  }

  /** The rules added and removed; by default from the run before the current one to that one. */
  async diff(before?: string, after?: string, filter?: RuleFilter): Promise<RuleChanges> {
    return ruleChanges((run) => Synonyms.open(this.network, run, this.readers), { before, after }, filter);
  }

  /** The words and phrases of a search query, each with its weighted alternatives. */
  async expand(text: string, settings: ExpandSettings = {}): Promise<Expansion> {
    return (await Synonyms.open(this.network, settings.run, this.readers)).expand(text, settings);
  }

  /** `onNote` hears what was cut to fit a search engine. */
  export(settings?: ExportSettings, onNote?: (note: string) => void): AsyncIterable<string> {
    return exportRun(this.network, settings, onNote);
  }

  runs(): Promise<RunInfo[]> {
    return listRuns(this.network);
  }

  use(run: string): Promise<RunInfo> {
    return useRun(this.network, run);
  }

  /** Returns the ids of all that went with the run. */
  delete(run: string): Promise<string[]> {
    return deleteRun(this.network, run);
  }

  prune(settings: PruneSettings): Promise<string[]> {
    return pruneRuns(this.network, settings);
  }

  deleteNetwork(): Promise<string[]> {
    return deleteNetwork(this.network);
  }

  /** Copies the whole network into another that is still empty, in any store. */
  copyTo(target: Lexigraph, options?: WorkOptions): Promise<CopyResult> {
    return copyNetwork(this.network, target.network, options);
  }

  /** The names of all networks in the same store. */
  networks(): Promise<string[]> {
    return networkNames(this.network.store);
  }

  close(): Promise<void> {
    return this.network.store.close();
  }
}
