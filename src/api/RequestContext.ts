import type { Job } from '../service/jobs/JobList.js';
import type { JobKind, JobRequest } from '../service/jobs/kinds.js';
import type { Snapshot } from '../service/readers/Networks.js';
import type { RunReader } from '../service/readers/RunReader.js';
import type { Service } from '../service/Service.js';
import { BEARER, refusal } from './errors.js';
import type { Caller } from './guards/Gate.js';
import { Turns } from './guards/Turns.js';

type Name = string | null | undefined;

/** What the resolvers of one request share. It reads each network's state once, so the request sees one run. */
export class RequestContext {
  readonly turns = new Turns();
  private readonly snapshots = new Map<Name, Promise<Snapshot>>();

  constructor(
    readonly service: Service,
    readonly caller: Caller,
  ) {}

  /** The network of this name, or else the default one. */
  snapshot(name?: Name): Promise<Snapshot> {
    const { networks } = this.service;
    let snapshot = this.snapshots.get(name);
    if (!snapshot) {
      snapshot =
        typeof name === 'string'
          ? networks.snapshot(name)
          : networks.defaultName().then((chosen) => this.snapshot(chosen));
      this.snapshots.set(name, snapshot);
    }
    return snapshot;
  }

  /** The run that a field's `network` and `run` arguments name. */
  async reader({ network, run }: { network?: Name; run?: Name }): Promise<RunReader> {
    return this.service.networks.reader(await this.snapshot(network), run ?? undefined);
  }

  /** To be called after a change, so that the rest of this request and all later ones see it. */
  refresh(): void {
    this.service.networks.refresh();
    this.snapshots.clear();
  }

  async startJob<Kind extends JobKind>(kind: Kind, network: Name, request: JobRequest<Kind>): Promise<Job> {
    return this.service.jobs.start(kind, (await this.snapshot(network)).network.name, request);
  }

  /** Guards what only the holder of a token may see, such as the sentences and rare words of the corpus. */
  requireToken(subject: string): void {
    if (this.caller.access !== 'ANONYMOUS') return;
    throw refusal('UNAUTHENTICATED', `${subject} needs a token; send the read or admin token as ${BEARER}.`);
  }
}
