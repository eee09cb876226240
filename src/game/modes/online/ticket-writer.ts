// Keeps a captain's ticket up to date while they attend a match: the seat, a move that is begun, and the moves
// that wait to be sent. For a watcher it does nothing.

import { done, type Result } from '../../../core/result';
import { otherSeat } from '../../../core/rules/commands';
import { namingOf } from '../../../core/rules/naming';
import type { Stop } from '../../../core/signal';
import type { Draft } from '../../career/drafts';
import type { MatchConnection } from './match-connection';
import { withoutMoves, type MoveRequest } from './pending';
import type { RemoteSession } from './remote-session';
import type { OnlineNeeds } from './services';
import { NOTHING_PENDING, type Leaving, type Ticket } from './tickets';

export class TicketWriter {
  private stops: Stop[] = [];

  constructor(
    private readonly connection: MatchConnection,
    /** As it was stored when this page took the seat. */
    private readonly found: Ticket | null,
    private readonly services: OnlineNeeds<'tickets' | 'scheduler'>,
  ) {}

  /** The moves of this game that an earlier page load could not send. */
  unsentIn({ id }: RemoteSession): MoveRequest[] {
    return this.found?.unsent.filter(({ game }) => game === id) ?? [];
  }

  /** What an earlier page load had begun in this game. A salvo's marks are for the turn that they were made in. */
  draftIn({ id, number }: RemoteSession): Draft | null {
    const begun = this.found?.begun;
    return begun?.game === id && (begun.draft.kind === 'fleet' || begun.after === number) ? begun.draft : null;
  }

  keepDraft({ id, number }: RemoteSession, draft: Draft | null): void {
    void this.keep(() => ({ begun: draft && { game: id, after: number, draft } }));
  }

  /** Stores the ticket now, and after each move of this game. */
  follow(session: RemoteSession): void {
    this.stop();
    let known: readonly MoveRequest[] = [];
    const keepUnsent = () => {
      const [before, now] = [known, session.unanswered];
      known = now;
      void this.keep(({ unsent }) => ({ unsent: [...withoutMoves(unsent, [...before, ...now]), ...now] }));
    };
    const keepGame = () =>
      void this.keep(({ unsent }) => ({ unsent: unsent.filter(({ game }) => game === session.id) }));
    this.stops = [session.unansweredChanged.listen(keepUnsent), session.watch('public', keepGame)];
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  /** Stores the seat as it stands, with any further change. */
  async keep(edit: (stored: Ticket) => Partial<Ticket> = () => ({})): Promise<Result> {
    const { ticket } = this;
    // Another tab may have given the seat up.
    if (!ticket || this.connection.table.seats[ticket.seat]?.presence === 'left') return done;
    const { rival, savedAt } = ticket;
    return this.services.tickets.change(ticket, (stored) =>
      stored.leaving ? {} : { rival, savedAt, wasInterrupted: true, isMissing: false, ...edit(stored) },
    );
  }

  async markLeaving(leaving: Leaving): Promise<Result> {
    const { ticket } = this;
    return ticket ? this.services.tickets.markLeaving(ticket, leaving) : done;
  }

  async forget(): Promise<Result> {
    const { ticket } = this;
    return ticket ? this.services.tickets.forget(ticket) : done;
  }

  private get ticket(): Ticket | null {
    const { credentials, seat, table, rules } = this.connection;
    if (seat === null || credentials.token === null) return null;
    return {
      code: credentials.code,
      token: credentials.token,
      seat,
      rival: table.seats[otherSeat(seat)]?.name ?? null,
      rules: namingOf(rules),
      savedAt: this.services.scheduler.date(),
      wasInterrupted: true,
      ...NOTHING_PENDING,
    };
  }
}
