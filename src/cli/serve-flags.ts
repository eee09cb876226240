// The flags that `serve` and `kiosk` share, and the server's options that they set. No refusal repeats a password.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from '@commander-js/extra-typings';
import type { ServerOptions } from '../server/server';
import { text, UsageError, wholeNumber } from './flags';

/** Fixed, because a browser keeps saves per address. */
const DEFAULT_PORT = 4517;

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
  throw new UsageError(`${flag} needs an address like https://fleet.example.org, with no password, ? or #.`);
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

export const servingCommand = (name: string) =>
  new Command(name)
    .option('--port <N>', 'the port; 0 takes any free one', wholeNumber('--port', 0, 65_535), DEFAULT_PORT)
    .option('--host <H>', 'the address to listen on; 0.0.0.0 lets your network in', text('--host'), '127.0.0.1')
    .option('--public-url <URL>', 'the address that invitations give', (url) => webAddress('--public-url', url))
    .option('--data <DIR>', 'the folder in which matches are kept', text('--data'), usualDataFolder())
    .option('--redis <URL>', 'keep them in Redis instead, with the password in NIGHTFLEET_REDIS_PASSWORD', redisAddress)
    .option('--allow-origin <URL,...>', 'other sites whose copy of the game may use this server', (urls) =>
      urls.split(',').map((url) => webAddress('--allow-origin', url)),
    )
    .option('--trust-proxy', 'believe X-Forwarded-For from any address')
    .option('--allow-unsafe-redis', 'accept a Redis that can lose games');

type ServeFlags = ReturnType<ReturnType<typeof servingCommand>['opts']>;

export function serverOptions(flags: ServeFlags): Omit<ServerOptions, 'folder'> {
  return {
    host: flags.host,
    port: flags.port,
    publicUrl: flags.publicUrl,
    data: resolve(flags.data),
    redis: flags.redis,
    allowsUnsafeRedis: flags.allowUnsafeRedis ?? false,
    allowedOrigins: flags.allowOrigin ?? [],
    trustsProxy: flags.trustProxy ?? false,
  };
}
