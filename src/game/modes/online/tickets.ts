// The seats that this browser holds in online matches, one sealed key each, with all that has yet to reach the server.
// The games themselves are on the server. A ticket never expires here.

import * as v from 'valibot';
import type { Format } from '../../../core/formats/format';
import { REQUESTS } from '../../../core/protocol/requests';
import { refuse, type Refusal, type Result } from '../../../core/result';
import { rulesNameWithId } from '../../../core/rules/record-format';
import { RulesNameSchema, timestamp } from '../../../core/rules/schemas';
import { DraftSchema } from '../../career/drafts';
import type { Platform } from '../../platform/platform';
import { sealed } from '../../storage/codec';
import { Collection } from '../../storage/collection';
import type { Store } from '../../storage/store';

/** What lets a page into a match. With no token, it watches. */
export const CredentialsSchema = v.object({ code: v.string(), token: v.nullable(v.string()) });
export type Credentials = v.InferOutput<typeof CredentialsSchema>;

const TicketSchema = v.object({
  code: v.string(),
  token: v.string(),
  seat: v.number(),
  /** `null` until the guest has come. */
  rival: v.nullable(v.string()),
  rules: RulesNameSchema,
  savedAt: timestamp,
  /** The player did not quit: the page was closed or crashed. */
  wasInterrupted: v.boolean(),
  /** Moves that the server has not answered, oldest first. */
  unsent: v.array(REQUESTS.move),
  /** A move that was begun when this game had had this many. */
  begun: v.nullable(v.object({ game: v.string(), after: v.number(), draft: DraftSchema })),
  /** How the player gave the seat up. The ticket goes once the server has been told. */
  leaving: v.nullable(v.picklist(['withdrawal', 'deletion', 'departure'])),
  /** When last asked, the server did not know the seat. */
  isMissing: v.optional(v.boolean()),
});
export type Ticket = v.InferOutput<typeof TicketSchema>;
export type Leaving = NonNullable<Ticket['leaving']>;

/** The fields of a ticket in which nothing waits. */
export const NOTHING_PENDING = { unsent: [], begun: null, leaving: null } satisfies Partial<Ticket>;

const TICKET_FORMAT: Format<Ticket> = {
  schema: TicketSchema,
  migrations: [
    ({ rulesName: name, ...others }) => ({
      ...others,
      ...NOTHING_PENDING,
      rules: typeof name === 'string' && rulesNameWithId(name),
    }),
  ],
};

type SeatOfMatch = Pick<Ticket, 'code' | 'seat'>;

/** One browser can hold both seats of a quick match, in two tabs. */
const idOf = ({ code, seat }: SeatOfMatch) => `${code}-${seat}`;

export interface TicketEntry {
  readonly id: string;
  /** A refusal for one that is damaged or too new. */
  readonly ticket: Result<Ticket>;
  readonly isOnlyInMemory: boolean;
}

export class Tickets {
  private readonly stored: Collection<Ticket>;

  constructor(store: Store, platform: Pick<Platform, 'randomHex'>) {
    this.stored = new Collection(store, { prefix: 'online/', codec: sealed(TICKET_FORMAT, platform) });
  }

  /** As of the last `refresh`. */
  get list(): readonly TicketEntry[] {
    return this.stored.entries.map(({ id, value, isOnlyInMemory }) => ({ id, ticket: value, isOnlyInMemory }));
  }

  /** Those of the list that could be read. */
  get values(): Ticket[] {
    return this.stored.values;
  }

  /** Why the list may be incomplete. */
  get fault(): Refusal | null {
    return this.stored.fault;
  }

  refresh(): Promise<void> {
    return this.stored.refresh();
  }

  /** As it is stored now. `null` if there is none that can be read. */
  async find(seat: SeatOfMatch): Promise<Ticket | null> {
    const ticket = await this.stored.read(idOf(seat));
    return ticket.ok ? ticket.value : null;
  }

  /** Changes some fields and keeps the rest, which another tab may have written. If none is stored, `ticket` is. */
  change(ticket: Ticket, edit: (stored: Ticket) => Partial<Ticket>): Promise<Result> {
    return this.stored.update(idOf(ticket), (stored) => {
      const before = stored?.token === ticket.token ? stored : ticket;
      return { ...before, ...edit(before) };
    });
  }

  markLeaving(ticket: Ticket, leaving: Leaving): Promise<Result> {
    return this.change(ticket, () => ({ ...NOTHING_PENDING, leaving, wasInterrupted: false }));
  }

  /**
   * The server will not honour a seat. If it knows why, the ticket goes. Otherwise it is only set aside, since that
   * server may have been started on the wrong data. Gives what to tell the player.
   */
  async lose({ code, token }: Credentials, why: Refusal): Promise<Refusal> {
    await this.refresh();
    const ticket = this.values.find((held) => held.code === code && held.token === token);
    const isCertain = why.code === 'invitation-withdrawn' || why.code === 'seat-moved';
    if (!ticket) return isCertain ? why : refuse('dead-link');
    await (isCertain ? this.forget(ticket) : this.change(ticket, () => ({ isMissing: true, wasInterrupted: false })));
    await this.refresh();
    return isCertain ? why : refuse('match-gone');
  }

  forget(seat: SeatOfMatch): Promise<Result> {
    return this.remove(idOf(seat));
  }

  remove(id: string): Promise<Result> {
    return this.stored.remove(id);
  }
}
