// Passes messages between server processes over one Redis channel. It only hastens what the store would show anyway.
// Each process also hears its own heartbeat there, which is how it knows that messages are getting through.
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import { NEWS } from '../core/protocol/replies';
import { Signal } from '../core/signal';
import { messageOf, type Log } from './log';
import { batched, connectRedis, unusableRedis } from './store/redis-client';
import { parseStored } from './store/stored';

const RelayMessageSchema = v.variant('kind', [
  v.object({ kind: v.literal('entry'), code: v.string(), index: v.number(), entry: v.string() }),
  /** Look at this match in the store again. */
  v.object({ kind: v.literal('stale'), code: v.string() }),
  v.object({ kind: v.literal('emote'), code: v.string(), news: NEWS.emote }),
  v.object({ kind: v.literal('paired') }),
  /** `clock` is the sender's match clock. `hasLostMessage` if it has failed to send something since its last beat. */
  v.object({ kind: v.literal('beat'), clock: v.number(), hasLostMessage: v.boolean() }),
]);
const EnvelopeSchema = v.object({ from: v.string(), message: RelayMessageSchema });
export type RelayMessage = v.InferOutput<typeof RelayMessageSchema>;

/** After this many beats with nothing heard, the subscription's connection is made anew. */
const SILENT_BEATS = 3;

export class Relay {
  readonly heard = new Signal<RelayMessage>();
  /** Messages may have been lost, and are getting through again. */
  readonly recovered = new Signal();
  private link: { publisher: Redis; subscriber: Redis; channel: string } | null = null;
  private isSubscribed = false;
  private silentBeats = 0;
  private hasLostMessage = false;
  private hasFailed = false;

  /** `id` is this process's. */
  constructor(
    private readonly id: string,
    private readonly log: Log,
  ) {}

  get isUp(): boolean {
    return !this.hasFailed;
  }

  /** `publisher` is the store's connection, so messages follow the store through a failover. Rejects with `StoreUnusable`. */
  async connect(url: string, publisher: Redis): Promise<void> {
    const subscriber = await connectRedis(url);
    // Channels, unlike keys, are common to all the databases of one Redis.
    const channel = `nightfleet:${publisher.options.db}:news`;
    this.link = { publisher, subscriber, channel };
    subscriber.on('message', (_: string, text: string) => this.hear(text));
    subscriber.on('close', () => (this.isSubscribed = false));
    subscriber.on('ready', () => void this.subscribe().catch(() => {}));
    // What stalled or moved the store's connection has probably done so to this one.
    publisher.on('ready', () => this.isSubscribed && subscriber.disconnect(true));
    try {
      await this.subscribe();
      await this.publish({ kind: 'beat', clock: 0, hasLostMessage: false });
    } catch (error) {
      throw unusableRedis(url, `its user needs SUBSCRIBE and PUBLISH on the channel ${channel} (${messageOf(error)})`);
    }
  }

  send(message: RelayMessage): void {
    if (this.link) this.publish(message).catch(() => (this.hasLostMessage = true));
  }

  /** Called at each heartbeat at which the store has answered. Tries the way through Redis, and mends it. */
  async beat(clock: number): Promise<void> {
    if (!this.link) return;
    const { hasLostMessage } = this;
    this.hasLostMessage = false;
    try {
      if (++this.silentBeats > SILENT_BEATS) {
        this.silentBeats = 0;
        this.link.subscriber.disconnect(true);
        throw new Error('The subscription has fallen silent');
      }
      if (!this.isSubscribed) await this.subscribe();
      await this.publish({ kind: 'beat', clock, hasLostMessage });
    } catch (error) {
      this.hasLostMessage ||= hasLostMessage;
      if (this.isUp) this.log('error', 'relay-down', { cause: messageOf(error) });
      this.hasFailed = true;
    }
  }

  close(): void {
    this.link?.subscriber.disconnect();
    this.link = null;
  }

  private async subscribe(): Promise<void> {
    await this.link?.subscriber.subscribe(this.link.channel);
    [this.isSubscribed, this.silentBeats] = [true, 0];
    this.recovered.emit();
  }

  private async publish(message: RelayMessage): Promise<void> {
    if (this.link)
      await batched(this.link.publisher).publish(this.link.channel, JSON.stringify({ from: this.id, message }));
  }

  private hear(text: string): void {
    this.silentBeats = 0;
    const envelope = parseStored(EnvelopeSchema, text);
    if (!envelope) return;
    const { from, message } = envelope;
    if (from !== this.id) {
      if (message.kind === 'beat' && message.hasLostMessage) this.recovered.emit();
      this.heard.emit(message);
    } else if (message.kind === 'beat' && !this.isUp) {
      this.hasFailed = false;
      this.log('info', 'relay-up');
    }
  }
}
