import type { CombineSettings } from '../../settings/combine.js';
import type { EvaluateSettings } from '../../settings/evaluate.js';
import type { BuildOptions } from '../build/build.js';
import type { Network } from '../catalog/Network.js';
import { combine } from '../derive/combine.js';
import { evaluate } from '../evaluation/evaluate.js';
import { deleteNetwork, deleteRun, pruneRuns } from '../manage/deleting.js';
import { buildAndReport } from './buildAndReport.js';
import { reprocessAndReport } from './reprocessAndReport.js';

type CombineRequest = { first: string; second: string; settings: CombineSettings };

export type JobRunner = (network: Network, request: never, options: BuildOptions) => Promise<unknown>;

/**
 * What a job can do, by the name of its mutation. The request travels to another process, and the result is kept
 * as JSON in the list of jobs, so both are plain data and the result is small.
 */
export const JOB_KINDS = {
  build: buildAndReport,
  reprocess: reprocessAndReport,
  evaluate: async (network: Network, settings: EvaluateSettings, options: BuildOptions) =>
    (await evaluate(network, settings, options)).map(({ id }) => id),
  combine: async (network, { first, second, settings }: CombineRequest, options) =>
    (await combine(network, first, second, settings, options)).run.id,
  deleteRun,
  pruneRuns,
  deleteNetwork,
} satisfies Record<string, JobRunner>;

export type JobKind = keyof typeof JOB_KINDS;
export type JobRequest<Kind extends JobKind> = Parameters<(typeof JOB_KINDS)[Kind]>[1];
export type JobResult<Kind extends JobKind> = Awaited<ReturnType<(typeof JOB_KINDS)[Kind]>>;
