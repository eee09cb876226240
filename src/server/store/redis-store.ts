// Redis store: the store that any number of processes share. A log is a list, and a shelf is a hash.
// Takes a URL and how long to keep things; gives a `Store`, and what is unsafe in that Redis's settings.
import type { Redis, Result } from 'ioredis';
import { connectRedis } from './redis-client';
import type { Change, Store } from './store';

declare module 'ioredis' {
  interface RedisCommander<Context> {
    appendEntry(log: string, index: number, entry: string, keepMs: number): Result<number, Context>;
    writeFields(count: number, ...shelvesThenChanges: (string | number)[]): Result<number, Context>;
  }
}

const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[2])
  redis.call('PEXPIRE', KEYS[1], ARGV[3])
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
      redis.call('PEXPIRE', KEYS[i], ARGV[2])
    end
  end
  return 1`;

/** A connection that is silent for this long after a command is given up, and made anew. */
const SILENCE_MS = 5000;
const SAFE_SETTINGS = { appendonly: 'yes', appendfsync: 'always' };

const logKey = (log: string) => `nightfleet:log:${log}`;
const shelfKey = (shelf: string) => `nightfleet:shelf:${shelf}`;

export class RedisStore implements Store {
  readonly isShared = true;

  private constructor(
    private readonly client: Redis,
    private readonly keepMs: number,
  ) {
    client.defineCommand('appendEntry', { lua: APPEND, numberOfKeys: 1 });
    client.defineCommand('writeFields', { lua: WRITE });
  }

  static async open(url: string, keepMs: number): Promise<RedisStore> {
    return new RedisStore(await connectRedis(url, { socketTimeout: SILENCE_MS }), keepMs);
  }

  /** The settings, as `name value`, that this Redis lacks or will not show, and without which it can lose moves. */
  async missingSettings(): Promise<string[]> {
    const missing: string[] = [];
    for (const [name, wanted] of Object.entries(SAFE_SETTINGS)) {
      const answer: unknown = await this.client.config('GET', name).catch(() => null);
      if (!Array.isArray(answer) || answer[1] !== wanted) missing.push(`${name} ${wanted}`);
    }
    return missing;
  }

  async append(log: string, index: number, entry: string): Promise<boolean> {
    return (await this.client.appendEntry(logKey(log), index, entry, this.keepMs)) === 1;
  }

  read(log: string, from: number): Promise<string[]> {
    return this.client.lrange(logKey(log), from, -1);
  }

  async write(changes: readonly Change[]): Promise<boolean> {
    const keys = changes.map(({ shelf }) => shelfKey(shelf));
    return (await this.client.writeFields(keys.length, ...keys, JSON.stringify(changes), this.keepMs)) === 1;
  }

  async list(shelf: string): Promise<Map<string, string>> {
    return new Map(Object.entries(await this.client.hgetall(shelfKey(shelf))));
  }

  /** Redis expires keys by itself. */
  async sweep(): Promise<void> {}

  async close(): Promise<void> {
    this.client.disconnect();
  }
}
