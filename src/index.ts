import type { ServeOptions, Server } from './api/serve.js';

export type { Rule, RuleKind, RuleStatus } from './model/rules.js';
export type { BuildResult } from './service/build/build.js';
export type { CombineResult } from './service/derive/combine.js';
export type { ReprocessResult } from './service/derive/reprocess.js';
export type { Change, Comparison, ItemChange } from './service/evaluation/compare.js';
export type { Band, Coverage, Estimate, Evaluation, ItemResult, Score } from './service/evaluation/evaluations.js';
export type { ContextUse, SharedContext } from './service/explain/Breakdown.js';
export type { Concordance } from './service/explain/concordance.js';
export type { Factor } from './service/explain/factors.js';
export type { Sentence } from './service/explain/Sentences.js';
export type { Explanation } from './service/explain/why.js';
export type { Path } from './service/graph/path.js';
export type { Sense, SenseNeighbour, Senses } from './service/graph/senses.js';
export { toGexf, type WordGraph } from './service/graph/wordGraph.js';
export { Lexigraph } from './service/Lexigraph.js';
export type { CopyResult } from './service/manage/copy.js';
export type { RunInfo } from './service/manage/runs.js';
export type { Context } from './service/query/contexts.js';
export type { Difference, DifferenceGroup } from './service/query/difference.js';
export type { Neighbour } from './service/readers/RunReader.js';
export type { Similar } from './service/query/similar.js';
export type { Similarity } from './service/query/similarity.js';
export type { Collocate, Sketch, SketchGroup } from './service/query/sketch.js';
export type { Lookup, Word } from './service/readers/SpaceReader.js';
export type { SweepResult } from './service/sweep/sweep.js';
export { caseSettings, rankedCases, type Sweep, type SweepCase } from './service/sweep/sweeps.js';
export { groupTable, headwordTable } from './service/sweep/tables.js';
export type { Review } from './service/synonyms/review.js';
export type { RuleChanges } from './service/synonyms/ruleChanges.js';
export type { Expansion } from './service/synonyms/Synonyms.js';
export type { BuildSettings } from './settings/build.js';
export type { CombineSettings } from './settings/combine.js';
export type { CompareSettings, EvaluateSettings, GoldSource } from './settings/evaluate.js';
export type { ConcordanceSettings, PathSettings, WhySettings, WordGraphSettings } from './settings/explore.js';
export type { ExportSettings } from './settings/export.js';
export type { Location } from './settings/location.js';
export type { PageSettings, SimilarSettings } from './settings/query.js';
export type { ReprocessSettings } from './settings/reprocess.js';
export type { SweepSettings } from './settings/sweep.js';
export type { DecisionInput, ExpandSettings, RuleFilter, RuleListSettings } from './settings/synonyms.js';
export { LexigraphError, type ErrorCode } from './support/errors.js';
export type { Progress, WorkOptions } from './support/work.js';
export type { Input } from './text/readCorpus.js';
export type { ServeOptions, Server };

/** Starts the GraphQL server. Its libraries load only now. */
export async function serve(options?: ServeOptions): Promise<Server> {
  return (await import('./api/serve.js')).serve(options);
}
