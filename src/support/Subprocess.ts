import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { LexigraphError, type ErrorCode } from './errors.js';
import { packagePath } from './packagePath.js';
import type { Progress, WorkOptions } from './work.js';

type Reply<Output> =
  { progress: Progress } | { output: Output } | { failure: { code?: ErrorCode; message: string; stack?: string } };

const CANCEL = 'cancel';
/** A process that was asked to stop is killed after this long. Its leftovers are cleared like any others. */
const CANCEL_GRACE_MS = 5000;
const PROGRESS_MS = 100;
const KEPT_STDERR = 8000;

/**
 * Runs a `NAME.worker.ts` file that calls `answerCalls` in a process of its own, at low priority.
 * Whatever that does to its memory or its event loop, the caller's are untouched.
 */
export class Subprocess<Input extends object, Output> {
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private rejectCall?: (error: Error) => void;
  private stderr = '';

  constructor(name: string) {
    this.child = fork(packagePath('dist', 'workers', `${name}.js`), {
      execArgv: process.execArgv.filter((flag) => flag.startsWith('--max-old-space-size=')),
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (text) => (this.stderr = `${this.stderr}${text}`.slice(-KEPT_STDERR)));
    this.ended = once(this.child, 'close').then(
      () => this.rejectCall?.(this.causeOfDeath()),
      (error: Error) => this.rejectCall?.(error),
    );
    // Threads take the priority of the one that starts them, so this must come before they do.
    if (this.child.pid) setPriority(this.child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  }

  get isAlive(): boolean {
    return this.child.connected;
  }

  /** One call at a time, while the process is alive. */
  call(input: Input, { signal, onProgress }: WorkOptions = {}): Promise<Output> {
    const { child } = this;
    const cancel = (): void => {
      child.send(CANCEL, () => {});
      setTimeout(() => child.kill('SIGKILL'), CANCEL_GRACE_MS).unref();
    };
    return new Promise<Output>((resolve, reject) => {
      child.on('message', (reply: Reply<Output>) => {
        if ('progress' in reply) return onProgress?.(reply.progress);
        if ('output' in reply) return resolve(reply.output);
        const { code, message, stack } = reply.failure;
        reject(code ? new LexigraphError(code, message) : Object.assign(new Error(message), { stack }));
      });
      this.rejectCall = reject;
      signal?.addEventListener('abort', cancel);
      // A failure to send means that the process has ended, which is reported above.
      child.send(input, () => {});
    }).finally(() => {
      child.removeAllListeners('message');
      signal?.removeEventListener('abort', cancel);
    });
  }

  async close(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }

  private causeOfDeath(): Error {
    const { signalCode, exitCode } = this.child;
    const remedy = 'raise the minimum count, or give the server more memory';
    if (/out of memory/i.test(this.stderr)) {
      return new LexigraphError('TOO_LARGE', `The work ran out of memory; ${remedy}.`);
    }
    if (!signalCode) return new Error(`The process ended with code ${exitCode}: ${this.stderr}`);
    const message = `The process doing the work was killed (${signalCode}); try again, and if memory ran out, ${remedy}.`;
    return new LexigraphError('INTERRUPTED', message, { cause: this.stderr });
  }
}

/** The other end of a `Subprocess`. */
export function answerCalls<Input, Output>(answer: (input: Input, options: WorkOptions) => Promise<Output>): void {
  const controller = new AbortController();
  const send = (reply: Reply<Output>): void => void process.send!(reply, () => {});
  let last = { step: '', time: 0 };
  const onProgress = (progress: Progress): void => {
    if (progress.step === last.step && performance.now() - last.time < PROGRESS_MS) return;
    last = { step: progress.step, time: performance.now() };
    send({ progress });
  };
  process.on('message', (input: Input | typeof CANCEL) => {
    if (input === CANCEL) return controller.abort();
    answer(input, { signal: controller.signal, onProgress }).then(
      (output) => send({ output }),
      (error: Error) => {
        const code = error instanceof LexigraphError ? error.code : undefined;
        send({ failure: { code, message: error.message, stack: error.stack } });
      },
    );
  });
  // Work must not outlive its server, which alone decides what Ctrl-C does to it. An exit could wait for a busy thread.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.on('SIGINT', () => {}).on('SIGTERM', () => {});
}
