import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { ServeSettings, Tokens } from '../../settings/serve.js';
import { BEARER, Rejection } from '../errors.js';
import type { Access } from '../schema.generated.js';
import { RateLimiter } from './RateLimiter.js';

/** Requests a second from one address. Only a flood reaches the first. */
const TRUSTED_RATE = 20_000;
const STRANGER_RATE = 100;

export interface Caller {
  access: Access;
  /** It has no token, on a server that other machines may reach. */
  isStranger: boolean;
  /** Counts this many more requests against its rate. */
  charge(requests: number): void;
}

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Decides who is calling, and whether they may. */
export class Gate {
  private readonly digests: [Access, Buffer][];
  private readonly needsToken: boolean;
  /** Nothing guards the server but that only this machine can reach it. */
  private readonly isLocal: boolean;
  private readonly trusted: RateLimiter;
  private readonly strangers: RateLimiter;

  constructor(
    private readonly settings: ServeSettings,
    { adminToken, readToken }: Tokens,
  ) {
    const tokens = [['ADMIN', adminToken] as const, ['READ', readToken] as const];
    this.digests = tokens.flatMap(([access, token]) => (token ? [[access, digest(token)]] : []));
    this.needsToken = readToken !== undefined && !settings.public;
    this.isLocal = readToken === undefined && !settings.public;
    this.trusted = new RateLimiter(settings.maxRate ?? TRUSTED_RATE);
    this.strangers = new RateLimiter(settings.maxRate ?? STRANGER_RATE);
  }

  allowsOrigin(origin: string): boolean {
    return this.settings.allowOrigin.some((allowed) => allowed === '*' || allowed === origin);
  }

  /** Each proxy adds its own caller to the header, so what stands before those entries is only the client's word. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const { proxies } = this.settings;
    const forwarded = proxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : [''];
    return forwarded.slice(-proxies)[0].trim() || (socket.remoteAddress ?? '');
  }

  admit(request: IncomingMessage): Caller {
    const [{ headers }, address] = [request, this.addressOf(request)];
    if (this.isLocal) this.refuseOtherSites(headers);
    const access = this.accessOf(headers.authorization);
    const isStranger = access === 'ANONYMOUS' && !this.isLocal;
    const limiter = isStranger ? this.strangers : this.trusted;
    if (!limiter.admits(address)) {
      throw new Rejection('RATE_LIMITED', `More than ${limiter.perSecond} requests a second; wait, and send fewer.`);
    }
    if (access === 'ANONYMOUS' && headers.authorization?.match(/^Bearer +\S/i)) {
      throw new Rejection('UNAUTHENTICATED', "The token is not this server's; check it, or send none.");
    }
    if (access === 'ANONYMOUS' && this.needsToken) {
      throw new Rejection('UNAUTHENTICATED', `This server needs a token; send the read or admin token as ${BEARER}.`);
    }
    return { access, isStranger, charge: (requests) => limiter.charge(address, requests) };
  }

  /** A page of another site can send requests to loopback, or have its own name resolve there. */
  private refuseOtherSites({ host = '', origin }: IncomingHttpHeaders): void {
    if (!isLoopback(host.replace(/:\d+$/, ''))) {
      const remedy = 'behind a proxy, set LEXIGRAPH_READ_TOKEN or use --public';
      throw new Rejection('FORBIDDEN', `This server answers only as localhost or 127.0.0.1; ${remedy}.`);
    }
    if (origin !== undefined && origin !== `http://${host}` && !this.allowsOrigin(origin)) {
      throw new Rejection('FORBIDDEN', 'Pages of other sites may not call this server; --allow-origin lets one in.');
    }
  }

  private accessOf(authorization = ''): Access {
    const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1];
    if (token === undefined) return 'ANONYMOUS';
    // Digests are of one length, so the time taken says nothing of a token, not even how long it is.
    const offered = digest(token);
    return this.digests.find(([, known]) => timingSafeEqual(known, offered))?.[0] ?? 'ANONYMOUS';
  }
}

function digest(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}
