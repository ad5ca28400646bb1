import { hostname } from 'node:os';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { networkAddresses } from './networks.ts';

export type Env = { Bindings: HttpBindings };

/** A refusal as the app reads it. */
export function refused(context: Context, status: 401 | 403 | 413 | 429, message: string): Response {
  return context.json({ code: status === 413 ? 'too-large' : 'not-allowed', message }, status);
}

/** Any other name is refused later. Here it only has to be unable to add to a header. */
function ownHost(context: Context): string {
  return /^[\w.:[\]-]+$/.exec(context.req.header('host') ?? '')?.[0] ?? 'localhost';
}

export const safeHeaders: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  // Browsers ignore these on plain http beyond loopback, and complain of them.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", 'blob:', 'data:'],
    // Before version 15.4, Safari does not count a socket to the same address as 'self'.
    connectSrc: ["'self'", 'blob:', (context) => `ws://${ownHost(context)}`],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Keeps out pages of other sites, even one whose name has been pointed at this machine. */
export function ownSiteOnly(isShared: () => boolean): MiddlewareHandler {
  const machine = `${hostname().toLowerCase().split('.')[0]}.local`;
  return async (context, next) => {
    const host = context.req.header('host')?.toLowerCase() ?? '';
    const name = host.replace(/:\d+$/, '');
    const isOwn = LOOPBACK.includes(name) || (isShared() && [machine, ...networkAddresses()].includes(name));
    if (!isOwn) return refused(context, 403, 'Hotzone answers only at the address that it printed.');
    const origin = context.req.header('origin');
    if (origin !== undefined && origin !== `http://${host}`)
      return refused(context, 403, 'Hotzone does not answer pages from other sites.');
    return next();
  };
}

export function sizeLimit(maxSize: number): MiddlewareHandler {
  const message = `That is more than the limit of ${maxSize.toLocaleString('en')} bytes.`;
  return bodyLimit({ maxSize, onError: (context) => refused(context, 413, message) });
}

export interface Rate {
  /** How many requests may come at once. */
  burst: number;
  perSecond: number;
}

const MOST_DEVICES = 10_000;

/** Gives each device its own allowance of requests. */
export function rateLimit({ burst, perSecond }: Rate): MiddlewareHandler<Env> {
  const allowances = new Map<string | undefined, { left: number; at: number }>();
  return async (context, next) => {
    const device = context.env.incoming.socket.remoteAddress;
    const at = performance.now();
    const last = allowances.get(device) ?? { left: burst, at };
    const left = Math.min(burst, last.left + ((at - last.at) / 1000) * perSecond);
    if (left < 1) {
      context.header('Retry-After', '1');
      return refused(context, 429, 'Too many requests have come at once. Try again in a moment.');
    }
    if (allowances.size >= MOST_DEVICES) allowances.clear();
    allowances.set(device, { left: left - 1, at });
    return next();
  };
}
