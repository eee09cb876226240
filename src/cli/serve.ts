// nightfleet serve: serves the game and online play, prints its addresses, and then logs in lines of JSON.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { makeLogLine, type LogEntry } from '../server/log';
import type { RunningServer, ServerOptions } from '../server/server';
import { StoreUnusable } from '../server/store/store';
import { UsageError } from './flags';
import { LogOutput } from './log-output';
import { serverOptions, servingCommand } from './serve-flags';

declare global {
  interface ImportMeta {
    /** Filled in by the build. */
    readonly env: { readonly NIGHTFLEET_SERVER?: string };
  }
}

const LAST_LINES_MS = 2000;

const WHO_CAN_JOIN = {
  computer: () => 'Only this computer can join online games. Add --host 0.0.0.0 to let your network in.',
  network: (address: string) =>
    `Anyone on your network can join online games, at ${address}\nFor friends elsewhere, add --public-url: see documentation/hosting.md.`,
  anyone: (address: string) => `Anyone can join online games, at ${address}`,
};

const NO_SQLITE = `Online play is off: SQLite (the libsql package) does not load on ${process.platform} ${process.arch}. The rest of the game works.
To host matches, add --redis, or install again with an x64 build of Node.js.`;

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  const { code, message, syscall } = error;
  if (error instanceof StoreUnusable) return message;
  if (!syscall) throw error;
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use, perhaps by Nightfleet itself. Stop what is using it, or choose another with --port. A browser keeps saves and scores per port, so those made on ${port} will not show on another.`;
  if (code === 'EACCES') return `Not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
    return `${host} is not an address of this computer.`;
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

const greeting = ({ listening, reach, address, hostsMatches }: RunningServer): string =>
  [
    ...listening.map((url) => `Nightfleet is at ${url}`),
    hostsMatches ? WHO_CAN_JOIN[reach](address) : NO_SQLITE,
    'Press Ctrl+C to stop.',
  ].join('\n');

/** It stops at SIGINT or SIGTERM. */
export async function startServing(options: Omit<ServerOptions, 'folder'>): Promise<RunningServer> {
  const folder = fileURLToPath(new URL(/* @vite-ignore */ '../game', import.meta.url));
  if (!existsSync(folder)) throw new UsageError('The game is not built. Run npm run build first.');
  const builtFor = import.meta.env.NIGHTFLEET_SERVER;
  const pageServer = builtFor && URL.canParse(builtFor) ? builtFor : undefined;

  // Entries wait until the addresses have been printed.
  const output = LogOutput.standard();
  const print = (entry: LogEntry) => output.print(makeLogLine(entry));
  let early: LogEntry[] | null = [];
  const log = (entry: LogEntry) => (early ? void early.push(entry) : print(entry));

  // Loaded only here, so that the other commands start without Socket.IO, SQLite and Redis.
  const { startServer } = await import('../server/server');
  const server = await startServer({ ...options, folder, pageServer, log }).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(explain(error, options.host, options.port));
  });
  async function close(): Promise<void> {
    await server.close();
    // Lines that nobody reads would keep the process alive.
    setTimeout(() => output.isBehind && process.exit(), LAST_LINES_MS).unref();
  }
  // npm passes on the signal that the terminal has already sent, so it may come twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void close());
  output.print(greeting(server));
  early.forEach(print);
  early = null;
  return { ...server, close };
}

export const serve = servingCommand('serve')
  .description('serve the game and online play')
  .action(async (flags) => void (await startServing(serverOptions(flags))));
