import type { Vocabulary } from '../../model/vocabulary.js';
import { buildSettings, graphSettings, type BuildSettings, type GraphSettings } from '../../settings/build.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { loadWordLists } from '../../text/lists/loadWordLists.js';
import { LexigraphError } from '../../support/errors.js';
import { withWork, type Work, type WorkOptions } from '../../support/work.js';
import { readCorpus, type Input, type ReadingAccount } from '../../text/readCorpus.js';
import { Draft } from '../catalog/Draft.js';
import type { Network } from '../catalog/Network.js';
import type { CorpusRecord, RunRecord, SpaceRecord } from '../catalog/records.js';
import { runInfo, type RunInfo } from '../manage/runs.js';
import { combineBuilt } from './combineBuilt.js';
import { loadCorpus, saveCorpus } from './corpus.js';
import { firstProcess, indexCounts, type Indexed } from './firstProcess.js';
import { defined, planBuild, type Plan } from './plan.js';
import { countSpace, saveSpace, type CountedSpace } from './space.js';

export interface BuildOptions extends WorkOptions {
  /** A folder that no input path may lead out of. */
  confineTo?: string;
}

export interface BuildResult {
  network: string;
  /** The new current run; null after a dry run. */
  run: RunInfo | null;
  /** Null when no text was given, and the stored corpus was used. */
  reading: ReadingAccount | null;
  words: CountedSpace['account'];
  vocabulary: number;
  /** The number of `CO_OCCURS` edges. */
  edges: number;
  /** The first words of the text as they were counted, with an empty string for each gap. */
  sample: string[];
  /** A word worth looking up first. */
  example: string;
}

const EXAMPLE_CANDIDATES = 100;

/** The corpus that a build extends or uses again, and the settings that it was last built with. */
interface Base {
  corpus: CorpusRecord;
  settings: GraphSettings;
}

/**
 * The main job: reads text, counts contexts, ranks every word's neighbours, and makes that run current.
 * Without inputs it builds again from the current run's corpus.
 */
export async function build(
  network: Network,
  inputs: Input[],
  given: BuildSettings = {},
  options: BuildOptions = {},
): Promise<BuildResult> {
  const request = parseSettings(buildSettings, given);
  const base = request.add || inputs.length === 0 ? await loadBase(network, inputs.length > 0) : undefined;
  const named = defined(graphSettings.parse(request));
  // Naming a preset starts afresh, but the text is still in the same language.
  const inherited = named.preset ? defined({ language: base?.settings.language }) : base?.settings;
  const settings = await loadWordLists({ ...inherited, ...named });
  const plan = planBuild(settings);

  return withWork(options, async (work) => {
    const read =
      inputs.length > 0
        ? await readCorpus(inputs, { ...request, language: settings.language }, work, options)
        : undefined;
    const space = await countSpace(
      [...(base ? await loadCorpus(network, base.corpus) : []), ...(read?.segments ?? [])],
      plan,
      work,
    );
    const summary = {
      network: network.name,
      reading: read?.account ?? null,
      words: space.account,
      vocabulary: space.vocabulary.texts.length,
      edges: space.edges,
      sample: space.sample,
      example: exampleWord(space.vocabulary),
    };
    if (request.dryRun) return { ...summary, run: null };
    if (request.keepSentences === false) delete space.text;

    return Draft.run(network, base ? [base.corpus.id] : [], async (draft) => {
      // The workers weigh while this thread stores. A failure of theirs surfaces once that is done.
      const indexed = indexCounts(space, plan.kinds, plan.methods[0], work);
      indexed.catch(() => {});
      const segments = read?.segments.splice(0) ?? [];
      let corpus = base?.corpus;
      if (request.keepSentences === false) corpus = await saveCorpus(draft, []);
      else if (read || !corpus) corpus = await saveCorpus(draft, segments, corpus);
      const { record, runs } = await storeGraph(draft, corpus, space, indexed, settings, plan, work);
      await draft.publish([...(corpus === base?.corpus ? [] : [corpus]), record, ...runs], runs.at(-1)!.id);
      return { ...summary, run: runInfo(network, await network.catalog(), runs.at(-1)!) };
    });
  });
}

async function storeGraph(
  draft: Draft,
  corpus: CorpusRecord,
  space: CountedSpace,
  indexed: Promise<Indexed>,
  settings: GraphSettings,
  plan: Plan,
  work: Work,
): Promise<{ record: SpaceRecord; runs: RunRecord[] }> {
  const record: SpaceRecord = {
    ...(await draft.begin('space', [corpus.id])),
    kind: 'space',
    corpus: corpus.id,
    kinds: plan.kinds,
    boundary: plan.boundary,
    words: space.vocabulary.texts.length,
  };
  await saveSpace(draft, record, space, settings, work);
  const runs = [await firstProcess(draft, record, space, await indexed, plan, work)];
  if (plan.methods.length === 2) {
    const second = await indexCounts(space, plan.kinds, plan.methods[1], work);
    runs.push(await firstProcess(draft, record, space, second, plan, work));
    runs.push(await combineBuilt(draft, record, space, runs, work));
  }
  return { record, runs };
}

/** The longest of some common words, which is seldom a function word. */
function exampleWord({ texts, tags }: Vocabulary): string {
  const common = texts
    .slice(0, EXAMPLE_CANDIDATES)
    .filter((text, id) => /^\p{L}+$/u.test(text) && ['', 'NOUN'].includes(tags[id]));
  return common.reduce((longest, text) => (text.length > longest.length ? text : longest), texts[0]);
}

export async function loadBase(network: Network, isAdding: boolean): Promise<Base> {
  const catalog = await network.catalog();
  if (catalog.currentRun === null && !isAdding) {
    throw new LexigraphError('BAD_INPUT', 'There is no text to build from; name a file or a folder.');
  }
  const space = network.item(catalog, 'space', network.run(catalog).space);
  const corpus = network.item(catalog, 'corpus', space.corpus);
  if (corpus.segments.length === 0) {
    const cause = `The current run was built with --no-keep-sentences, so there is no stored text to ${isAdding ? 'add to' : 'build from'}`;
    throw new LexigraphError('BAD_INPUT', `${cause}; name all the files again, without --add.`);
  }
  return {
    corpus,
    settings: await network.load<GraphSettings>({ owner: space.id, name: 'settings' }),
  };
}
