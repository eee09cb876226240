// Which origins may use this server, and the content security policy of its own page.
import type { IncomingMessage } from 'node:http';

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

/** Browsers always name a foreign page's origin. A request with none is from this site, or from no browser at all. */
export function isWelcome({ headers: { origin, host } }: IncomingMessage, origins: readonly string[]): boolean {
  if (origin === undefined || origins.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}

/** Safari does not count a websocket to the page's own host as `'self'`, so each is named. */
export function contentPolicy({ headers: { host = '' } }: IncomingMessage, servers: readonly string[]): string {
  const own = HOST.test(host) ? [`ws://${host}`, `wss://${host}`] : [];
  const others = servers.flatMap((origin) => [origin, origin.replace(/^http/, 'ws')]);
  return [
    "default-src 'self'",
    `connect-src ${["'self'", ...own, ...others].join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "worker-src 'self'",
    "manifest-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
}
