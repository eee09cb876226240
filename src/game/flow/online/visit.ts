// One stay in an online match, from the invitation through every rematch.
// Takes an attendance; gives it screens, a commentary, and a ticket with which to come back.

import { at } from '../../../core/lists';
import { refuse, type Refusal, type Result } from '../../../core/result';
import type { Stop } from '../../../core/signal';
import * as text from '../../../core/text';
import { reportQuit } from '../../career/save-writer';
import type { Standing } from '../../career/scores';
import type { Leaving, Ticket } from '../../career/tickets';
import type { Attendance } from '../../online/attendance';
import { Commentary } from '../../online/commentary';
import { linkTo, type Reach } from '../../online/find-server';
import type { Outbox } from '../../online/outbox';
import { isGone, pendingKind } from '../../online/pending';
import type { RemoteSession } from '../../online/remote-session';
import { TicketKeeper } from '../../online/ticket-keeper';
import { MenuScreen } from '../../screens/menu-screen';
import { InvitationScreen } from '../../screens/online/invitation';
import type { Services } from '../../services';
import { nameHighScore, showLeaderboard } from '../score-flow';
import { OnlineGame } from './online-game';

export interface VisitPlan {
  readonly attendance: Attendance;
  /** The seat's stored ticket, if it has been sat in before. */
  readonly ticket: Ticket | null;
  readonly reach: Reach;
  /** Takes over what is still pending when the visit ends. */
  readonly outbox: Outbox;
  readonly goHome: () => void;
}

export class Visit {
  private readonly attendance: Attendance;
  private readonly keeper: TicketKeeper;
  private readonly commentary: Commentary;
  private readonly stops: Stop[];
  private game: OnlineGame | null = null;

  constructor(
    private readonly plan: VisitPlan,
    private readonly services: Services,
  ) {
    const { attendance, ticket } = plan;
    services.site.remember(attendance.pass);
    this.attendance = attendance;
    this.keeper = new TicketKeeper(attendance, ticket, services);
    this.commentary = new Commentary(attendance, services);
    this.stops = [
      attendance.began.listen((session) => this.play(session)),
      attendance.ended.listen((why) => this.end(why)),
    ];
  }

  begin(): void {
    if (this.attendance.session) this.play(this.attendance.session);
    else this.awaitGuest();
  }

  private awaitGuest(): void {
    const { attendance, services, plan } = this;
    const { navigator, feedback } = services;
    const words = text.lobby;
    const back = () => {
      navigator.pop();
      if (navigator.top.name !== 'Lobby') plan.goHome();
    };
    const withdraw = () =>
      this.leave('withdrawal', (isSent) => {
        back();
        feedback.notify(isSent ? words.withdrawn : words.withdrawalPending);
      });
    const stopWatching = () => this.leave('departure', back);
    const forWatcher = {
      name: 'Lobby',
      heading: words.notBegun,
      notes: [words.awaitsGuest(at(attendance.table.seats, 0).name)],
      entries: () => [{ id: 'leave', label: words.stopWatching, choose: stopWatching }],
      exits: { back: stopWatching },
    } as const;
    const exits = { withdraw, saveAndQuit: () => this.saveAndQuit() };
    void this.keeper.keep();
    navigator.push(
      attendance.seat === null
        ? new MenuScreen(forWatcher, feedback)
        : new InvitationScreen(attendance.pass.code, plan.reach, exits, services),
    );
  }

  private play(session: RemoteSession): void {
    const { attendance, services, keeper } = this;
    const { goHome, reach } = this.plan;
    const leave = (standing: Result<Standing> | null) =>
      this.leave('departure', () => {
        if (attendance.seat === null) return goHome();
        nameHighScore(services, standing, () => showLeaderboard(services, session.view, standing, goHome));
      });
    const exits = {
      watchLink: linkTo(reach, 'watch', attendance.pass.code),
      saveAndQuit: () => this.saveAndQuit(),
      leave,
    };
    this.game?.close();
    keeper.follow(session);
    for (const move of keeper.unsentIn(session))
      void session.send(move).then((answer) => answer.ok || services.feedback.refuse(answer.message));
    this.game = new OnlineGame(attendance, session, keeper, exits, services);
  }

  private saveAndQuit(): void {
    const { session, table, clock, pending } = this.attendance;
    const move = pending.at(-1);
    const saved = session ? text.online.saved[clock] : text.online.invitationSaved(table.isTimed);
    const success = move ? `${saved} ${text.pending.waits(pendingKind(move))}` : saved;
    this.close();
    this.attendance.close();
    this.services.navigator.wait(
      this.keeper.keep(() => ({ wasInterrupted: false })),
      (stored) => {
        this.plan.goHome();
        this.plan.outbox.send();
        reportQuit(this.services, stored, success);
      },
    );
  }

  /** Gives the seat up. The ticket stays, marked, until the server has heard of that. */
  private leave(how: Leaving, then: (isSent: boolean) => void): void {
    const { attendance, keeper } = this;
    const { navigator, tickets } = this.services;
    const giveUp = async () => {
      const [isSent] = await Promise.all([attendance.leave(), keeper.markLeaving(how)]);
      if (isSent) await keeper.forget();
      else this.plan.outbox.send();
      await tickets.refresh();
      return isSent;
    };
    this.close();
    navigator.wait(giveUp(), then);
  }

  /** The server will not have this page in the match any more. */
  private end(why: Refusal): void {
    const isSeatGone = this.attendance.seat !== null && isGone(why);
    this.close();
    this.attendance.close();
    if (isSeatGone) void this.keeper.forget();
    this.plan.goHome();
    this.services.feedback.refuse((isSeatGone ? refuse('match-gone') : why).message);
  }

  private close(): void {
    for (const stop of this.stops) stop();
    this.keeper.stop();
    this.game?.close();
    this.commentary.close();
    this.services.site.remember(null);
  }
}
