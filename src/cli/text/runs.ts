import type { RunInfo } from '../../service/manage/runs.js';
import type { Invocation } from '../Invocation.js';
import { duration } from './format.js';

/** Reports a run that was made from others, and how to look at `word` in it. */
export function madeRunLines(invocation: Invocation, { id, parents, current }: RunInfo, word = 'WORD'): string[] {
  return [
    `Made run ${id} from ${parents.join(' and ')} in ${duration(performance.now())}. It is ${current ? 'now' : 'not'} current.`,
    `Next: ${invocation.commandLine('similar', word, '--run', id)}`,
    ...(current ? [] : [`To make it current: ${invocation.commandLine('use', id)}`]),
  ];
}
