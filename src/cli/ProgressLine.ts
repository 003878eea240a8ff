import type { Progress } from '../support/work.js';
import { duration } from './text/format.js';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
/** Off a terminal each update is a line of a log, so they are few. */
const LOG_MS = 5000;
const ESTIMATE_AFTER_MS = 500;

/** Shows the current step and its time left on standard error. */
export class ProgressLine {
  private readonly stepStarts = new Map<string, number>();
  private lastShown = performance.now();
  private visible = false;

  show({ step, fraction }: Progress): void {
    const now = performance.now();
    const isNew = !this.stepStarts.has(step);
    if (isNew) this.stepStarts.set(step, now);
    const { isTTY, columns } = process.stderr;
    if (!isNew && now - this.lastShown < (isTTY ? REDRAW_MS : LOG_MS)) return;
    this.lastShown = now;

    const elapsed = now - this.stepStarts.get(step)!;
    const left = fraction > 0 && elapsed > ESTIMATE_AFTER_MS ? `, ${duration(elapsed / fraction - elapsed)} left` : '';
    const state = `${Math.floor(100 * fraction)}%${left}`;
    if (!isTTY) {
      process.stderr.write(isNew ? `${step}\n` : `${step}: ${state}\n`);
      return;
    }
    const bar = '█'.repeat(Math.round(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, '░');
    process.stderr.write(`\r${`${bar} ${step}: ${state}`.slice(0, (columns || 80) - 1)}\x1b[K`);
    this.visible = true;
  }

  clear(): void {
    if (this.visible) process.stderr.write('\r\x1b[K');
    this.visible = false;
  }
}
