import neo4j from 'neo4j-driver';
import { execFileSync } from 'node:child_process';
import type { Location } from '../../src/settings/location.js';
import { LmdbTable } from '../../src/store/embedded/LmdbTable.js';
import { ANY_PORTS, choosePorts, type Ports } from '../../src/store/neo4j/local/ports.js';
import { useLocalServer, type LocalServer } from '../../src/store/neo4j/local/useLocalServer.js';
import { packagePath } from '../../src/support/packagePath.js';
import { ServerProcess } from './ServerProcess.js';

const NETWORK = 'faults';
const OWNERS = `
  MATCH ()-[edge]->() RETURN DISTINCT coalesce(edge.run, edge.space) AS owner
  UNION MATCH (chunk:LexigraphChunk) RETURN DISTINCT chunk.owner AS owner`;

/** A server, and perhaps a Neo4j, of our own in a scratch folder, for faults to be done to. */
export class Testbed {
  server!: ServerProcess;
  private database?: LocalServer;
  private ports?: Ports;

  private constructor(readonly data: string) {}

  static async open(data: string, onNeo4j: boolean): Promise<Testbed> {
    const testbed = new Testbed(data);
    if (onNeo4j) await testbed.startNeo4j();
    await testbed.startServer();
    return testbed;
  }

  get location(): Location {
    const { data, database } = this;
    const login = database && { uri: database.uri, username: database.username, password: database.password };
    return { data, network: NETWORK, neo4j: login ?? false };
  }

  async startServer(): Promise<void> {
    const { database } = this;
    const args = ['serve', '--port', '0', '--log-level', 'silent', '--data', this.data, '--network', NETWORK];
    this.server = await ServerProcess.start(
      [packagePath('dist', 'cli.js'), ...args, database ? '--neo4j' : '--no-neo4j'],
      database && { NEO4J_URI: database.uri, NEO4J_USERNAME: database.username, NEO4J_PASSWORD: database.password },
    );
  }

  killJob(): void {
    killChildren(this.server.child.pid!, 'job.js', 'SIGKILL');
  }

  async stopNeo4j(signal: NodeJS.Signals): Promise<void> {
    for (const keeper of childrenOf(process.pid, 'keeper.js')) killChildren(keeper, 'CommunityEntryPoint', signal);
    await this.database?.ended;
  }

  async startNeo4j(): Promise<void> {
    this.ports ??= await choosePorts(ANY_PORTS);
    this.database = await useLocalServer({ data: this.data, ports: this.ports, heap: '1g' });
  }

  /** The ids under which anything is stored, found without the store's own bookkeeping. */
  async storedOwners(): Promise<Set<string>> {
    const { database } = this;
    if (!database) {
      const table = new LmdbTable(this.data);
      const owners = new Set((await table.latest()).keys(['data', NETWORK]).map((key) => key[2] as string));
      await table.close();
      return owners;
    }
    const driver = neo4j.driver(database.uri, neo4j.auth.basic(database.username, database.password));
    const { records } = await driver.executeQuery(OWNERS).finally(() => driver.close());
    return new Set(records.map((record) => record.get('owner') as string));
  }

  async close(): Promise<void> {
    await this.server.stop();
    await this.database?.release();
  }
}

function childrenOf(parent: number, program: string): number[] {
  return execFileSync('ps', ['-Awwo', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .flatMap((line) => {
      const [pid, ppid] = line.trim().split(/\s+/, 2).map(Number);
      return ppid === parent && line.includes(program) ? pid : [];
    });
}

function killChildren(parent: number, program: string, signal: NodeJS.Signals): void {
  for (const pid of childrenOf(parent, program)) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has just ended by itself.
    }
  }
}
