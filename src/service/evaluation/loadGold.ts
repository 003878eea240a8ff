import { englishThesaurus } from '../../evaluation/english/englishThesaurus.js';
import { mergeThesauri, withHeadwords, type Thesaurus } from '../../evaluation/gold/gold.js';
import { readChoices } from '../../evaluation/gold/readChoices.js';
import { readPairs } from '../../evaluation/gold/readPairs.js';
import { readThesaurus, readWordList, thesaurusOf } from '../../evaluation/gold/readThesaurus.js';
import { THESIS_HEADWORDS } from '../../evaluation/gold/thesisHeadwords.js';
import type { GraphWords, Test } from '../../evaluation/Test.js';
import { choiceTest } from '../../evaluation/tests/choiceTest.js';
import { pairTest } from '../../evaluation/tests/pairTest.js';
import { ThesaurusTest } from '../../evaluation/tests/ThesaurusTest.js';
import { ENGLISH_THESAURUS, type GoldSettings } from '../../settings/evaluate.js';
import { LexigraphError } from '../../support/errors.js';
import { fingerprintOf } from '../../support/fingerprint.js';

/** One set of gold data, not yet matched to a graph. */
export type Gold = ThesaurusGold | (Named & { kind: 'pairs' | 'choices'; testFor(graph: GraphWords): Test });

interface Named {
  name: string;
  /** Equal for equal content. */
  fingerprint: string;
}

export interface ThesaurusGold extends Named {
  kind: 'thesaurus';
  /** `headwords` take the place of the thesaurus's own. */
  testFor(graph: GraphWords, options?: { headwords?: string[]; withWordNet?: boolean }): ThesaurusTest;
}

const ENGLISH_NAME = 'WordNet and Moby';

/** All the gold data that settings name; if they name none, the English thesaurus. */
export async function loadGold(settings: GoldSettings): Promise<Gold[]> {
  const { thesaurus = [], pairs = [], choices = [], headwords, candidates } = settings;
  const wantsThesaurus = thesaurus.length > 0 || (headwords ?? candidates) || pairs.length + choices.length === 0;
  const golds: Gold[] = wantsThesaurus ? [await loadThesaurus(settings)] : [];
  for (const source of pairs) {
    for (const { name, pairs } of await readPairs(source, settings.ratingColumn))
      golds.push({
        kind: 'pairs',
        name,
        fingerprint: fingerprintOf(pairs),
        testFor: (graph) => pairTest(pairs, graph),
      });
  }
  for (const source of choices) {
    for (const { name, questions } of await readChoices(source)) {
      const fingerprint = fingerprintOf(questions);
      golds.push({ kind: 'choices', name, fingerprint, testFor: (graph) => choiceTest(questions, graph) });
    }
  }
  return golds;
}

export async function loadThesaurus(settings: GoldSettings): Promise<ThesaurusGold> {
  const isDefault = !settings.thesaurus?.length;
  const parts: { name: string; content: unknown; load: () => Thesaurus }[] = [];
  for (const source of isDefault ? [ENGLISH_THESAURUS] : settings.thesaurus!) {
    if (source === ENGLISH_THESAURUS) parts.push({ name: ENGLISH_NAME, content: source, load: englishThesaurus });
    else {
      for (const { name, entries } of await readThesaurus(source))
        parts.push({ name, content: [...entries], load: () => thesaurusOf(entries) });
    }
  }
  const chosen = await loadWords(settings.headwords === 'thesis' ? THESIS_HEADWORDS : settings.headwords);
  const candidates = await loadWords(settings.candidates);
  const limits = [
    ...(chosen ? [`${chosen.length} headwords`] : []),
    ...(candidates ? [`${candidates.length} candidates`] : []),
  ];
  return {
    kind: 'thesaurus',
    name: [parts.map(({ name }) => name).join(' + '), ...limits].join(', '),
    fingerprint: fingerprintOf([parts.map(({ content }) => content), chosen, candidates]),
    testFor(graph, { headwords = chosen, withWordNet = graph.isEnglish() } = {}) {
      if (isDefault && !graph.isEnglish()) throw noGoldData();
      const thesaurus = mergeThesauri(parts.map(({ load }) => load()));
      const options = { candidates: candidates && new Set(candidates), withWordNet };
      return new ThesaurusTest(headwords ? withHeadwords(thesaurus, headwords) : thesaurus, graph, options);
    },
  };
}

async function loadWords(list?: string | string[]): Promise<string[] | undefined> {
  return list === undefined ? undefined : [...new Set(typeof list === 'string' ? await readWordList(list) : list)];
}

function noGoldData(): LexigraphError {
  return new LexigraphError(
    'BAD_SETTING',
    `The text is not English, and only English gold data comes with Lexigraph; name a file with --thesaurus, --pairs or --choices (or --thesaurus ${ENGLISH_THESAURUS} if it is English).`,
  );
}

export function nothingKnown({ name }: Gold): LexigraphError {
  return new LexigraphError(
    'BAD_INPUT',
    `The graph knows too little of ${name} to be judged by it; name other gold data, or lower --min-count.`,
  );
}
