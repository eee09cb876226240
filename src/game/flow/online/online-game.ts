// Online game: which screen follows which in one game with somebody elsewhere, or while watching one.
// Takes an attendance, its current session and the ways out; gives screens to the navigator as the server's news comes.

import { at } from '../../../core/lists';
import { done, type Result } from '../../../core/result';
import type { Seat } from '../../../core/rules/commands';
import type { Berth, Layout } from '../../../core/rules/layout';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import * as text from '../../../core/text';
import { Drafts } from '../../career/drafts';
import { logGame } from '../../career/logbook';
import type { Standing } from '../../career/scores';
import type { Attendance } from '../../online/attendance';
import type { RemoteSession } from '../../online/remote-session';
import type { TicketKeeper } from '../../online/ticket-keeper';
import { WatcherScreen } from '../../screens/battle/watcher';
import { OnlineBattleScreen } from '../../screens/online/battle';
import { emoteScreen } from '../../screens/online/emotes';
import { copyLink } from '../../screens/online/invitation';
import { OnlinePlacementScreen } from '../../screens/online/placement';
import type { Screen } from '../../screens/screen';
import { pauseScreen, saveEntry } from '../../screens/splash/pause';
import { ask } from '../../screens/splash/question';
import { WinnerScreen } from '../../screens/splash/winner';
import type { Services } from '../../services';
import { Match } from '../match';
import { scoreRemark } from '../score-flow';

export interface OnlineExits {
  readonly watchLink: string;
  readonly saveAndQuit: () => void;
  /** Out of the match for good. */
  readonly leave: (standing: Result<Standing> | null) => void;
}

/** A game's screens lie straight above the title screen. */
const DEPTH = 1;
const DRAFT_MS = 300;
/** This page's reading of a clock lags behind the server's by the time that a message takes. */
const CLOCK_SLACK_MS = 2000;
const words = text.online;

const sameBerth = (a?: Berth | null, b?: Berth | null) => a?.x === b?.x && a?.y === b?.y && a?.vertical === b?.vertical;

export class OnlineGame {
  private readonly match: Match;
  private readonly drafts: Drafts;
  /** Runs until the layout on show is sent to the server. */
  private readonly drafting: Timer;
  private readonly stops: Stop[];
  private stage: 'placing' | 'battle' | 'over' | 'closed' | null = null;
  /** While placing: the last legal layout on show, and when the time for it ends. */
  private shownLayout: Layout = [];
  private placingEndsAt: number | null = null;

  constructor(
    private readonly attendance: Attendance,
    private readonly session: RemoteSession,
    keeper: TicketKeeper,
    private readonly exits: OnlineExits,
    private readonly services: Services,
  ) {
    this.match = new Match(session, services.platform.randomHex(16), services, attendance.seat);
    this.drafts = new Drafts(this.match, keeper.draftIn(session), services.feedback);
    this.drafting = new Timer(services.scheduler);
    this.placingEndsAt = attendance.clockEndsAt;
    this.stops = [
      this.drafts.close,
      this.drafts.changed.listen(() => keeper.keepDraft(session, this.drafts.current)),
      attendance.changed.listen(() => (this.placingEndsAt = attendance.clockEndsAt)),
      session.watch('public', () => this.follow()),
    ];
  }

  close(): void {
    this.stage = 'closed';
    this.drafting.cancel();
    for (const stop of this.stops) stop();
    this.match.close();
  }

  private follow(): void {
    const { navigator } = this.services;
    const { seat } = this.attendance;
    const { phase, captains } = this.session.view;
    if (phase === 'over') {
      // A battle on screen plays its last shot out, and then calls for the winner itself.
      if (this.stage !== 'battle') this.winner();
      else if (navigator.depth > DEPTH + 1) navigator.popTo(DEPTH + 1);
    } else if (seat !== null && phase === 'placing' && !at(captains, seat).afloat) {
      if (!this.stage) this.placement(seat);
    } else if (this.stage !== 'battle') {
      if (this.stage === 'placing' && seat !== null) this.explainFleet(seat);
      this.battle(seat);
    }
  }

  /** Says how the fleet came to be placed, unless it was sent from here. */
  private explainFleet(seat: Seat): void {
    const { feedback, scheduler } = this.services;
    const { view, unanswered } = this.session;
    const { placingEndsAt } = this;
    const { ships } = at(view.captains, seat).sea;
    const isAsShown = ships.every(({ berth }, ship) => sameBerth(berth, this.shownLayout[ship]));
    if (isAsShown && unanswered.some(({ command }) => command.kind === 'place')) return;
    if (placingEndsAt !== null && scheduler.now() >= placingEndsAt - CLOCK_SLACK_MS)
      return feedback.notify(words.timeUp(isAsShown));
    feedback.notify(this.attendance.isConnected ? words.placedElsewhere : words.placedMeanwhile);
  }

  private show(screen: Screen): void {
    if (this.stage !== 'closed') this.services.navigator.openAbove(DEPTH, screen);
  }

  private report(answer: Promise<Result<unknown>>): void {
    void answer.then((result) => result.ok || this.services.feedback.refuse(result.message));
  }

  private placement(seat: Seat): void {
    const { session, attendance, drafting } = this;
    const finish = (layout: Layout) => {
      drafting.cancel();
      this.report(session.submit({ kind: 'place', seat, layout }));
    };
    const shown = (layout: Layout) => {
      this.shownLayout = layout;
      const send = () => void attendance.insist('draft', { game: session.id, layout: this.shownLayout });
      if (!drafting.isSet) drafting.set(DRAFT_MS, send);
    };
    const sent = session.pending.find((command) => 'layout' in command)?.layout;
    const plan = {
      rules: session.view.rules,
      random: this.match.random('placement'),
      captain: null,
      ...(sent ? { initial: sent } : { initial: session.draft, ...this.drafts.placing(seat) }),
      exits: { back: () => this.menu() },
      backLabel: words.menu,
      shown,
      finish,
    };
    this.stage = 'placing';
    this.show(new OnlinePlacementScreen(attendance, plan, this.services.feedback));
    drafting.finish();
  }

  private battle(seat: Seat | null): void {
    const { match, services, attendance } = this;
    const react = () =>
      services.navigator.push(emoteScreen(services, (emote) => this.report(attendance.insist('emote', { emote }))));
    const exits = { pause: () => this.menu(), finish: () => this.winner(), react };
    const playback = match.playbackFor(seat ?? 'public');
    this.stage = 'battle';
    this.drafting.cancel();
    this.show(
      seat === null
        ? new WatcherScreen(match, playback, exits, services)
        : new OnlineBattleScreen(attendance, seat, match, playback, exits, services),
    );
  }

  private menu(): void {
    const { services, attendance, exits, session } = this;
    const { navigator } = services;
    const { seat, clock, isConnected, pending } = attendance;
    const hasResigned = pending.some(({ kind }) => kind === 'resign');
    const resign = (own: Seat) =>
      ask(services, {
        heading: words.resignQuestion,
        consequence: words.resignConsequence(at(session.view.captains, 1 - own).name),
        yes: words.resign,
        act: () => {
          navigator.pop();
          this.report(session.submit({ kind: 'resign', seat: own }));
        },
      });
    const plan = {
      heading: words.menu,
      note: seat === null ? null : words.goesOn[clock],
      // Without a line a resignation ends nothing yet, and there must still be a way out.
      first: seat !== null && !(clock === 'running' && isConnected) ? saveEntry(exits.saveAndQuit) : null,
      resume: () => navigator.pop(),
      boards: navigator.top.outline().boards ?? [],
      others: [
        { id: 'watch-link', label: words.copyWatchLink, choose: () => void copyLink(services, exits.watchLink) },
        ...(seat === null ? [{ id: 'leave', label: text.lobby.stopWatching, choose: () => exits.leave(null) }] : []),
        ...(seat === null || hasResigned ? [] : [{ id: 'resign', label: words.resign, choose: () => resign(seat) }]),
      ],
    };
    navigator.push(pauseScreen(plan, services));
  }

  private winner(): void {
    const { attendance, exits, services } = this;
    const { id, view, record } = this.session;
    const { seat, table } = attendance;
    const { winner } = view;
    const rematch = () => {
      if (!attendance.isConnected) services.feedback.notify(words.rematchWaits);
      this.report(attendance.insist('rematch', { game: id }));
    };
    if (winner === null) return;
    this.stage = 'over';
    const scoring =
      winner === seat && record ? services.scores.enter(record, services.scheduler.date()) : Promise.resolve(null);
    const logging = record && logGame(services, record, view, seat === null ? [] : [seat]);
    services.navigator.wait(Promise.all([scoring, logging]), ([standing]) => {
      if (this.stage === 'closed') return;
      const loser = 1 - winner === seat ? null : at(view.captains, 1 - winner).name;
      const stored = standing?.ok ? standing.value.stored : done;
      const plan = {
        view,
        winner,
        you: seat,
        summary: table.forfeit && words.forfeits[table.forfeit](loser),
        remarks: [scoreRemark(standing), stored.ok ? null : text.scores.notStored(stored.message)],
        proceed: () => exits.leave(standing),
        rematch: seat === null ? null : rematch,
      };
      this.show(new WinnerScreen(plan, services.feedback));
    });
  }
}
