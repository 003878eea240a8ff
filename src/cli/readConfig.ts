import { dirname, resolve } from 'node:path';
import * as z from 'zod';
import { parseSettings } from '../settings/parseSettings.js';
import { readJsonFile } from '../support/readJsonFile.js';

const configFile = z.looseObject({ paths: z.array(z.string()).optional() });

/** Settings whose value may be a path. */
const PATH_SETTINGS = /^(data|toData|out|allowFolder|stopWords|lemmas|terms|headwords|candidates|grid)$/;
/** These may also be lists of paths. */
const GOLD_SETTINGS = /^(thesaurus|pairs|choices)$/;
/** Values that name something built in. */
const NAMES = new Set(['none', 'language', 'thesis', 'english']);

/** Reads a config file. Its paths are relative to the file, so that it works from any folder. */
export async function readConfig(file: string): Promise<{ paths?: string[]; settings: Record<string, unknown> }> {
  const content = await readJsonFile(file, 'config');
  const beside = (path: string): string => (path === '-' ? path : resolve(dirname(file), path));
  const { paths, ...settings } = parseSettings(configFile, content);
  const resolved = (value: unknown): unknown =>
    typeof value === 'string' && !NAMES.has(value) ? beside(value) : value;
  for (const [name, value] of Object.entries(settings)) {
    if (PATH_SETTINGS.test(name)) settings[name] = resolved(value);
    if (GOLD_SETTINGS.test(name)) settings[name] = [value].flat().map(resolved);
  }
  return { paths: paths?.map(beside), settings };
}
