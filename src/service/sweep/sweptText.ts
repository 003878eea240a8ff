import { countContexts } from '../../contexts/countContexts.js';
import type { GraphWords } from '../../evaluation/Test.js';
import type { EdgeKinds, RowBlock } from '../../model/adjacency.js';
import type { GraphSettings } from '../../settings/build.js';
import type { Boundary } from '../../settings/method.js';
import { sweptTextSettings, type SweptTextSettings } from '../../settings/sweep.js';
import { loadWordLists } from '../../text/lists/loadWordLists.js';
import { fingerprintOf } from '../../support/fingerprint.js';
import { sharedCopy } from '../../support/shared.js';
import type { Work } from '../../support/work.js';
import { readCorpus, type Input } from '../../text/readCorpus.js';
import { chooseWords } from '../../text/words/chooseWords.js';
import { WordFinder } from '../../text/lookup/WordFinder.js';
import { loadBase } from '../build/build.js';
import { loadCorpus } from '../build/corpus.js';
import { findLinks } from '../build/findLinks.js';
import { defined, planBuild } from '../build/plan.js';
import { prepareText } from '../build/prepareText.js';
import type { Network } from '../catalog/Network.js';
import { graphWords } from '../evaluation/graphWords.js';

/** The text of a sweep, with its words chosen once for all cases. */
export interface SweptText {
  /** The stored corpus; undefined for text that was read for this sweep. */
  corpus?: string;
  /** What a build needs to choose the same words. */
  settings: SweptTextSettings;
  graph: GraphWords;
  words: number;
  fingerprint: string;
  count(boundary: Boundary): Promise<RowBlock[]>;
}

export interface TextRequest {
  inputs: Input[];
  given: SweptTextSettings;
  /** For inputs, where the settings name none. */
  preset: 'plain' | 'thesis';
  kinds: EdgeKinds;
}

/** Reads the inputs, or without any takes the current run's corpus and its way of choosing words. */
export async function sweptText(
  network: Network,
  { inputs, given, preset, kinds }: TextRequest,
  work: Work,
): Promise<SweptText> {
  const base = inputs.length === 0 ? await loadBase(network, false) : undefined;
  const named = defined(sweptTextSettings.parse(given));
  const inherited = base && (named.preset ? { language: base.settings.language } : inheritedFrom(base.settings));
  const settings = { preset, ...defined(inherited ?? {}), ...named };
  const plan = { ...planBuild(await loadWordLists(settings)), kinds };

  const corpus = base ? await loadCorpus(network, base.corpus) : (await readCorpus(inputs, settings, work)).segments;
  const { segments } = await prepareText(corpus, plan, work);
  work.progress('Choosing words', 0);
  const chosen = await chooseWords(segments, plan.words);
  const { vocabulary, stream, spelling, leftOut, account } = chosen;
  const { links } = await findLinks(segments, chosen, plan, work);
  const linkColumns = links ? [links.sources, links.targets, links.kinds, links.counts ?? 1] : [];
  return {
    corpus: base?.corpus.id,
    settings,
    graph: graphWords(new WordFinder(vocabulary, spelling), leftOut),
    words: account.words,
    fingerprint: fingerprintOf(
      settings,
      vocabulary.texts,
      vocabulary.tags,
      spelling.forms,
      stream.words,
      ...linkColumns,
    ),
    count: (boundary) =>
      sharedBlocks(countContexts({ vocabulary, stream, links, kinds, boundary }, { ...work, progress: () => {} })),
  };
}

/** A case has one view, so of the presets only the thesis's cleaning and Dobó's tagging carry over. */
function inheritedFrom({ preset, ...settings }: GraphSettings): SweptTextSettings {
  const { tag } = planBuild({ preset, ...settings });
  return { ...sweptTextSettings.parse(settings), tag, preset: preset === 'thesis' ? preset : 'plain' };
}

async function sharedBlocks(counted: AsyncIterable<{ block: RowBlock }>): Promise<RowBlock[]> {
  const blocks: RowBlock[] = [];
  for await (const { block } of counted) blocks.push({ ...block, bytes: sharedCopy(Uint8Array, block.bytes) });
  return blocks;
}
