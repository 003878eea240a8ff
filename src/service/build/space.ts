import { countContexts } from '../../contexts/countContexts.js';
import type { RowBlock } from '../../model/adjacency.js';
import type { Segment } from '../../model/corpus.js';
import { wordEnds, type WordEnds } from '../../model/wordStream.js';
import type { GraphSettings } from '../../settings/build.js';
import type { Work } from '../../support/work.js';
import { chooseWords, type ChosenWords } from '../../text/words/chooseWords.js';
import type { Draft } from '../catalog/Draft.js';
import type { SpaceRecord } from '../catalog/records.js';
import type { SpaceBlobs, SpaceText } from '../readers/SpaceReader.js';
import { checkFits } from './checkFits.js';
import { findLinks } from './findLinks.js';
import type { Plan } from './plan.js';
import { prepareText } from './prepareText.js';

/** A space in memory. */
export interface CountedSpace extends Pick<ChosenWords, 'vocabulary' | 'spelling' | 'leftOut' | 'account'> {
  /** Absent if the build keeps no sentences. */
  text?: SpaceText;
  ends: WordEnds;
  blocks: RowBlock[];
  edges: number;
  /** The first words of the text as they were counted, with an empty string for each gap. */
  sample: string[];
}

const SAMPLE_WORDS = 60;

export async function countSpace(corpus: Segment[], plan: Plan, work: Work): Promise<CountedSpace> {
  const { segments, notes } = await prepareText(corpus, plan, work);
  work.progress('Choosing words', 0);
  const chosen = await chooseWords(segments, plan.words);
  const { vocabulary, stream, spelling, leftOut, account } = chosen;
  checkFits(stream.words.length, vocabulary, plan);
  const { links, notes: linkNotes } = await findLinks(segments, chosen, plan, work);
  account.notes.push(...notes, ...linkNotes);
  const blocks: RowBlock[] = [];
  let edges = 0;
  for await (const { block, edges: more } of countContexts(
    { vocabulary, stream, links, kinds: plan.kinds, boundary: plan.boundary },
    work,
  )) {
    blocks.push(block);
    edges += more;
  }
  const sample = Array.from(stream.words.subarray(1, SAMPLE_WORDS), (word) => vocabulary.texts[word] ?? '');
  const sources = chosen.counted.map((segment) => {
    const stored = corpus.findIndex(({ tokens }) => tokens === segment.tokens);
    return segment.kind === 'ngrams' ? null : stored < 0 ? segment : stored;
  });
  const text = { ...chosen.textKey, sources };
  return { vocabulary, spelling, leftOut, account, text, ends: wordEnds(stream, vocabulary), blocks, edges, sample };
}

export async function saveSpace(
  draft: Draft,
  record: SpaceRecord,
  space: CountedSpace,
  settings: GraphSettings,
  work: Work,
): Promise<void> {
  const { network } = draft;
  const { vocabulary, spelling, leftOut, text = null, blocks } = space;
  const blobs: SpaceBlobs = { words: { vocabulary, spelling }, leftOut, settings, text };
  for (const [name, value] of Object.entries(blobs)) await network.save(record.id, name, value);
  await network.store.writeAdjacency(
    { network: network.name, id: record.id, vocabulary, kinds: record.kinds },
    reported(blocks, work),
  );
}

function* reported(blocks: RowBlock[], work: Work): Generator<RowBlock> {
  const total = blocks.reduce((sum, { bytes }) => sum + bytes.length, 1);
  let done = 0;
  for (const block of blocks) {
    work.progress('Storing contexts', done / total);
    done += block.bytes.length;
    yield block;
  }
}
