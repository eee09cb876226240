// Serves the game without online play, for a system on which SQLite cannot be loaded. `/health` says what is missing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Health } from '../core/protocol/health';
import { PROTOCOL_VERSION } from '../core/protocol/terms';
import { reachOf } from './http/reach';
import { createSite, type Site } from './http/site';
import { reportFault } from './services';

interface Listening {
  readonly host: string;
  readonly port: number;
  readonly publicUrl?: string | undefined;
}

export async function serveGameOnly(site: Omit<Site, 'health'>, { host, port, publicUrl }: Listening) {
  const http = createServer(createSite({ ...site, health }));
  await once(http.listen(port, host), 'listening');
  http.on('error', (error) => reportFault(site.log, error));
  const socket = http.address() as AddressInfo;
  const where = reachOf(socket, publicUrl);

  async function health(): Promise<Health> {
    const { reach, address } = where;
    return { service: 'nightfleet', ok: false, protocol: PROTOCOL_VERSION, reach, address, missing: 'sqlite' };
  }
  const close = () => new Promise<void>((closed) => http.close(() => closed()).closeAllConnections());
  return { ...where, port: socket.port, close };
}
