// Sends what is pending in stored tickets, with no game open: moves, withdrawals and deletions.
// It tries when asked, when the network or the tab comes back, and every few seconds while anything is left.

import { refuse, type Result } from '../../../core/result';
import { Timer } from '../../../core/scheduler';
import { midSentence, text } from '../../../core/text';
import type { Badge } from '../../shell/feedback';
import { isGone, pendingIn, pendingKind, withoutMoves, pendingTitle } from './pending';
import type { OnlineNeeds } from './services';
import type { Ticket } from './tickets';

type Deliver = typeof import('./deliver');

const RETRY_MS = 10_000;

function withDeliver<T>(send: (deliver: Deliver) => Promise<Result<T>>): Promise<Result<T>> {
  return import('./deliver').then(send, () => refuse('not-loaded'));
}

export class Outbox {
  private readonly retry: Timer;
  private work: Promise<unknown> = Promise.resolve();

  constructor(private readonly services: OnlineNeeds<'tickets' | 'site' | 'feedback' | 'scheduler'>) {
    this.retry = new Timer(services.scheduler);
    services.site.listen({ wake: () => this.send(), leave() {} });
  }

  /** For the title screen. */
  get badges(): Badge[] {
    const [kind, ...more] = this.services.tickets.values.flatMap((ticket) => pendingIn(ticket) ?? []);
    return kind
      ? [
          {
            text: more.length ? text.pending.several({ count: more.length + 1 }) : pendingTitle(kind),
            tone: 'warning',
          },
        ]
      : [];
  }

  /** Tries to send all that is pending, and tells the player what became of it. */
  send(): void {
    void this.enqueue(async () => {
      await this.services.tickets.refresh();
      for (const ticket of this.pending) await (ticket.leaving ? this.announceLeave(ticket) : this.sendMoves(ticket));
    });
  }

  /** Gives a saved seat up. A refusal says that this is still pending. */
  delete(ticket: Ticket): Promise<Result> {
    const marking = this.services.tickets.markLeaving(ticket, 'deletion');
    return this.enqueue(async () => {
      const marked = await marking;
      return (await this.sendLeave(ticket)) ?? (marked.ok ? refuse('deletion-pending') : marked);
    });
  }

  private get pending(): Ticket[] {
    return this.services.tickets.values.filter(pendingIn);
  }

  /** One delivery at a time, so that none writes a ticket that another has just removed. */
  private enqueue<T>(task: () => Promise<T>): Promise<T> {
    const { tickets, feedback } = this.services;
    const turn = this.work.then(task).finally(async () => {
      await tickets.refresh();
      if (this.pending.length || tickets.fault) this.retry.set(RETRY_MS, () => this.send());
      else this.retry.cancel();
      feedback.changed();
    });
    this.work = turn;
    return turn;
  }

  /** Gives the outcome of removing the ticket, or `null` if the server could not be told. */
  private async sendLeave(ticket: Ticket): Promise<Result | null> {
    const { site, tickets } = this.services;
    const left = await withDeliver(({ sendLeave }) => sendLeave(site, ticket));
    return left.ok ? tickets.forget(ticket) : null;
  }

  private async announceLeave(ticket: Ticket): Promise<void> {
    const { leaving, rival } = ticket;
    if ((await this.sendLeave(ticket)) && leaving)
      this.services.feedback.notify(
        text.pending.sent({ game: text.online.save({ rival }), deed: midSentence(text.pending.kinds[leaving]) }),
      );
  }

  private async sendMoves(ticket: Ticket): Promise<void> {
    const { site, tickets, feedback } = this.services;
    const verdicts = await withDeliver(({ sendMoves }) => sendMoves(site, ticket));
    if (!verdicts.ok && isGone(verdicts))
      return feedback.refuse(
        text.common.option({
          label: text.online.save({ rival: ticket.rival }),
          value: (await tickets.lose(ticket, verdicts)).message,
        }),
      );
    if (!verdicts.ok || !verdicts.value.length) return;
    const judged = verdicts.value.map(({ move }) => move);
    await tickets.change(ticket, ({ unsent }) => ({ unsent: withoutMoves(unsent, judged) }));
    for (const { move, answer } of verdicts.value) {
      const kind = pendingKind(move.command);
      if (answer.ok)
        feedback.notify(
          text.pending.sent({
            game: text.online.save({ rival: ticket.rival }),
            deed: midSentence(text.pending.kinds[kind]),
          }),
        );
      else
        feedback.refuse(
          text.pending.refused({
            game: text.online.save({ rival: ticket.rival }),
            deed: midSentence(text.pending.kinds[kind]),
            reason: answer.message,
          }),
        );
    }
  }
}
