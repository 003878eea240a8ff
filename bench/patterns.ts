// Precision and recall of the tag patterns, against the relations in gold parses.
// node scripts/runBench.js patterns ENGLISH.conllu...
import { rolesOfTypes, type AddRelation } from '../src/contexts/grammar/roles.js';
import { sentenceRelations } from '../src/contexts/grammar/sentenceRelations.js';
import { DOCUMENT_END, SENTENCE_END, type Segment } from '../src/model/corpus.js';
import { GRAMMAR_RELATIONS } from '../src/model/grammar.js';
import { withWork } from '../src/support/work.js';
import { readCorpus } from '../src/text/readCorpus.js';
import { SegmentBuilder } from '../src/text/segments/SegmentBuilder.js';
import { tagSegments } from '../src/text/tagging/tagSegments.js';
import { tokenize } from '../src/text/tokenize.js';
import { wordTag } from '../src/text/words/partOfSpeech.js';
import { markdownTable } from './markdownTable.js';
import { readText } from './readText.js';

/** For each sentence, its facts as text that starts with their kind. */
type Facts = string[][];

const paths = process.argv.slice(2);
await withWork({}, async (work) => {
  const [gold] = (await readCorpus(paths, { format: 'conllu' }, work)).segments;
  const [tagged] = await tagSegments([rawSegment(paths)], work);
  const [expected, fromRaw, fromGoldTags] = [factsOf(gold, true), factsOf(tagged, false), factsOf(gold, false)];
  if (fromRaw.length !== expected.length) throw new Error('Each sentence needs a "# text" line.');
  const rows = [...GRAMMAR_RELATIONS, 'word'].map((kind) => [
    kind === 'word' ? 'lemma and tag of nouns, verbs, adjectives and adverbs' : kind,
    ofKind(expected.flat(), kind).length.toLocaleString('en'),
    ...scores(fromRaw, expected, kind),
    ...(kind === 'word' ? ['', ''] : scores(fromGoldTags, expected, kind)),
  ]);
  const header = ['relation', 'in the parses', 'precision', 'recall', 'precision, gold tags', 'recall, gold tags'];
  console.log(`${expected.length} sentences\n\n${markdownTable([header, ...rows])}`);
});

/** The treebanks' sentences as they were written, split by our own tokenizer. */
function rawSegment(files: string[]): Segment {
  const builder = new SegmentBuilder('raw');
  for (const file of files) {
    for (const [, text] of readText(file).matchAll(/^# text = (.*)/gm)) {
      for (const token of [...tokenize(text), ...(tokenize(text).length > 0 ? [] : ['-'])]) builder.add(token);
      builder.end(SENTENCE_END);
    }
  }
  builder.endDocument('treebanks');
  return builder.finish();
}

function factsOf(segment: Segment, fromParse: boolean): Facts {
  const { tokens, forms, lemmas, tags, dependencies } = segment;
  const roleOfType = rolesOfTypes(segment, true);
  const read = sentenceRelations(fromParse ? dependencies : undefined, true);
  const facts: Facts = [];
  for (let start = 0, end = 0; end < tokens.length; start = ++end) {
    while (tokens[end] > DOCUMENT_END) end++;
    const types = Array.from(tokens.subarray(start, end));
    const found = types
      .filter((type) => /^(NOUN|PROPN|VERB|ADJ|ADV)$/.test(tags![type]))
      .map((type) => `word ${lemmas![type]} ${wordTag(tags![type])}`);
    const add: AddRelation = (relation, head, dependent) =>
      found.push(`${relation} ${forms[types[head]]} ${forms[types[dependent]]}`);
    const roles = types.map((type) => String.fromCharCode(roleOfType[type])).join('');
    read(roles, start, add);
    facts.push(found.map((fact) => fact.toLowerCase()));
  }
  return facts;
}

function ofKind(facts: string[], kind: string): string[] {
  return facts.filter((fact) => fact.startsWith(`${kind} `));
}

function scores(found: Facts, expected: Facts, kind: string): string[] {
  let right = 0;
  found.forEach((facts, sentence) => {
    const left = ofKind(expected[sentence], kind);
    for (const fact of facts) if (left.includes(fact)) right += left.splice(left.indexOf(fact), 1).length;
  });
  return [found, expected].map((facts) => `${((100 * right) / ofKind(facts.flat(), kind).length).toFixed(0)}%`);
}
