// Redis client: a connection that keeps reconnecting, and meanwhile fails each command at once.
// Takes a URL; gives a connected client, or throws `StoreUnusable`.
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
  maxRetriesPerRequest: 0,
  connectTimeout: PATIENCE_MS,
  commandTimeout: PATIENCE_MS,
  disconnectTimeout: 100,
  retryStrategy: () => RETRY_MS,
  // After a failover the old primary only reads; its name leads to the new one.
  reconnectOnError: (error) => error.message.startsWith('READONLY'),
} satisfies RedisOptions;

export async function connectRedis(url: string, more: Pick<RedisOptions, 'socketTimeout'> = {}): Promise<Redis> {
  const client = new Redis(url, { ...OPTIONS, ...more });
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
    const reason = (cause instanceof AggregateError ? messageOf(cause.errors[0]) : messageOf(cause ?? error))
      // Redis quotes the arguments of a command that it does not know, and one may be the password.
      .replace(/, with args.*/s, '')
      .replace(/\.$/, '');
    throw new StoreUnusable(`Cannot use Redis at ${new URL(url).host}: ${reason}.`);
  }
}
