import type { Server } from '../../api/serve.js';
import { DEMO_NAME } from '../../service/catalog/chooseNetwork.js';
import { ensureDemo } from '../../service/demo.js';
import { runningLocalNeo4j } from '../../service/localNeo4j.js';
import { similar } from '../../service/query/similar.js';
import { parseSettings } from '../../settings/parseSettings.js';
import { serveSettings } from '../../settings/serve.js';
import { LexigraphError } from '../../support/errors.js';
import { command } from '../Command.js';
import { serveUntilStopped } from '../serveUntilStopped.js';
import { table } from '../text/format.js';

const WORDS = ['war', 'ship', 'increase', 'france', 'happy', 'school'];
const NEIGHBOURS = 7;
const QUERY = '{ word(text: "war") { similar(first: 5) { score word { text } } } }';

export default command({
  description: 'build a network from the State of the Union addresses, show some of it, and serve it',
  settings: serveSettings,
  long: true,
  async run(invocation, _, settings) {
    parseSettings(serveSettings, settings);
    if (invocation.location.network !== undefined && invocation.location.network !== DEMO_NAME) {
      throw new LexigraphError('BAD_SETTING', `The demo's network is always "${DEMO_NAME}"; leave out --network.`);
    }
    invocation.location.network = DEMO_NAME;
    const network = await invocation.network();
    const [first, second] = await invocation.working((options) => ensureDemo(network, options));
    const answers = await similar(await invocation.reader(), WORDS, { top: NEIGHBOURS });
    const lists = answers.map(({ query, neighbours }) => [query, neighbours.map(({ word }) => word.text).join(', ')]);
    const neo4j = await runningLocalNeo4j(invocation.location);
    const build = invocation.elsewhere({ network: undefined }).commandLine('build', 'PATH');

    await serveUntilStopped(invocation, { logLevel: 'warn', ...settings }, (server, addresses) => [
      '',
      'Words that are used alike in the State of the Union addresses:',
      ...table(lists, '  '),
      `The network "${DEMO_NAME}" has a first run, ${first.id}, and a reprocessed one, ${second.id}.`,
      '',
      ...addresses,
      ...(neo4j ? [`Neo4j Browser: ${neo4j.browserUrl}`, `Neo4j login:   ${neo4j.username} / ${neo4j.password}`] : []),
      '',
      ...queryLines(server, second.id),
      '',
      `Your own text: ${build}`,
    ]);
  },
});

function queryLines({ url }: Server, reprocessed: string): string[] {
  return [
    'Queries to paste:',
    `  ${QUERY}`,
    `  { word(text: "war", run: "${reprocessed}") { similar(first: 5) { word { text } } } }`,
    '  { similarity(a: "army", b: "navy") { score } }',
    '  mutation { reprocess(input: { passes: 2, makeCurrent: true }) { id state } }',
    'The mutation needs the header "Authorization: Bearer" with the admin token. From another terminal:',
    `  curl ${url}/graphql -H 'Content-Type: application/json' -d '${JSON.stringify({ query: QUERY })}'`,
  ];
}
