import type { Rule } from '../../model/rules.js';
import { table } from './format.js';

export function ruleTable(rules: Rule[], indent = '  '): string[] {
  const rows = rules.map(({ from, to, twoWay, kind, status, confidence, reason }) => [
    `${from} ${twoWay ? '<->' : '->'} ${to}`,
    kind,
    status === 'proposed' ? confidence.toFixed(2) : status,
    reason,
  ]);
  return table(rows, indent);
}
