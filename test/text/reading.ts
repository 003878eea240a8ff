import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll } from 'vitest';
import { FIRST_TYPE } from '../../src/model/corpus.js';
import { readCorpus } from '../../src/text/readCorpus.js';
import { sharedWork } from '../support/sharedWork.js';

export const work = sharedWork();
const root = mkdtempSync(join(tmpdir(), 'lexigraph réad '));
afterAll(() => rmSync(root, { recursive: true }));

export function folderOf(files) {
  const folder = mkdtempSync(join(root, 'case'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Each document as a line: | ends a sentence, ¶ a paragraph, and ∅ is a dropped token. */
export function documentsOf(segments) {
  return segments.flatMap(({ tokens, forms, lemmas, tags }) => {
    const show = (id) => (id < FIRST_TYPE ? '|¶\n∅'[id] : tags ? `${forms[id]}/${lemmas[id]}/${tags[id]}` : forms[id]);
    return Array.from(tokens, show)
      .join(' ')
      .split('\n')
      .slice(0, -1)
      .map((line) => line.trim());
  });
}

export async function readFiles(files, settings = {}, options = {}) {
  const result = await readCorpus(['.'], settings, work, { confineTo: folderOf(files), ...options });
  return { ...result, documents: documentsOf(result.segments) };
}

export async function read(name, content, settings = {}) {
  return (await readFiles({ [name]: content }, settings)).documents;
}

export function zip(files) {
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [name, typeof content === 'string' ? strToU8(content) : content]),
    ),
  );
}
