// A connection to Redis that keeps reconnecting, and meanwhile fails each command at once.
import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { messageOf } from '../log';
import { StoreUnusable } from './store';

const PATIENCE_MS = 2000;
const RETRY_MS = 200;

const OPTIONS = {
  protocol: 2,
  lazyConnect: true,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  // The relay subscribes by itself, so that it learns of a refusal.
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  connectTimeout: PATIENCE_MS,
  commandTimeout: PATIENCE_MS,
  // A connection that is silent for this long after a command is given up, and made anew.
  socketTimeout: 5000,
  disconnectTimeout: 100,
  retryStrategy: () => RETRY_MS,
  // After a failover the old primary only reads; its name leads to the new one. Redis 6 wraps a script's errors.
  reconnectOnError: (error) => error.message.includes('READONLY'),
} satisfies RedisOptions;

/** Commands that are given in this turn of the event loop go out in one write. Unlike in a pipeline, each fails by itself. */
export function batched(client: Redis): Redis {
  const { stream } = client;
  if (!stream.writableCorked) {
    stream.cork();
    setImmediate(() => stream.uncork());
  }
  return client;
}

/** The refusal to start on this Redis. It never repeats the password. */
export function unusableRedis(url: string, cause: unknown): StoreUnusable {
  const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause)
    // Redis quotes the arguments of a command that it does not know, and one may be the password.
    .replace(/, with args.*/s, '')
    .replace(/\.$/, '');
  return new StoreUnusable(`Cannot use Redis at ${new URL(url).host}: ${reason}.`);
}

/** Node names the server in a TLS handshake only when told to, and hosted Redis is often routed by that name. */
function tlsOptions({ protocol, hostname }: URL): Pick<RedisOptions, 'tls'> {
  const isName = !hostname.startsWith('[') && !isIP(hostname);
  return protocol === 'rediss:' && isName ? { tls: { servername: hostname } } : {};
}

/** Rejects with `StoreUnusable`. */
export async function connectRedis(url: string): Promise<Redis> {
  const client = new Redis(url, { ...OPTIONS, ...tlsOptions(new URL(url)) });
  let cause: unknown;
  // An outage is logged once, where a command fails, and not at each attempt to reconnect.
  client.on('error', (error) => (cause ??= error));
  try {
    await client.connect();
    await client.ping();
    if (cause) throw cause;
    return client;
  } catch (error) {
    client.disconnect();
    throw unusableRedis(url, cause ?? error);
  }
}
