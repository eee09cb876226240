// Answers plain HTTP requests: the security headers, the /health route and the game's files.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Health } from '../../core/protocol/health';
import type { Log } from '../log';
import { reportFault } from '../services';
import { contentPolicy, isWelcome } from './policy';
import { pathOf, staticFiles } from './static-files';

export interface Site {
  readonly folder: string;
  /** Of pages elsewhere that may use this server. */
  readonly origins: readonly string[];
  /** The origins of servers that this site's page may use, besides its own. */
  readonly servers: readonly string[];
  readonly health: () => Promise<Health>;
  readonly onWatchdog: (() => void) | undefined;
  readonly log: Log;
}

export function createSite({ folder, origins, servers, health, onWatchdog, log }: Site): RequestListener {
  const files = staticFiles(folder, (error) => reportFault(log, error));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('Content-Security-Policy', contentPolicy(request, servers));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // The page's address may hold a match's code.
    response.setHeader('Referrer-Policy', 'same-origin');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();

    if (pathOf(request) !== '/health') return files(request, response);
    if (request.url?.endsWith('?watchdog')) onWatchdog?.();
    const { origin } = request.headers;
    if (origin && isWelcome(request, origins)) response.setHeader('Access-Control-Allow-Origin', origin);
    const state = await health();
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', Vary: 'Origin' };
    response.writeHead(state.ok ? 200 : 503, headers).end(JSON.stringify(state));
  }

  return (request, response) => {
    answer(request, response).catch((error: unknown) => {
      reportFault(log, error);
      if (!response.headersSent) response.writeHead(500);
      response.end();
    });
  };
}
