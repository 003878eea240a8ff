import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadWordLists } from '../../src/text/lists/loadWordLists.js';
import { scratchFolder } from '../support/stores.js';

async function load(setting, content) {
  const path = join(scratchFolder(), 'list.txt');
  writeFileSync(path, content);
  return (await loadWordLists({ [setting]: path }))[setting];
}

test.each([
  ['plain', 'credit card\ncafé au lait\n'],
  ['Notepad', '\uFEFFcredit card \r\n\r\ncafé au lait'],
  ['old Mac', 'credit card\rcafé au lait\r'],
  ['Unicode text', Buffer.from('\uFEFFTerm\tNote\r\ncredit card\tx\r\ncafé au lait\t\r\n', 'utf16le')],
  ['CSV', 'term,note\n"credit card","a; b, c"\ncafé au lait,\n,\n'],
  ['European CSV', 'sep=;\nTerms;Count\ncredit card;1,5\ncafé au lait;2\n'],
  ['CSV with a semicolon in a note', 'credit card,"a; b"\ncafé au lait,x\n'],
  ['CSV with its terms second', 'count,term\n3,credit card\n4,café au lait\n'],
  ['CSV under a title', 'Our report\n\nterm,count\ncredit card,3\ncafé au lait,4\n'],
  ['commented', '# Our terms\ncredit card\ncafé au lait\n'],
  ['one line', 'credit card, café au lait'],
])('a term list saved as %s', async (_, content) => {
  expect(await load('terms', content)).toEqual(['credit card', 'café au lait']);
});

test.each([
  "the\nit's\nof\n",
  "the it's of",
  "the, it's,\nof",
  "word,count,note\nthe,9,x\nit's,8,y\nof,7,z",
  "the\t9\nit's\t8\nof\t7",
  " | Snowball's layout\nthe   | article\nit's\nof",
])('stop words saved as %j', async (content) => {
  expect(await load('stopWords', content)).toEqual(['the', "it's", 'of']);
});

test.each([
  'benzene\n1,2-dichloroethane\nWashington, D.C.\n',
  'benzene\n"1,2-dichloroethane"\n"Washington, D.C."\n',
  'term,note\nbenzene\n"1,2-dichloroethane",x\n"Washington, D.C."\n',
])('a term may hold a comma: %j', async (content) => {
  expect(await load('terms', content)).toEqual(['benzene', '1,2-dichloroethane', 'Washington, D.C.']);
});

test('a stop word may be spelled like a header', async () => {
  expect(await load('stopWords', 'the, word, of\nand')).toEqual(['the', 'word', 'of', 'and']);
  expect(await load('stopWords', 'the\nword\nof')).toEqual(['the', 'word', 'of']);
});

test('a stop list may hold punctuation', async () => {
  expect(await load('stopWords', 'the\n"\n;\n,\nof\n')).toEqual(['the', '"', ';', ',', 'of']);
});

test.each([
  'mice\tmouse',
  'mice mouse\n',
  'form,lemma\nmice,mouse',
  'Lemma;Form\r\nmouse;mice',
  'Our table,\nform,lemma\nmice,mouse',
  'word,tag,lemma\nmice,,mouse',
])('a lemma table saved as %j', async (content) => {
  expect(await load('lemmas', content)).toEqual([['mice', 'mouse']]);
});

test.each([
  ['terms', Buffer.from('café', 'latin1'), 'is not UTF-8'],
  ['terms', Buffer.from('\xd0\xcf\x11\xe0\0\0', 'latin1'), 'CSV UTF-8'],
  ['terms', '\n# nothing\n', 'is empty'],
  ['lemmas', 'mice\tmouse\ngeese\n', '"geese"'],
])('a bad list of %s is refused', async (setting, content, message) => {
  await expect(load(setting, content)).rejects.toThrow(message);
});

test('only file names are read', async () => {
  const settings = { stopWords: 'thesis', terms: ['a b'], minCount: 2 };
  expect(await loadWordLists(settings)).toEqual(settings);
  const folder = scratchFolder();
  await expect(loadWordLists({ stopWords: join(folder, 'none') })).rejects.toThrow('or give one of none, language');
  for (const name of ['a.txt', 'b.txt']) writeFileSync(join(folder, name), 'word');
  await expect(loadWordLists({ terms: folder })).rejects.toThrow('several files');
});
