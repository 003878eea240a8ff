import { communities } from '../../graph/communities.js';
import { gexf } from '../../graph/gexf.js';
import { linksAmong, type GraphEdge } from '../../graph/linksAmong.js';
import { SENSE_DEPTH } from '../../graph/senseClusters.js';
import { wordGraphSettings, type WordGraphSettings } from '../../settings/explore.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { LexigraphError } from '../../support/errors.js';
import type { RunReader } from '../readers/RunReader.js';
import type { Word } from '../readers/SpaceReader.js';
import { wordsByCount } from '../query/wordLists.js';
import { neighboursBySense, type SenseNeighbour } from './senses.js';
import { unknownLine } from '../readers/unknownMessage.js';

export interface WordGraph {
  /** `cluster` is a sense in a neighbourhood, where the word itself and strays have none. */
  nodes: { word: Word; cluster: number | null }[];
  edges: GraphEdge[];
  higherIsNearer: boolean;
}

const DEFAULT_NEIGHBOURS = 30;
const DEFAULT_COMMONEST = 1000;
/** So that a lesser sense shows, however far down the list it starts. */
const LEAST_PER_SENSE = 4;

/** A word's neighbourhood or, without a word, the graph of the commonest words. */
export async function wordGraph(run: RunReader, query?: string, settings: WordGraphSettings = {}): Promise<WordGraph> {
  const { top, links, pos } = parseSettings(wordGraphSettings, settings);
  if (query === undefined) return commonestGraph(run, top ?? DEFAULT_COMMONEST, links, pos);
  const { word, unknown } = await run.space.lookUp(query, pos);
  if (word) return neighbourhood(run, word.id, await neighboursBySense(run, word.id), top ?? DEFAULT_NEIGHBOURS, links);
  throw new LexigraphError('NOT_FOUND', unknownLine(query, unknown));
}

/** The word is the first node, and its neighbours follow by rank. */
export async function neighbourhood(
  run: RunReader,
  word: number,
  senses: SenseNeighbour[][],
  first: number,
  links: number,
): Promise<WordGraph> {
  const [list] = await run.neighbours([word], first);
  const reserved = Math.min(LEAST_PER_SENSE, Math.floor(first / senses.length));
  const wanted = [
    ...senses.flatMap((sense) => sense.slice(0, reserved)),
    ...list.map((neighbour) => ({ ...neighbour, incoming: false })),
  ];
  const chosen = [...new Map(wanted.map((neighbour) => [neighbour.word.id, neighbour])).values()]
    .slice(0, first)
    .sort((x, y) => +x.incoming - +y.incoming || x.rank - y.rank);
  const senseOf = new Map(senses.flatMap((sense, i) => sense.map((neighbour) => [neighbour.word.id, i])));
  const ids = chosen.map((neighbour) => neighbour.word.id);
  const among = linksAmong(ids, await run.lists(ids, SENSE_DEPTH), links);
  return {
    nodes: [
      { word: run.space.word(word), cluster: null },
      ...chosen.map((neighbour) => ({ word: neighbour.word, cluster: senseOf.get(neighbour.word.id) ?? null })),
    ],
    edges: [
      ...chosen.map(({ rank, score, incoming }, i) => {
        const [source, target] = incoming ? [i + 1, 0] : [0, i + 1];
        return { source, target, rank, score };
      }),
      ...among.map((edge) => ({ ...edge, source: edge.source + 1, target: edge.target + 1 })),
    ],
    higherIsNearer: run.record.higherIsNearer,
  };
}

export async function commonestGraph(run: RunReader, first: number, links: number, pos?: string): Promise<WordGraph> {
  const { words } = wordsByCount(run.space, { pos }, first, 0);
  const ids = words.map(({ id }) => id);
  const edges = linksAmong(ids, await run.lists(ids, SENSE_DEPTH), links);
  const clusters = communities(ids.length, edges);
  const clusterOf = new Map(clusters.flatMap((nodes, cluster) => nodes.map((node) => [node, cluster])));
  const nodes = words.map((word, node) => ({ word, cluster: clusterOf.get(node)! }));
  return { nodes, edges, higherIsNearer: run.record.higherIsNearer };
}

/** The graph as a file for Gephi. */
export function toGexf({ nodes, edges, higherIsNearer }: WordGraph): Promise<string> {
  return gexf(nodes, edges, higherIsNearer);
}
