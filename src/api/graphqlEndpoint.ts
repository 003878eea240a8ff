import { HeaderMap, type ApolloServer } from '@apollo/server';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Service } from '../service/Service.js';
import type { ServeSettings } from '../settings/serve.js';
import type { Gate } from './guards/Gate.js';
import type { Monitor } from './Monitor.js';
import { readJson } from './readJson.js';
import { RequestContext } from './RequestContext.js';
import { sendError } from './sendError.js';

const PREFLIGHT_HEADERS = {
  'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  'Access-Control-Max-Age': '600',
};

export interface ServerParts {
  settings: ServeSettings;
  service: Service;
  apollo: ApolloServer<RequestContext>;
  gate: Gate;
  monitor: Monitor;
}

/** A person who opens the address in a browser wants a page instead. */
export function isForGraphql({ url = '', method, headers }: IncomingMessage): boolean {
  return /^\/graphql\/?(\?|$)/.test(url) && !(method === 'GET' && headers.accept?.includes('text/html'));
}

/** Answers at /graphql. It stands apart from Express, whose routing and body parser cost as much as a query does. */
export function graphqlEndpoint({ settings, service, apollo, gate, monitor }: ServerParts): RequestListener {
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '', headers } = request;
    if (headers.origin !== undefined && gate.allowsOrigin(headers.origin)) {
      response.setHeader('Access-Control-Allow-Origin', headers.origin).setHeader('Vary', 'Origin');
      if (method === 'OPTIONS') return void response.writeHead(204, PREFLIGHT_HEADERS).end();
    }
    const caller = gate.admit(request);
    // Only the admin uploads documents, so only the admin may send much.
    const body = await (caller.access === 'ADMIN'
      ? readJson(request, settings.maxUpload, 'send less, or raise --max-upload')
      : readJson(request, 1, 'send less at a time'));
    const headerMap = new HeaderMap();
    for (const name in headers) headerMap.set(name, String(headers[name]));
    const reply = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method,
        headers: headerMap,
        search: url.includes('?') ? url.slice(url.indexOf('?')) : '',
        body,
      },
      context: () => Promise.resolve(new RequestContext(service, caller)),
    });
    if (reply.body.kind !== 'complete') throw new Error('The schema has nothing that is delivered in parts.');
    response.statusCode = reply.status ?? 200;
    for (const [name, value] of reply.headers) response.setHeader(name, value);
    response.setHeader('Cache-Control', 'no-store').end(reply.body.string);
  }

  return (request, response) => {
    const start = performance.now();
    void answer(request, response)
      .catch((error: Error) => sendError(response, error, monitor))
      .then(() => monitor.answered(gate.addressOf(request), response.statusCode, performance.now() - start));
  };
}
