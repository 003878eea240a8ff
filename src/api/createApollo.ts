import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { readdirSync, readFileSync } from 'node:fs';
import type { ServeSettings } from '../settings/serve.js';
import { packagePath } from '../support/packagePath.js';
import { clientError } from './errors.js';
import { operationGuard } from './guards/operationGuard.js';
import { paceHeavyFields } from './guards/paceHeavyFields.js';
import type { Monitor } from './Monitor.js';
import type { RequestContext } from './RequestContext.js';
import { RESOLVERS } from './resolvers/index.js';

/** Validation takes time by the square of a document's length. Long lists of words belong in variables. */
const MAX_TOKENS = 3000;

export function readSchema(): string {
  const files = readdirSync(packagePath('schema')).filter((file) => file.endsWith('.graphql'));
  return files
    .sort()
    .map((file) => readFileSync(packagePath('schema', file), 'utf8'))
    .join('\n');
}

/** Every option whose default depends on NODE_ENV or reaches another host is set here. */
export function createApollo(settings: ServeSettings, monitor: Monitor): ApolloServer<RequestContext> {
  const plugins: ApolloServerPlugin<RequestContext>[] = [
    operationGuard(settings),
    paceHeavyFields(),
    ApolloServerPluginCacheControlDisabled(),
    ApolloServerPluginInlineTraceDisabled(),
    ApolloServerPluginLandingPageDisabled(),
    ApolloServerPluginSchemaReportingDisabled(),
    ApolloServerPluginUsageReportingDisabled(),
  ];
  return new ApolloServer<RequestContext>({
    typeDefs: readSchema(),
    resolvers: RESOLVERS,
    plugins,
    logger: monitor.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_TOKENS },
    formatError: (formatted, error) => monitor.counted(clientError(formatted, error, monitor.log)),
  });
}
