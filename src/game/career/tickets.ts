// Tickets: the seats that this browser holds in online matches, one sealed key each. The games themselves are on the server.
// Takes tickets to keep or give up; gives the list.

import * as v from 'valibot';
import { KEPT_MS } from '../../core/protocol/terms';
import type { Result } from '../../core/result';
import { timestamp } from '../../core/rules/schemas';
import type { Scheduler } from '../../core/scheduler';
import type { Platform } from '../services';
import { IV_BYTES, seal, unsealVersioned } from '../storage/seal';
import type { Store } from '../storage/store';

const PREFIX = 'online/';
const TICKET_VERSION = 1;

/** What lets a page into a match. With no token, it watches. */
export const PassSchema = v.object({ code: v.string(), token: v.nullable(v.string()) });
export type Pass = v.InferOutput<typeof PassSchema>;

const TicketSchema = v.object({
  code: v.string(),
  token: v.string(),
  seat: v.number(),
  /** `null` until the guest has come. */
  rival: v.nullable(v.string()),
  rulesName: v.string(),
  savedAt: timestamp,
  /** The player did not quit: the page was closed or crashed. */
  wasInterrupted: v.boolean(),
});
export type Ticket = v.InferOutput<typeof TicketSchema>;

export interface TicketEntry {
  readonly id: string;
  /** A refusal for one that is damaged or too new. */
  readonly ticket: Result<Ticket>;
  readonly isOnlyInMemory: boolean;
}

/** One browser can hold both seats of a match, in two tabs. */
export const ticketId = ({ code, seat }: Pick<Ticket, 'code' | 'seat'>): string => `${PREFIX}${code}-${seat}`;

export class Tickets {
  /** As of the last `refresh`. */
  list: readonly TicketEntry[] = [];

  constructor(
    private readonly store: Store,
    private readonly platform: Pick<Platform, 'randomHex'>,
    private readonly scheduler: Scheduler,
  ) {}

  async refresh(): Promise<void> {
    const all = await Promise.all((await this.store.keys(PREFIX)).map((id) => this.read(id)));
    // The rival's last move can have kept the match for as long again.
    const isSpent = ({ ticket }: TicketEntry) =>
      ticket.ok && this.scheduler.date() - ticket.value.savedAt > 2 * KEPT_MS;
    await Promise.all(all.filter(isSpent).map(({ id }) => this.remove(id)));
    this.list = all.filter((entry) => !isSpent(entry));
  }

  keep(ticket: Ticket): Promise<Result> {
    const sealed = seal({ version: TICKET_VERSION, ...ticket }, this.platform.randomHex(IV_BYTES));
    return this.store.track(this.store.write(ticketId(ticket), sealed));
  }

  remove(id: string): Promise<Result> {
    this.list = this.list.filter((entry) => entry.id !== id);
    return this.store.track(this.store.write(id, null));
  }

  private async read(id: string): Promise<TicketEntry> {
    const stored = await this.store.read(id);
    const ticket = stored.ok ? unsealVersioned(stored.value, TICKET_VERSION, TicketSchema) : stored;
    return { id, ticket, isOnlyInMemory: this.store.isOnlyInMemory(id) };
  }
}
