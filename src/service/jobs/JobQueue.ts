import { EventEmitter } from 'node:events';
import type { Store } from '../../store/Store.js';
import { LexigraphError } from '../../support/errors.js';
import { Subprocess } from '../../support/Subprocess.js';
import { isExpired, newLease } from '../catalog/lease.js';
import type { JobCall } from './job.worker.js';
import { endJob, INTERNAL, JobList, type Job, type JobError } from './JobList.js';
import type { JobKind, JobRequest } from './kinds.js';

const LEASE_MS = 20_000;
const SAVE_MS = 500;
const MAX_WAITING = 20;

const CANCELLED: JobError = { code: 'CANCELLED', message: 'Cancelled; what was published before is unchanged.' };
const STOPPED: JobError = { code: 'INTERRUPTED', message: 'The server was shut down during this job; start it again.' };
const ABANDONED: JobError = {
  code: 'INTERRUPTED',
  message: 'The server that ran this job was killed, or lost the store; start it again.',
};

/** What every job of a server works with. */
export type JobSetting = Pick<JobCall, 'location' | 'threads' | 'confineTo'>;

/** Runs this server's jobs one at a time, and keeps their records in the store up to date. */
export class JobQueue extends EventEmitter<{ change: [job: Job, cause?: unknown] }> {
  private readonly list: JobList;
  /** Our jobs, until their end is in the store. That may take long, when a full or absent store is why they failed. */
  private readonly own = new Map<string, { job: Job; controller: AbortController }>();
  private readonly timer = setInterval(() => void (this.saving ??= this.saveQuietly()), SAVE_MS).unref();
  private saving?: Promise<void>;
  private last = Promise.resolve();

  constructor(
    store: Store,
    readonly setting: JobSetting,
  ) {
    super();
    this.list = new JobList(store);
  }

  get unfinished(): number {
    return [...this.own.values()].filter(({ job }) => !job.finishedAt).length;
  }

  async start<Kind extends JobKind>(kind: Kind, network: string, request: JobRequest<Kind>): Promise<Job> {
    if (this.unfinished > MAX_WAITING) {
      throw new LexigraphError('TOO_LARGE', `${MAX_WAITING} jobs are waiting already; try again when some have ended.`);
    }
    const createdAt = new Date().toISOString();
    const job: Job = { id: crypto.randomUUID(), kind, network, state: 'QUEUED', createdAt, ...newLease(LEASE_MS) };
    await this.list.update((jobs) => jobs.some(({ id }) => id === job.id) || jobs.push(job));
    const controller = new AbortController();
    this.own.set(job.id, { job, controller });
    this.last = this.last.then(() => this.run(job, request, controller.signal));
    return job;
  }

  /** The jobs of all servers, oldest first. */
  async all(): Promise<Job[]> {
    // A job that leaves `own` while the list is being read may still be unfinished in what is read.
    const own = new Map(this.own);
    let jobs = await this.list.read();
    const isAbandoned = (job: Job): boolean => !job.finishedAt && !own.has(job.id) && isExpired(job);
    if (jobs.some(isAbandoned)) {
      jobs = await this.list.update((stored) => {
        stored.filter(isAbandoned).forEach((job) => endJob(job, ABANDONED));
        return stored;
      });
    }
    return jobs.map((job) => own.get(job.id)?.job ?? job);
  }

  async find(id: string): Promise<Job | undefined> {
    return this.own.get(id)?.job ?? (await this.all()).find((job) => job.id === id);
  }

  async cancel(id: string): Promise<Job> {
    const job = await this.find(id);
    if (!job) throw new LexigraphError('NOT_FOUND', `There is no job "${id}"; the query "jobs" lists them.`);
    if (this.own.has(id)) this.stop(id, CANCELLED);
    else if (!job.finishedAt) {
      await this.list.update((jobs) => {
        for (const other of jobs) if (other.id === id) other.cancelRequested = true;
      });
    }
    return job;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    for (const id of this.own.keys()) this.stop(id, STOPPED);
    await this.last;
    await this.saving;
    await this.saveQuietly();
  }

  private stop(id: string, reason: JobError): void {
    const { job, controller } = this.own.get(id)!;
    controller.abort(reason);
    if (job.state === 'QUEUED') this.end(job, reason);
  }

  private async run(job: Job, request: unknown, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    job.state = 'RUNNING';
    job.startedAt = new Date().toISOString();
    job.progress = { step: 'Starting', fraction: 0 };
    this.emit('change', job);
    const { id, kind, network } = job;
    const call = { ...this.setting, location: { ...this.setting.location, network }, id, kind, request };
    let worker: Subprocess<JobCall, unknown> | undefined;
    try {
      worker = new Subprocess('job');
      job.result = await worker.call(call, { signal, onProgress: (progress) => (job.progress = progress) });
      this.end(job);
    } catch (cause) {
      const error = cause instanceof LexigraphError ? { code: cause.code, message: cause.message } : INTERNAL;
      this.end(job, signal.aborted ? (signal.reason as JobError) : error, cause);
    } finally {
      await worker?.close();
    }
  }

  private end(job: Job, error?: JobError, cause?: unknown): void {
    endJob(job, error);
    this.emit('change', job, cause);
    this.saving ??= this.saveQuietly();
  }

  /** A save that fails is made up for by the next. */
  private saveQuietly(): Promise<void> {
    return this.save()
      .catch(() => {})
      .finally(() => (this.saving = undefined));
  }

  private async save(): Promise<void> {
    if (this.own.size === 0) return;
    const ended = await this.list.update((jobs) =>
      [...this.own.values()].flatMap(({ job }) => {
        const stored = jobs.find(({ id }) => id === job.id);
        if (stored?.cancelRequested) this.stop(job.id, CANCELLED);
        // Another server has given this job up, and may have cleared its work away.
        if (stored?.finishedAt) this.stop(job.id, ABANDONED);
        if (stored && (job.finishedAt || !stored.finishedAt)) Object.assign(stored, job, newLease(LEASE_MS));
        return job.finishedAt ? [job.id] : [];
      }),
    );
    for (const id of ended) this.own.delete(id);
  }
}
