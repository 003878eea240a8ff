import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** The text of a file, which is unpacked if its name ends in .gz. */
export function readText(path: string): string {
  return String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));
}

/** The "text" field on each line of a JSON Lines file. */
export function recordTexts(path: string): string[] {
  const lines = readText(path).trim().split('\n');
  return lines.map((line) => (JSON.parse(line) as { text: string }).text);
}
