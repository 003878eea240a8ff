import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { INTERNAL } from '../service/jobs/JobList.js';
import { LexigraphError } from '../support/errors.js';
import type { Access } from './schema.generated.js';

const STATUSES = {
  BAD_REQUEST: 400,
  TOO_COSTLY: 400,
  TOO_DEEP: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
};

type RefusalCode = keyof typeof STATUSES;

export const BEARER = '"Authorization: Bearer TOKEN"';

/** The refusal of one field, which leaves the rest of the request to be answered. */
export function refusal(code: RefusalCode, message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code } });
}

/** The refusal of a whole request, with an HTTP status to match. */
export class Rejection extends GraphQLError {
  readonly status: number;

  constructor(code: RefusalCode, message: string) {
    super(message, { extensions: { code, http: { status: STATUSES[code] } } });
    this.status = STATUSES[code];
  }
}

/** Why a caller that is not the admin is refused. */
export function needsAdmin(access: Access, subject: string): [RefusalCode, string] {
  return [
    access === 'READ' ? 'FORBIDDEN' : 'UNAUTHENTICATED',
    `${subject} needs the admin token; send it as ${BEARER}.`,
  ];
}

/** What a client is told of an error. Only the log gets what was not written for users. */
export function clientError(formatted: GraphQLFormattedError, error: unknown, log: Logger): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof LexigraphError) {
    if (cause.code === 'STORE_UNAVAILABLE') log.warn(cause.message);
    return { ...formatted, message: clientMessage(cause), extensions: { code: cause.code } };
  }
  if (cause instanceof GraphQLError && formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR') return formatted;
  log.error({ err: cause }, 'unexpected failure');
  return { ...formatted, message: INTERNAL.message, extensions: { code: INTERNAL.code } };
}

/** Only a store's messages can say where it is. Other messages name nothing but what the client sent. */
export function clientMessage({ code, message }: { code: string; message: string }): string {
  if (code !== 'STORE_UNAVAILABLE') return message.replace('name one with --network', 'name one as "network"');
  const cause = message.replace(/^Neo4j at \S+/, 'Neo4j');
  // A slash that starts a word starts a path, and an operator's user name is quoted.
  return /(^|[\s"'(])(\/|[A-Z]:\\|\\\\)|"/.test(cause) ? "The store cannot be used; the server's log says why." : cause;
}
