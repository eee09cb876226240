// nightfleet serve: serves the game and prints its address.
// Takes --port and --host; runs until it is stopped.
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { serveGame } from '../server/serve';
import { readFlags, UsageError, wholeNumber } from './flags';

/** Fixed, because a browser keeps saves per address. */
export const DEFAULT_PORT = 4517;

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `Not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `${host} is not an address of this computer.`;
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

/** The names under which a browser reaches a server that listens on this address. */
function hostNames({ address, family }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [family === 'IPv6' ? `[${address}]` : address];
  const network = Object.values(networkInterfaces()).flatMap((card) => card ?? []);
  return ['127.0.0.1', ...network.filter((own) => own.family === 'IPv4' && !own.internal).map((own) => own.address)];
}

export async function serve(args: string[]): Promise<void> {
  const flags = readFlags(args, { port: 'string', host: 'string' });
  const host = flags.host ?? '127.0.0.1';
  const port = flags.port === undefined ? DEFAULT_PORT : wholeNumber('port', flags.port, 0, 65_535);
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../game', import.meta.url));
  if (!existsSync(folder)) throw new UsageError('The game is not built. Run npm run build first.');

  const server = await serveGame({ folder, host, port }).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(explain(error, host, port));
  });
  const address = server.address() as AddressInfo;
  for (const name of hostNames(address)) console.log(`Nightfleet is at http://${name}:${address.port}/`);
  console.log('Press Ctrl+C to stop.');
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close().closeAllConnections());
}
