// The plain, fast way to move edges with the driver: two writers, one row of parallel lists per source word, both ends
// found by element id, and reads by collect. It has no batch marker and no check, and makes its words off the clock.
import neo4j from 'neo4j-driver';
import { inBatches } from '../../src/support/inBatches.js';
import { inLanes } from '../../src/store/neo4j/lanes.js';
import type { LocalServer } from '../../src/store/neo4j/local/useLocalServer.js';
import type { EdgeSample, Sample } from './sampleEdges.js';

/** The first trials warm the server up; each operation keeps its best. */
const TRIALS = 3;

const EACH_EDGE = `
  UNWIND $rows AS row
  MATCH (a) WHERE elementId(a) = row.source
  UNWIND range(0, size(row.targets) - 1) AS i
  MATCH (b) WHERE elementId(b) = row.targets[i]`;
const WRITE_CO_OCCURS = `${EACH_EDGE}
  CREATE (a)-[:CO_OCCURS {space: 's1', count: toInteger(row.counts[i]), byDistance: row.byDistances[i]}]->(b)`;
const WRITE_SIMILAR_TO = `${EACH_EDGE}
  CREATE (a)-[:SIMILAR_TO {run: 'r1', rank: i + 1, score: row.scores[i]}]->(b)`;
const READ_CO_OCCURS = `
  UNWIND $sources AS source
  MATCH (a) WHERE elementId(a) = source
  CALL (a) { MATCH (a)-[e:CO_OCCURS {space: 's1'}]->(b) RETURN collect(b.key) AS others, collect(e.byDistance) AS counts }
  RETURN a.key, others, counts`;
const CREATE_WORDS = `
  UNWIND range(0, toInteger($words) - 1) AS key
  CREATE (word:BareWord {key: key})
  RETURN collect(elementId(word)) AS elements`;

export type Rates = Record<'writeCoOccurs' | 'readCoOccurs' | 'writeSimilarTo', number>;

/** In edges a second. */
export async function bareRates({ uri, username, password }: LocalServer, sample: Sample): Promise<Rates> {
  const driver = neo4j.driver(uri, neo4j.auth.basic(username, password), { disableLosslessIntegers: true });
  const run = async (text: string, parameters: object): Promise<unknown[]> => {
    const session = driver.session({ database: 'neo4j', fetchSize: -1 });
    const { records } = await session.executeWrite((transaction) => transaction.run(text, parameters));
    await session.close();
    return records.map((record) => record.get(0) as unknown);
  };
  const best: Rates = { writeCoOccurs: 0, readCoOccurs: 0, writeSimilarTo: 0 };
  const measure = async (name: keyof Rates, text: string, batches: object[], edges: number): Promise<void> => {
    const start = performance.now();
    await inLanes(batches, (parameters) => run(text, parameters));
    best[name] = Math.max(best[name], (1000 * edges) / (performance.now() - start));
  };

  for (let trial = 0; trial < TRIALS; trial++) {
    const [elements] = (await run(CREATE_WORDS, { words: sample.words })) as string[][];
    const byElement = ({ batches }: EdgeSample): object[] =>
      batches.map((rows) => ({
        rows: rows.map((row) => ({
          ...row,
          source: elements[row.source],
          targets: row.targets.map((word) => elements[word]),
        })),
      }));
    const { coOccurs, similarTo } = sample;
    const sources = [...new Set(coOccurs.batches.flat().map(({ source }) => elements[source]))];
    const reads = [...inBatches(sources, 200)].map((some) => ({ sources: some }));
    await measure('writeCoOccurs', WRITE_CO_OCCURS, byElement(coOccurs), coOccurs.sampled);
    await measure('writeSimilarTo', WRITE_SIMILAR_TO, byElement(similarTo), similarTo.sampled);
    await measure('readCoOccurs', READ_CO_OCCURS, reads, coOccurs.sampled);
  }
  await driver.close();
  return best;
}
