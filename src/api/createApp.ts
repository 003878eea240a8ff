import express, { type ErrorRequestHandler, type Express } from 'express';
import { Rejection } from './errors.js';
import type { ServerParts } from './graphqlEndpoint.js';
import { pages } from './pages.js';
import { sendError } from './sendError.js';

/** The server's routes, but for /graphql. */
export function createApp({ service, gate, monitor }: ServerParts): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.get('/health', (_, response) => void response.json({ status: 'alive' }));
  app.get('/ready', async (_, response) => {
    const isReady = await service.isReady();
    response.status(isReady ? 200 : 503).json({ status: isReady ? 'ready' : 'store unavailable' });
  });
  app.get('/metrics', async (request, response) => {
    gate.admit(request);
    response.type(monitor.registry.contentType).send(await monitor.registry.metrics());
  });
  // Only a browser's visit gets here.
  app.get('/graphql', (_, response) => response.redirect('graphiql'));
  app.use(pages());
  app.use(() => {
    throw new Rejection('NOT_FOUND', 'There is no such page; the API takes POST requests at /graphql.');
  });
  const onError: ErrorRequestHandler = (error: Error, _, response, next) =>
    response.headersSent ? next(error) : sendError(response, error, monitor);
  return app.use(onError);
}
