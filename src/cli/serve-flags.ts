// Serve flags: what `nightfleet serve` can be told, and what it does unless told.
// Takes the flags; gives the server's options, or throws a `UsageError` that never repeats a password.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ServerOptions } from '../server/server';
import { UsageError, wholeNumber, type Values } from './flags';

/** Fixed, because a browser keeps saves per address. */
export const DEFAULT_PORT = 4517;

function usualDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === 'win32') return join(LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Nightfleet');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Nightfleet');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'nightfleet');
}

function webAddress(flag: string, typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash))
    return url.origin + url.pathname;
  throw new UsageError(`--${flag} needs an address like https://fleet.example.org, with no password, ? or #.`);
}

/** The password may come from the environment, which other users of the machine cannot read. */
function redisAddress(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  const isEscaped = !/%(?![\da-f]{2})/i.test(typed);
  if (!(url?.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname) && isEscaped))
    throw new UsageError('--redis needs an address like redis://127.0.0.1:6379 or rediss://user@host:6380/0.');
  url.password ||= encodeURIComponent(process.env.NIGHTFLEET_REDIS_PASSWORD ?? '');
  return url.href;
}

export const SERVE_FLAGS = {
  port: 'string',
  host: 'string',
  'public-url': 'string',
  data: 'string',
  redis: 'string',
  'allow-unsafe-redis': 'boolean',
  'allow-origin': 'string',
  'trust-proxy': 'boolean',
} as const;

export function serverOptions(flags: Values<typeof SERVE_FLAGS>): Omit<ServerOptions, 'folder'> {
  return {
    host: flags.host ?? '127.0.0.1',
    port: flags.port === undefined ? DEFAULT_PORT : wholeNumber('port', flags.port, 0, 65_535),
    publicUrl: flags['public-url'] && webAddress('public-url', flags['public-url']),
    data: resolve(flags.data ?? usualDataFolder()),
    redis: flags.redis && redisAddress(flags.redis),
    allowsUnsafeRedis: flags['allow-unsafe-redis'] ?? false,
    allowedOrigins: flags['allow-origin']?.split(',').map((origin) => webAddress('allow-origin', origin)) ?? [],
    trustsProxy: flags['trust-proxy'] ?? false,
  };
}
