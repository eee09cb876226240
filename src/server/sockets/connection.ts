// One client connection: its rate limits, and whether it is in a match, in the queue, or nowhere.
import { setTimeout as pause } from 'node:timers/promises';
import type { Socket } from 'socket.io';
import type { News, NewsName } from '../../core/protocol/replies';
import type { Seat } from '../../core/rules/commands';
import type { RuleSet } from '../../core/rules/rule-set';
import { TokenBucket } from '../token-bucket';
import type { Limits } from '../limits';
import type { Listener } from '../match/audience';
import type { LiveMatch } from '../match/live-match';
import type { Client } from './clients';

/** About what a snapshot takes for each square and each island. */
const BYTES_PER_SQUARE = 20;
const BYTES_PER_ISLAND = 32;

export class Connection implements Listener {
  place: { readonly match: LiveMatch; readonly seat: Seat | null } | null = null;
  /** The hash of the token that it has queued with, until it attends or leaves. */
  ticket: string | null = null;
  private readonly messages: TokenBucket;
  private wrongCodes = 0;

  constructor(
    private readonly socket: Socket,
    readonly client: Client,
    private readonly limits: Limits,
  ) {
    this.messages = new TokenBucket(limits.messagesPerConnection);
  }

  tell<Name extends NewsName>(name: Name, news: News<Name>): void {
    this.socket.emit<string>(name, news);
  }

  /** Counts a message of this size, unless the connection or its address is over its rate. */
  maySend(bytes: number): boolean {
    const cost = 1 + Math.floor(bytes / this.limits.bytesPerMessage);
    return this.messages.take(cost) && this.client.messages.take(cost);
  }

  /** Counts a request whose work grows with the sea as the several messages that it is worth. */
  chargeFor({ sea }: RuleSet): void {
    const bytes = sea.width * sea.height * BYTES_PER_SQUARE + sea.islands.length * BYTES_PER_ISLAND;
    for (const bucket of [this.messages, this.client.messages])
      bucket.charge(Math.floor(bytes / this.limits.bytesPerMessage));
  }

  /** Where one address stands for everybody, its limit on wrong codes only slows those who have had few. */
  async mayGuess(): Promise<boolean> {
    const { guesses, isProxy } = this.client;
    if (!guesses.isSpent) return true;
    if (!isProxy || this.wrongCodes >= this.limits.slowGuessesPerConnection) return false;
    return pause(this.limits.slowGuessMs, true);
  }

  countWrongCode(): void {
    this.wrongCodes++;
    this.client.guesses.take();
  }

  unseat(): void {
    this.stopAttending();
    this.tell('unseated', {});
  }

  stopAttending(): void {
    this.place?.match.dismiss(this);
    this.place = null;
  }
}
