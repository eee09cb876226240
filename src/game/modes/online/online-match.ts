// Runs the screens of one online match, from the invitation through every rematch, and stores the seat's ticket.

import { at } from '../../../core/lists';
import type { Refusal, Result } from '../../../core/result';
import type { Stop } from '../../../core/signal';
import { shownName, text } from '../../../core/text';
import { reportQuit } from '../../career/save-writer';
import type { Standing } from '../../career/scores';
import { showLeaderboard, signHighScore } from '../../results/score-flow';
import { MenuScreen } from '../../shell/menu-screen';
import { linkTo, type Reach } from './find-server';
import { invitationScreen, seatLinkScreen } from './invitation';
import type { MatchConnection } from './match-connection';
import { MatchStatus } from './match-status';
import { OnlineGame } from './online-game';
import type { Outbox } from './outbox';
import { needsReload, refuseOrUpdate } from './page-update';
import { isGone, pendingKind, pendingNote } from './pending';
import type { RemoteSession } from './remote-session';
import type { OnlineServices } from './services';
import { TicketWriter } from './ticket-writer';
import type { Leaving, Ticket } from './tickets';

export interface OnlineMatchPlan {
  readonly connection: MatchConnection;
  /** The seat's stored ticket, if it has been sat in before. */
  readonly ticket: Ticket | null;
  readonly reach: Reach;
  /** Takes over what is still pending when the match is left. */
  readonly outbox: Outbox;
  readonly goHome: () => void;
}

export class OnlineMatch {
  private readonly connection: MatchConnection;
  private readonly ticketWriter: TicketWriter;
  private readonly status: MatchStatus;
  private readonly stops: Stop[];
  private game: OnlineGame | null = null;

  constructor(
    private readonly plan: OnlineMatchPlan,
    private readonly services: OnlineServices,
  ) {
    const { connection, ticket } = plan;
    services.site.remember(connection.credentials);
    this.connection = connection;
    this.ticketWriter = new TicketWriter(connection, ticket, services);
    this.status = new MatchStatus(connection, services);
    this.stops = [
      connection.began.listen((session) => this.play(session)),
      connection.ended.listen((why) => this.end(why)),
    ];
  }

  begin(): void {
    if (this.connection.session) this.play(this.connection.session);
    else this.awaitGuest();
  }

  private awaitGuest(): void {
    const { connection, services, plan } = this;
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
    const forWatcher = () =>
      ({
        name: 'Lobby',
        heading: words.notBegun,
        notes: [words.awaitsGuest({ name: shownName(at(connection.table.seats, 0).name) })],
        entries: () => [{ id: 'leave', label: words.stopWatching, choose: stopWatching }],
        exits: { back: stopWatching },
      }) as const;
    const exits = { withdraw, saveAndQuit: () => this.saveAndQuit() };
    void this.ticketWriter.keep();
    navigator.push(
      connection.seat === null
        ? new MenuScreen(forWatcher, feedback)
        : invitationScreen(connection.credentials.code, plan.reach, exits, services),
    );
  }

  private play(session: RemoteSession): void {
    const { connection, services, ticketWriter } = this;
    const { goHome, reach } = this.plan;
    const leave = (standing: Result<Standing> | null) =>
      this.leave('departure', () => {
        if (connection.seat === null) return goHome();
        const { view } = session;
        const signing = { view, outcome: standing, nameSeat: 0, label: () => text.common.done, next: () => goHome() };
        if (!signHighScore(services, signing)) showLeaderboard(services, view, standing, goHome);
      });
    const { code, token } = connection.credentials;
    const exits = {
      watchLink: linkTo(reach, 'watch', code),
      showSeatLink: () => token && services.navigator.push(seatLinkScreen({ code, token }, reach, services)),
      saveAndQuit: () => this.saveAndQuit(),
      leave,
    };
    this.game?.close();
    ticketWriter.follow(session);
    for (const move of ticketWriter.unsentIn(session))
      void session.send(move).then((answer) => answer.ok || services.feedback.refuse(answer.message));
    this.game = new OnlineGame(connection, session, ticketWriter, exits, services);
  }

  private saveAndQuit(): void {
    const { session, table, clock, pending } = this.connection;
    const move = pending.at(-1);
    const saved = session ? text.online.saved[clock] : text.online.invitationSaved({ isTimed: table.isTimed });
    const success = move ? `${saved} ${pendingNote(pendingKind(move))}` : saved;
    this.close();
    this.connection.close();
    this.services.navigator.wait(
      this.ticketWriter.keep(() => ({ wasInterrupted: false })),
      (stored) => {
        this.plan.goHome();
        this.plan.outbox.send();
        reportQuit(this.services, stored, success);
      },
    );
  }

  /** Gives the seat up. The ticket stays, marked, until the server has heard of that. */
  private leave(how: Leaving, then: (isSent: boolean) => void): void {
    const { connection, ticketWriter } = this;
    const { navigator, tickets } = this.services;
    const giveUp = async () => {
      const [isSent] = await Promise.all([connection.leave(), ticketWriter.markLeaving(how)]);
      if (isSent) await ticketWriter.forget();
      else this.plan.outbox.send();
      await tickets.refresh();
      return isSent;
    };
    this.close();
    navigator.wait(giveUp(), then);
  }

  /** The server will not have this page in the match any more. */
  private end(why: Refusal): void {
    const { connection, services } = this;
    const { navigator, tickets, site } = services;
    this.close();
    connection.close();
    if (needsReload(why)) site.remember(connection.credentials);
    navigator.popTo(1);
    navigator.wait(
      isGone(why) ? tickets.lose(connection.credentials, why) : tickets.refresh().then(() => why),
      (told) => refuseOrUpdate(services, told, connection.clock === 'running'),
    );
  }

  private close(): void {
    for (const stop of this.stops) stop();
    this.ticketWriter.stop();
    this.game?.close();
    this.status.close();
    this.services.site.remember(null);
  }
}
