import type { RowBlock } from '../../model/adjacency.js';
import type { NeighbourBlock, NeighbourList } from '../../model/neighbours.js';
import type { Vocabulary } from '../../model/vocabulary.js';
import { compareCodePoints } from '../../support/codePoints.js';
import type { Blocks, CatalogRecord, Owner, RunOwner, SpaceOwner, Store } from '../Store.js';
import { pullAdjacency, readRows } from './edges/readAdjacency.js';
import { dropBlobs, readBlob, writeBlob } from './blobs.js';
import { deleteCatalog, swapCatalog } from './catalog.js';
import type { Database } from './Database.js';
import { CoOccursList } from './edges/CoOccursList.js';
import { edgeBatches } from './edges/edgeBatches.js';
import { SimilarToList } from './edges/SimilarToList.js';
import { dropEdges } from './edges/dropEdges.js';
import { EdgeReader } from './edges/EdgeReader.js';
import { readNeighbours } from './edges/readNeighbours.js';
import { sweepWords } from './words.js';
import { writeEdges } from './edges/writeEdges.js';

/** The store as a graph that people can query for themselves. docs/neo4j.md describes its nodes and edges. */
export class Neo4jStore implements Store {
  /** A reader holds a table as large as the vocabulary, so it lasts only while the caller keeps that vocabulary. */
  private readers = new WeakMap<Vocabulary, Map<string, Promise<EdgeReader>>>();

  constructor(private readonly database: Database) {}

  async listNetworks(): Promise<string[]> {
    const networks = await this.database.read<{ name: string }>('catalog/list');
    return networks.map(({ name }) => name).sort(compareCodePoints);
  }

  async readCatalog(network: string): Promise<CatalogRecord | undefined> {
    return (await this.database.read<CatalogRecord>('catalog/read', { network }))[0];
  }

  swapCatalog(network: string, record: CatalogRecord): Promise<boolean> {
    return swapCatalog(this.database, network, record);
  }

  writeBlob(owner: Owner, name: string, bytes: Uint8Array): Promise<void> {
    return writeBlob(this.database, owner, name, bytes);
  }

  readBlob(owner: Owner, name: string): Promise<Uint8Array | undefined> {
    return readBlob(this.database, owner, name);
  }

  listBlobs(network: string): Promise<{ owner: string; name: string }[]> {
    return this.database.read('blobs/list', { network });
  }

  async writeAdjacency(space: SpaceOwner, blocks: Blocks<RowBlock>): Promise<void> {
    await this.dropEdges(space);
    const batches = edgeBatches(blocks, () => new CoOccursList(space));
    await writeEdges(this.database, space, 'CoOccurs', batches);
  }

  async *pullAdjacency(space: SpaceOwner, onProgress?: (fraction: number) => void): AsyncGenerator<RowBlock> {
    yield* pullAdjacency(await EdgeReader.open(this.database, space), space, onProgress);
  }

  readRows(space: SpaceOwner, words: number[]): Promise<Uint8Array[]> {
    return this.withReader(space, (reader) => readRows(reader, space, words));
  }

  async writeNeighbours(run: RunOwner, blocks: Blocks<NeighbourBlock>): Promise<void> {
    await this.dropEdges(run);
    const batches = edgeBatches(blocks, () => new SimilarToList());
    await writeEdges(this.database, run, 'SimilarTo', batches);
  }

  readNeighbours(run: RunOwner, words: number[], depth: number): Promise<NeighbourList[]> {
    return this.withReader(run, (reader) => readNeighbours(reader, words, depth));
  }

  async drop(owner: Owner): Promise<void> {
    await this.dropEdges(owner);
    await dropBlobs(this.database, owner);
  }

  async dropNetwork(network: string): Promise<void> {
    await sweepWords(this.database, network);
    await deleteCatalog(this.database, network);
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private async dropEdges(owner: Owner): Promise<void> {
    await dropEdges(this.database, owner);
    this.readers = new WeakMap();
  }

  private async withReader<T>(owner: RunOwner, read: (reader: EdgeReader) => Promise<T>): Promise<T> {
    const readers = this.readers.get(owner.vocabulary) ?? new Map<string, Promise<EdgeReader>>();
    this.readers.set(owner.vocabulary, readers);
    const name = `${owner.id} ${owner.network}`;
    if (!readers.has(name)) readers.set(name, EdgeReader.open(this.database, owner));
    try {
      return await read(await readers.get(name)!);
    } catch (error) {
      readers.delete(name);
      throw error;
    }
  }
}
