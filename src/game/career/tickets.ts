// Tickets: the seats that this browser holds in online matches, one sealed key each. The games themselves are on the server.
// Takes tickets to keep or give up; gives the list.

import * as v from 'valibot';
import type { Result } from '../../core/result';
import { timestamp } from '../../core/rules/schemas';
import type { Platform } from '../services';
import { sealed } from '../storage/codec';
import { Collection } from '../storage/collection';
import type { Store } from '../storage/store';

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
export const ticketId = ({ code, seat }: Pick<Ticket, 'code' | 'seat'>): string => `${code}-${seat}`;

export class Tickets {
  private readonly stored: Collection<Ticket>;

  constructor(store: Store, platform: Pick<Platform, 'randomHex'>) {
    const codec = sealed({ schema: TicketSchema, migrations: [] }, platform);
    this.stored = new Collection(store, { prefix: 'online/', codec });
  }

  /** As of the last `refresh`. */
  get list(): readonly TicketEntry[] {
    return this.stored.entries.map(({ id, value, isOnlyInMemory }) => ({ id, ticket: value, isOnlyInMemory }));
  }

  refresh(): Promise<void> {
    return this.stored.refresh();
  }

  keep(ticket: Ticket): Promise<Result> {
    return this.stored.write(ticketId(ticket), ticket);
  }

  remove(id: string): Promise<Result> {
    return this.stored.remove(id);
  }
}
