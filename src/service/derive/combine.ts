import type { Vocabulary } from '../../model/vocabulary.js';
import { combineSettings, type CombineSettings } from '../../settings/combine.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { idInPart } from '../../similarity/ranking/buildIndex.js';
import { rankWords, type Ranking } from '../../similarity/ranking/rankWords.js';
import { NO_CLASS } from '../../similarity/wordClasses.js';
import { LexigraphError } from '../../support/errors.js';
import { withWork, type Work, type WorkOptions } from '../../support/work.js';
import { Draft } from '../catalog/Draft.js';
import type { Network } from '../catalog/Network.js';
import type { RunRecord } from '../catalog/records.js';
import { pullIndex } from './pullIndex.js';
import { loadParts, type LoadedPart } from '../readers/loadParts.js';
import { RunReader } from '../readers/RunReader.js';
import { runInfo, type RunInfo } from '../manage/runs.js';

export interface CombineResult {
  run: RunInfo;
  /** How many words both parents compare. Only those have neighbours. */
  commonWords: number;
}

/** Makes a run that scores each pair ln(1 + s1) · ln(1 + s2), after Dobó and Csirik (2013). */
export async function combine(
  network: Network,
  firstRun: string,
  secondRun: string,
  given: CombineSettings = {},
  options: WorkOptions = {},
): Promise<CombineResult> {
  const settings = parseSettings(combineSettings, given);
  const first = await RunReader.open(network, firstRun);
  const parents = [first.record, network.run(first.catalog, secondRun)];
  checkParents(parents);
  const parts = await loadParts(
    first,
    parents.flatMap((parent) => parent.parts),
  );
  const commonWords = countCommonWords(parents, parts);

  return withWork(options, (work) =>
    Draft.run(network, [firstRun, secondRun], async (draft) => {
      const index = await pullIndex(first, parts, work);
      const ranking = { index, mixings: parts.map(({ mixing }) => mixing), top: settings.top ?? first.record.top };
      const run = await storeCombination(draft, parents, first.space.vocabulary, ranking, work);
      await draft.publish([run], settings.makeCurrent ? run.id : undefined);
      return { run: runInfo(network, await network.catalog(), run), commonWords };
    }),
  );
}

/** Ranks an index of the two parents' parts, under the words of the first, and stores the lists as a run. */
export async function storeCombination(
  draft: Draft,
  parents: RunRecord[],
  vocabulary: Vocabulary,
  ranking: Ranking,
  work: Work,
): Promise<RunRecord> {
  const { network } = draft;
  const ids = parents.map(({ id }) => id);
  const published = await draft.begin('run', ids);
  await network.store.writeNeighbours(
    { network: network.name, id: published.id, vocabulary },
    rankWords({ ...ranking, step: 'Combining' }, work),
  );
  return {
    ...published,
    kind: 'run',
    process: 'combined',
    space: parents[0].space,
    parents: ids,
    parts: parents.flatMap(({ parts }) => parts),
    preset: parents[0].preset,
    top: ranking.top,
    higherIsNearer: true,
  };
}

function checkParents(parents: RunRecord[]): void {
  if (parents[0].id === parents[1].id)
    throw refusal(parents, 'a run combined with itself keeps its order; name two different runs');
  for (const { id, higherIsNearer, parts } of parents) {
    if (!higherIsNearer) {
      throw refusal(
        parents,
        `${id} scores by distance, and the formula needs similarities; build it again with --measure cosine`,
      );
    }
    if (parts.length > 1)
      throw refusal(
        parents,
        `${id} is a combination already, and the formula joins two methods; name a run of one method`,
      );
  }
}

function countCommonWords(parents: RunRecord[], [first, second]: LoadedPart[]): number {
  const tagged = [first, second].map(({ shape }) => shape.classes.count > 1);
  if (tagged[0] !== tagged[1]) {
    const [withTags, without] = tagged[0] ? parents : parents.toReversed();
    const cause = `the words of ${withTags.id} have parts of speech and those of ${without.id} have none`;
    throw refusal(parents, `${cause}; build ${without.id} again with --tag`);
  }
  const common = first.shape.classes.of.filter(
    (wordClass, word) => wordClass !== NO_CLASS && idInPart(second, word) >= 0,
  ).length;
  if (common < 2) throw refusal(parents, 'they have no pair of words in common; build both from text in one language');
  return common;
}

function refusal([first, second]: RunRecord[], reason: string): LexigraphError {
  return new LexigraphError('BAD_SETTING', `Cannot combine ${first.id} and ${second.id}: ${reason}.`);
}
