import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exported, openGraph } from '../support/openGraph.js';
import { scratchFolder } from '../support/stores.js';

const data = scratchFolder();

const pieces = ['the credit card', 'a debit card', 'credit cards', 'was charged', 'charges', 'in New York', 'at 12'];
const more = ['the fee', 'fees', 'and the bank', 'my account', 'a refund', 'is late', 'twice', 'today', 'abroad'];
const sentence = fc.array(fc.constantFrom(...pieces, ...more), { minLength: 2, maxLength: 5 });
const records = fc.sample(sentence, { numRuns: 300, seed: 1 }).map((parts) => `${parts.join(' ')}.`);
const FOOTER = 'This message was sent to you because you have an account with us.';

function file(name, texts) {
  const path = join(data, name);
  writeFileSync(path, texts.map((text) => `${JSON.stringify({ text: `${text} ${FOOTER}` })}\n`).join(''));
  return path;
}

async function outcome(network, build) {
  const graph = await openGraph({ data, network });
  const { words } = await build(graph);
  return { words, lists: await exported(graph) };
}

test('adding files later gives the result of building from all, without the old files or lists', async () => {
  const old = file('old.jsonl', records.slice(0, 200));
  const later = file('new.jsonl', records.slice(150));
  const terms = join(data, 'terms.txt');
  writeFileSync(terms, 'my account\n');

  const atOnce = await outcome('all', (graph) => graph.build([old, later], { terms }));
  const inSteps = await outcome('steps', async (graph) => {
    await graph.build([old], { terms });
    for (const path of [old, terms]) rmSync(path);
    return graph.build([later], { add: true });
  });

  expect(inSteps).toEqual(atOnce);
  expect(atOnce.words.duplicateDocuments).toBeGreaterThanOrEqual(50);
  expect(atOnce.words.repeatedSentences).toBeGreaterThan(0);
  expect(atOnce.lists).toContain('my account\t');
}, 60_000);
