// Relay: word between processes, over the Socket.IO Redis adapter. It only hastens what the store would show anyway.
// Takes the Socket.IO server and, to share, a Redis URL; gives a way to send word and to hear it.
import { createAdapter } from '@socket.io/redis-adapter';
import type { Redis } from 'ioredis';
import type { Server } from 'socket.io';
import * as v from 'valibot';
import { NEWS } from '../core/protocol/replies';
import { Signal } from '../core/signal';
import { connectRedis } from './store/redis-client';

const WordSchema = v.variant('kind', [
  v.object({ kind: v.literal('entry'), code: v.string(), index: v.number(), entry: v.string() }),
  /** Look at this match in the store again. */
  v.object({ kind: v.literal('stale'), code: v.string() }),
  v.object({ kind: v.literal('emote'), code: v.string(), news: NEWS.emote }),
  v.object({ kind: v.literal('paired') }),
]);
export type Word = v.InferOutput<typeof WordSchema>;

const ADAPTER_CALLS = ['publish', 'subscribe', 'psubscribe', 'unsubscribe', 'punsubscribe'] as const;

/** The adapter never looks at the promises of its commands, so in an outage each would end the process. */
function forgiving(client: Redis): Redis {
  for (const name of ADAPTER_CALLS) {
    const call = client[name].bind(client) as (...values: unknown[]) => Promise<unknown>;
    Object.assign(client, { [name]: (...values: unknown[]) => call(...values).catch(() => 0) });
  }
  return client;
}

export class Relay {
  readonly heard = new Signal<Word>();
  /** Word may have been lost, and is getting through again. */
  readonly mended = new Signal();
  private readonly clients: Redis[] = [];

  constructor(private readonly io: Server) {}

  async connect(url: string): Promise<void> {
    const open = async () => {
      const client = forgiving(await connectRedis(url));
      this.clients.push(client);
      return client;
    };
    const [publisher, subscriber] = [await open(), await open()];
    // Channels, unlike keys, are common to all the databases of one Redis.
    this.io.adapter(createAdapter(publisher, subscriber, { key: `nightfleet:${publisher.options.db}` }));
    this.io.on('word', (word: unknown) => v.is(WordSchema, word) && this.heard.emit(word));
    subscriber.on('ready', () => setImmediate(() => this.mended.emit()));
    await subscriber.ping().catch(() => null);
  }

  send(word: Word): void {
    if (this.clients.length) this.io.serverSideEmit('word', word);
  }

  close(): void {
    for (const client of this.clients) client.disconnect();
  }
}
