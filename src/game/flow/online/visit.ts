// Visit: one stay in an online match, from the invitation through every rematch. Nothing of it outlives its exit.
// Takes an attendance; gives it screens, a commentary, and a ticket with which to come back.

import { at } from '../../../core/lists';
import { done, type Result } from '../../../core/result';
import type { Stop } from '../../../core/signal';
import * as text from '../../../core/text';
import { reportQuit } from '../../career/save-writer';
import type { Standing } from '../../career/scores';
import { ticketId } from '../../career/tickets';
import type { Attendance } from '../../online/attendance';
import { Commentary } from '../../online/commentary';
import { linkTo, type Reach } from '../../online/find-server';
import type { RemoteSession } from '../../online/remote-session';
import { MenuScreen } from '../../screens/menu-screen';
import { InvitationScreen } from '../../screens/online/invitation';
import type { Services } from '../../services';
import { nameHighScore, showLeaderboard } from '../score-flow';
import { OnlineGame } from './online-game';

export class Visit {
  private readonly commentary: Commentary;
  private readonly stops: Stop[];
  private game: OnlineGame | null = null;
  private stopKeeping: Stop = () => {};

  constructor(
    private readonly attendance: Attendance,
    private readonly reach: Reach,
    private readonly goHome: () => void,
    private readonly services: Services,
  ) {
    services.site.remember(attendance.pass);
    this.commentary = new Commentary(attendance, services);
    this.stops = [
      attendance.began.listen((session) => this.play(session)),
      attendance.ended.listen(({ message }) => {
        this.close();
        attendance.close();
        goHome();
        services.feedback.refuse(message);
      }),
    ];
  }

  begin(): void {
    if (this.attendance.session) this.play(this.attendance.session);
    else this.awaitGuest();
  }

  private awaitGuest(): void {
    const { attendance, services } = this;
    const { navigator, feedback } = services;
    const withdraw = () => {
      this.leave();
      navigator.pop();
      if (navigator.top.name !== 'Lobby') this.goHome();
    };
    const words = text.lobby;
    const forWatcher = {
      name: 'Lobby',
      heading: words.notBegun,
      notes: [words.awaitsGuest(at(attendance.table.seats, 0).name)],
      entries: () => [{ id: 'leave', label: words.stopWatching, choose: withdraw }],
      exits: { back: withdraw },
    } as const;
    void this.keepTicket(true);
    navigator.push(
      attendance.seat === null
        ? new MenuScreen(forWatcher, feedback)
        : new InvitationScreen(
            attendance.pass.code,
            this.reach,
            { withdraw, saveAndQuit: () => this.saveAndQuit() },
            services,
          ),
    );
  }

  private play(session: RemoteSession): void {
    const { attendance, services, goHome } = this;
    const leave = (standing: Result<Standing> | null) => {
      this.leave();
      if (attendance.seat === null) return goHome();
      nameHighScore(services, standing, () => showLeaderboard(services, session.view, standing, goHome));
    };
    const exits = {
      watchLink: linkTo(this.reach, 'watch', attendance.pass.code),
      saveAndQuit: () => this.saveAndQuit(),
      leave,
    };
    this.stopKeeping();
    this.game?.close();
    this.stopKeeping = session.watch('public', () => void this.keepTicket(true));
    this.game = new OnlineGame(attendance, session, exits, services);
  }

  private async keepTicket(wasInterrupted: boolean): Promise<Result> {
    const { tickets, scheduler } = this.services;
    const { pass, seat, table, rules } = this.attendance;
    if (seat === null || pass.token === null || table.seats[seat]?.presence === 'left') return done;
    const rival = table.seats[1 - seat]?.name ?? null;
    return tickets.keep({
      code: pass.code,
      token: pass.token,
      seat,
      rival,
      rulesName: rules.name,
      savedAt: scheduler.date(),
      wasInterrupted,
    });
  }

  private dropTicket(): void {
    const { pass, seat } = this.attendance;
    if (seat !== null) void this.services.tickets.remove(ticketId({ code: pass.code, seat }));
  }

  private saveAndQuit(): void {
    const { navigator } = this.services;
    const { session, table, clock } = this.attendance;
    this.close();
    this.attendance.close();
    navigator.wait(this.keepTicket(false), (saved) => {
      this.goHome();
      reportQuit(this.services, saved, session ? text.online.saved[clock] : text.online.invitationSaved(table.isTimed));
    });
  }

  private leave(): void {
    this.close();
    this.dropTicket();
    this.attendance.leave();
  }

  private close(): void {
    for (const stop of [...this.stops, this.stopKeeping]) stop();
    this.game?.close();
    this.commentary.close();
    this.services.site.remember(null);
  }
}
