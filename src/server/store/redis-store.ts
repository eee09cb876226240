// The store that any number of processes share. A log is a list, a shelf is a hash, and one sorted set says when
// each log is due. No key has a time to live, because Redis would measure it by the system's clock.
import type { Redis, Result } from 'ioredis';
import { messageOf, type Log } from '../log';
import { batched, connectRedis, unusableRedis } from './redis-client';
import { findRisk } from './redis-settings';
import { DUE_AT_ONCE, LOST_ENTRY, type Change, type Store } from './store';

declare module 'ioredis' {
  interface RedisCommander<Context> {
    appendEntry(key: string, due: string, ...logIndexEntryDueAt: (string | number)[]): Result<number, Context>;
    writeFields(count: number, ...shelvesThenChanges: string[]): Result<number, Context>;
    forgetLog(count: number, ...keysThenLogAndLength: (string | number)[]): Result<number, Context>;
  }
}

const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[2]) then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[3])
  if ARGV[2] == '0' then redis.call('ZADD', KEYS[2], ARGV[4], ARGV[1]) end
  return 1`;

const WRITE = `
  local changes = cjson.decode(ARGV[1])
  for i, change in ipairs(changes) do
    if change.from ~= nil and change.from ~= (redis.call('HGET', KEYS[i], change.field) or cjson.null) then return 0 end
  end
  for i, change in ipairs(changes) do
    if change.to == cjson.null then
      redis.call('HDEL', KEYS[i], change.field)
    else
      redis.call('HSET', KEYS[i], change.field, change.to)
    end
  end
  return 1`;

const FORGET = `
  if redis.call('LLEN', KEYS[2]) ~= tonumber(ARGV[2]) then return 0 end
  redis.call('ZREM', KEYS[1], ARGV[1])
  redis.call('DEL', unpack(KEYS, 2))
  return 1`;

const KEYS_VERSION = 2;
const VERSION_KEY = 'nightfleet:version';
const DUE_KEY = 'nightfleet:due';
const logKey = (log: string) => `nightfleet:log:${log}`;
const shelfKey = (shelf: string) => `nightfleet:shelf:${shelf}`;

/** Version 1 had no key for its version, gave every key a time to live, and so kept no list of logs. */
async function migrate(client: Redis): Promise<void> {
  const version = Number((await client.get(VERSION_KEY)) ?? 1);
  if (version > KEYS_VERSION) throw new Error('its matches were written by a newer Nightfleet');
  if (version === KEYS_VERSION) return;
  for await (const keys of client.scanStream({ match: 'nightfleet:*', count: 500 }) as AsyncIterable<string[]>) {
    const logs = keys.filter((key) => key.startsWith(logKey(''))).map((key) => key.slice(logKey('').length));
    await Promise.all([
      ...keys.map((key) => client.persist(key)),
      ...logs.map((log) => client.zadd(DUE_KEY, 'NX', 0, log)),
    ]);
  }
  await client.set(VERSION_KEY, KEYS_VERSION);
}

export class RedisStore implements Store {
  readonly isShared = true;
  /** The check of the present connection's Redis, which after a restart or a failover may be set differently. */
  private checked: Promise<void> | null = null;

  private constructor(
    readonly client: Redis,
    private readonly allowsUnsafe: boolean,
    private readonly log: Log,
  ) {
    client.defineCommand('appendEntry', { lua: APPEND, numberOfKeys: 2 });
    client.defineCommand('writeFields', { lua: WRITE });
    client.defineCommand('forgetLog', { lua: FORGET });
    client.on('close', () => (this.checked = null));
  }

  /** Rejects with `StoreUnusable`, also for a Redis that can lose games, unless that is allowed. */
  static async open(url: string, allowsUnsafe: boolean, log: Log): Promise<RedisStore> {
    const store = new RedisStore(await connectRedis(url), allowsUnsafe, log);
    try {
      await store.checkOnce();
      await migrate(store.client);
      return store;
    } catch (error) {
      await store.close();
      throw unusableRedis(url, error);
    }
  }

  async append(log: string, index: number, entry: string, dueAt = 0): Promise<boolean> {
    await this.checkOnce();
    return (await batched(this.client).appendEntry(logKey(log), DUE_KEY, log, index, entry, dueAt)) === 1;
  }

  /** While Redis is refused it may be empty, so it is not asked: the match would be called unknown. */
  async read(log: string, from: number): Promise<string[]> {
    await this.checkOnce();
    return this.client.lrange(logKey(log), from, -1).catch((error: unknown) => {
      if (messageOf(error).startsWith('WRONGTYPE')) return [LOST_ENTRY];
      throw error;
    });
  }

  async write(changes: readonly Change[]): Promise<boolean> {
    await this.checkOnce();
    const keys = changes.map(({ shelf }) => shelfKey(shelf));
    return (await this.client.writeFields(keys.length, ...keys, JSON.stringify(changes))) === 1;
  }

  async list(shelf: string): Promise<Map<string, string>> {
    await this.checkOnce();
    return new Map(Object.entries(await this.client.hgetall(shelfKey(shelf))));
  }

  due(clock: number): Promise<string[]> {
    return this.client.zrangebyscore(DUE_KEY, '-inf', clock, 'LIMIT', 0, DUE_AT_ONCE);
  }

  async postpone(log: string, dueAt: number): Promise<void> {
    await this.client.zadd(DUE_KEY, 'XX', dueAt, log);
  }

  async forget(log: string, length: number, shelves: readonly string[]): Promise<boolean> {
    const keys = [DUE_KEY, logKey(log), ...shelves.map(shelfKey)];
    return (await this.client.forgetLog(keys.length, ...keys, log, length)) === 1;
  }

  async close(): Promise<void> {
    this.client.disconnect();
  }

  private checkOnce(): Promise<void> {
    return (this.checked ??= this.checkSettings().catch((error: unknown) => {
      this.checked = null;
      throw error;
    }));
  }

  private async checkSettings(): Promise<void> {
    const risk = await findRisk(this.client);
    if (risk && !this.allowsUnsafe) throw new Error(`${risk}. To accept that, add --allow-unsafe-redis`);
    if (risk) this.log('warn', 'redis-not-durable', { advice: `Redis is used though ${risk}.` });
  }
}
