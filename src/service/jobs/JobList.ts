import type { Store } from '../../store/Store.js';
import { LexigraphError, type ErrorCode } from '../../support/errors.js';
import type { Progress } from '../../support/work.js';
import type { Lease } from '../catalog/lease.js';
import { FORMAT } from '../catalog/records.js';
import type { JobKind, JobResult } from './kinds.js';

export interface JobError {
  code: ErrorCode | 'INTERNAL';
  message: string;
}

export const INTERNAL: JobError = {
  code: 'INTERNAL',
  message: "An unexpected failure; the server's log has the details.",
};

/** Its lease is that of the server that runs it. */
export interface Job extends Lease {
  id: string;
  kind: JobKind;
  network: string;
  state: 'QUEUED' | 'RUNNING' | 'SUCCEEDED' | 'FAILED' | 'CANCELLED';
  createdAt: string;
  startedAt?: string;
  finishedAt?: string;
  progress?: Progress;
  /** Any server can set this, and the one that runs the job obeys it. */
  cancelRequested?: boolean;
  error?: JobError;
  result?: unknown;
}

/** No network can have this name. */
const RECORD_NAME = '.jobs';
const KEPT_ENDED_JOBS = 50;

export function resultOf<Kind extends JobKind>(job: Job, ...kinds: Kind[]): JobResult<Kind> | undefined {
  return (kinds as JobKind[]).includes(job.kind) ? (job.result as JobResult<Kind>) : undefined;
}

export function endJob(job: Job, error?: JobError): void {
  job.state = !error ? 'SUCCEEDED' : error.code === 'CANCELLED' ? 'CANCELLED' : 'FAILED';
  job.error = error;
  job.progress = undefined;
  job.finishedAt = new Date().toISOString();
}

/** The jobs of all servers on a store, oldest first, in one record. */
export class JobList {
  constructor(private readonly store: Store) {}

  async read(): Promise<Job[]> {
    return parse((await this.store.readCatalog(RECORD_NAME))?.text);
  }

  /** Changes the list in one atomic step. `change` runs again if another server got in first. */
  async update<T>(change: (jobs: Job[]) => T): Promise<T> {
    for (;;) {
      const stored = await this.store.readCatalog(RECORD_NAME);
      const jobs = parse(stored?.text);
      const result = change(jobs);
      const forgotten = jobs.filter((job) => job.finishedAt).slice(0, -KEPT_ENDED_JOBS);
      const text = JSON.stringify({ format: FORMAT, jobs: jobs.filter((job) => !forgotten.includes(job)) });
      const version = (stored?.version ?? 0) + 1;
      if (await this.store.swapCatalog(RECORD_NAME, { version, currentRun: null, text })) return result;
    }
  }
}

function parse(text: string | undefined): Job[] {
  if (text === undefined) return [];
  const { format, jobs } = JSON.parse(text) as { format: number; jobs: Job[] };
  if (format <= FORMAT) return jobs;
  throw new LexigraphError('CONFLICT', `The jobs are stored in the newer format ${format}; upgrade Lexigraph.`);
}
