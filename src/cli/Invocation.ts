import { openNetwork } from '../service/catalog/chooseNetwork.js';
import type { Network } from '../service/catalog/Network.js';
import { RunReader } from '../service/readers/RunReader.js';
import type { Synonyms } from '../service/synonyms/Synonyms.js';
import type { Location } from '../settings/location.js';
import type { WorkOptions } from '../support/work.js';
import { ProgressLine } from './ProgressLine.js';
import { printable, quoted } from './text/format.js';

const PATIENCE_MS = 3000;

/** What a running command works with. Results go to standard output, and all else to standard error. */
export class Invocation {
  private opened?: Promise<Network>;
  private progress?: ProgressLine;

  constructor(
    readonly location: Location,
    readonly json: boolean,
    readonly threads?: number,
  ) {}

  network({ mayBeDemo = true } = {}): Promise<Network> {
    return (this.opened ??= openNetwork(this.location, (message) => this.note(message), mayBeDemo));
  }

  /** The run with this id, or else the current one. */
  async reader(run?: string): Promise<RunReader> {
    return RunReader.open(await this.network(), run);
  }

  /** A run's rules, with a word of explanation if they take long. */
  async synonyms(run?: string): Promise<Synonyms> {
    const [network, { Synonyms }] = [await this.network(), await import('../service/synonyms/Synonyms.js')];
    const note = (): void => this.note('Finding the rules, which is done once for each run.');
    const timer = process.stderr.isTTY ? setTimeout(note, PATIENCE_MS) : undefined;
    return Synonyms.open(network, run).finally(() => clearTimeout(timer));
  }

  /** Runs long work with a progress line. The first Ctrl-C cancels it cleanly; a second ends the process at once. */
  async working<T>(operation: (options: WorkOptions) => Promise<T>): Promise<T> {
    const controller = new AbortController();
    const cancel = (): void => {
      this.note('Stopping and clearing up; Ctrl-C again stops at once.');
      controller.abort();
    };
    const progress = (this.progress = new ProgressLine());
    process.once('SIGINT', cancel).once('SIGTERM', cancel);
    try {
      return await operation({ threads: this.threads, signal: controller.signal, onProgress: (p) => progress.show(p) });
    } finally {
      progress.clear();
      process.off('SIGINT', cancel).off('SIGTERM', cancel);
    }
  }

  /** Prints the command's result: the value under --json, and otherwise the lines. */
  print(value: unknown, lines: () => string[]): void {
    const text = this.json ? JSON.stringify(value, null, 2) : lines().map(printable).join('\n');
    process.stdout.write(`${text}\n`);
  }

  note(message: string): void {
    this.progress?.clear();
    process.stderr.write(`${printable(message)}\n`);
  }

  /** For the `commandLine` of another place. */
  elsewhere(changes: Location): Invocation {
    return new Invocation({ ...this.location, ...changes }, this.json);
  }

  /** A command that the user can paste, aimed at the same network as this one. */
  commandLine(...words: string[]): string {
    const { data, network, neo4j } = this.location;
    const place = [
      ...(data ? ['--data', data] : []),
      ...(network ? ['--network', network] : []),
      ...(neo4j ? ['--neo4j'] : []),
    ];
    // Under npx or npm run, `lexigraph` is not on the user's own path.
    return [process.env.npm_execpath ? 'npx lexigraph' : 'lexigraph', ...[...words, ...place].map(quoted)].join(' ');
  }

  async close(): Promise<void> {
    await this.opened?.then(
      ({ store }) => store.close(),
      () => {},
    );
  }
}
