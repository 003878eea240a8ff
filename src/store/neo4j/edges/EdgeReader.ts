import { ownerDeleted } from '../../ownerDeleted.js';
import type { Owner } from '../../Store.js';
import type { Database } from '../Database.js';
import type { EdgeType } from './writeEdges.js';

/** What the database records of an owner of edges. */
export interface OwnerRecord {
  /** Null once the owner is being dropped. */
  job: string | null;
  edges: EdgeType;
  /** Null until all are written. */
  edgeCount: number | null;
  /** The keys of its words, by id. */
  keys: number[];
}

export async function readOwner(database: Database, { network, id }: Owner): Promise<OwnerRecord | undefined> {
  const [found] = await database.read<(OwnerRecord & { pages: number[][] }) | undefined>('words/readKeys', {
    network,
    id,
  });
  return found && { job: found.job, edges: found.edges, edgeCount: found.edgeCount, keys: found.pages.flat() };
}

/** Reads one owner's edges, and translates between its word ids and the nodes' keys. */
export class EdgeReader {
  readonly idOfKey = new Map<number, number>();

  private constructor(
    private readonly database: Database,
    private readonly owner: Owner,
    readonly record: OwnerRecord,
  ) {
    record.keys.forEach((key, id) => this.idOfKey.set(key, id));
  }

  static async open(database: Database, { network, id }: Owner): Promise<EdgeReader> {
    const record = await readOwner(database, { network, id });
    if (!record?.job || record.edgeCount === null) throw ownerDeleted({ network, id });
    return new EdgeReader(database, { network, id }, record);
  }

  /** The statement's answer for each word, in one round trip; undefined for a word whose node somebody has deleted. */
  async read<Edges>(words: number[], parameters: object): Promise<(Edges | undefined)[]> {
    const { job, edges, keys: keyOfId } = this.record;
    const keys = words.map((word) => keyOfId[word]);
    const [answer] = await this.database.read<{ words: (Edges & { key: number })[]; whole: boolean }>(
      `edges/read${edges}`,
      { ...this.owner, ...parameters, job, keys: [...new Set(keys)] },
    );
    if (!answer.whole) throw ownerDeleted(this.owner);
    const byKey = new Map(answer.words.map((word) => [word.key, word]));
    return keys.map((key) => byKey.get(key));
  }
}
