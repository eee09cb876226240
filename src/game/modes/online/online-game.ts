// One game with somebody elsewhere, or one that is being watched, as a `GameMode`. The server's news moves it on.

import { at } from '../../../core/lists';
import type { Series } from '../../../core/match/series';
import { done, type Result } from '../../../core/result';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import type { Berth, Layout } from '../../../core/rules/layout';
import { nameIn } from '../../../core/rules/naming';
import { Timer } from '../../../core/scheduler';
import type { Stop } from '../../../core/signal';
import { shownName, text } from '../../../core/text';
import { Drafts } from '../../career/drafts';
import { logGame } from '../../career/logbook';
import type { Standing } from '../../career/scores';
import type { Services } from '../../career/services';
import { SeatMap } from '../../input/seat-map';
import type { BattleExits } from '../../match/battle/battle';
import { WatcherScreen } from '../../match/battle/watcher';
import { openStep, type GameMode, type Step } from '../../match/game-mode';
import { Match } from '../../match/match';
import { MatchFlow } from '../../match/match-flow';
import { newId } from '../../match/new-game';
import { lastFleetAt } from '../../match/placement/last-fleet';
import type { PlacementPlan } from '../../match/placement/placement';
import { saveEntry, type PausePlan } from '../../match/splash/pause';
import { WinnerScreen } from '../../match/splash/winner';
import { debrief } from '../../results/debrief';
import { honoursOf, scoreRemark, signHighScore } from '../../results/score-flow';
import { ask } from '../../shell/question';
import { OnlineBattleScreen } from './battle';
import { emoteScreen } from './emotes';
import { copyLink } from './invitation';
import type { MatchConnection } from './match-connection';
import { OnlinePlacementScreen } from './placement';
import type { RemoteSession } from './remote-session';
import type { TicketWriter } from './ticket-writer';

export interface OnlineExits {
  readonly watchLink: string;
  readonly showSeatLink: () => void;
  readonly saveAndQuit: () => void;
  /** Out of the match for good. */
  readonly leave: (standing: Result<Standing> | null) => void;
}

const DRAFT_MS = 300;
/** This page's reading of a clock lags behind the server's by the time that a message takes. */
const CLOCK_SLACK_MS = 2000;

const sameBerth = (a?: Berth | null, b?: Berth | null) => a?.x === b?.x && a?.y === b?.y && a?.vertical === b?.vertical;

export class OnlineGame implements GameMode {
  readonly match: Match;
  readonly drafts: Drafts;
  readonly seats: SeatMap;
  /** A game's screens lie straight above the title screen. */
  readonly depth = 1;
  private readonly flow: MatchFlow;
  /** Runs until the layout on show is sent to the server. */
  private readonly drafting: Timer;
  private readonly stops: Stop[];
  /** While placing: the last legal layout on show, and when the time for it ends. */
  private shownLayout: Layout | null = null;
  private wasPlacing = false;
  private placingEndsAt: number | null = null;

  constructor(
    private readonly connection: MatchConnection,
    private readonly session: RemoteSession,
    ticketWriter: TicketWriter,
    private readonly exits: OnlineExits,
    private readonly services: Services,
  ) {
    const plan = { seed: newId(services), skySeed: session.id, you: connection.seat, wins: this.series };
    this.match = new Match(session, plan, services);
    this.drafts = new Drafts(this.match, ticketWriter.draftIn(session), services.feedback);
    this.seats = new SeatMap(services.pads);
    this.drafting = new Timer(services.scheduler);
    this.placingEndsAt = connection.clockEndsAt;
    this.stops = [
      this.drafts.close,
      this.drafts.changed.listen(() => ticketWriter.keepDraft(session, this.drafts.current)),
      connection.changed.listen(() => (this.placingEndsAt = connection.clockEndsAt)),
      session.watch('public', ({ view, events }) => view.phase === 'over' && events.length && this.closeMenus()),
    ];
    this.flow = new MatchFlow(this, services);
    this.flow.next();
  }

  get placer(): Seat | null {
    const { seat } = this.connection;
    return seat !== null && !at(this.session.view.captains, seat).afloat ? seat : null;
  }

  private get series(): Series {
    return this.connection.table.seats.map(({ wins }) => wins);
  }

  close(): void {
    this.drafting.cancel();
    for (const stop of this.stops) stop();
    this.flow.close();
    this.match.close();
  }

  /** The game does not pause, so a lost pad changes nothing. */
  onPadLost(): void {}

  /** So that the battle under them can play its last shot out. */
  private closeMenus(): void {
    const { navigator } = this.services;
    if (this.flow.isInBattle && navigator.depth > this.depth + 1) navigator.popTo(this.depth + 1);
  }

  /** Says how the fleet came to be placed, unless it was sent from here. */
  private explainFleet(seat: Seat, shownLayout: Layout): void {
    const { feedback, scheduler } = this.services;
    const { view, unanswered } = this.session;
    const { placingEndsAt } = this;
    const { ships } = at(view.captains, seat).sea;
    const isAsShown = ships.every(({ berth }, ship) => sameBerth(berth, shownLayout[ship]));
    if (isAsShown && unanswered.some(({ command }) => command.kind === 'place')) return;
    if (placingEndsAt !== null && scheduler.now() >= placingEndsAt - CLOCK_SLACK_MS)
      return feedback.notify(text.online.timeUp({ isAsShown }));
    feedback.notify(this.connection.isConnected ? text.online.placedElsewhere : text.online.placedMeanwhile);
  }

  private report(answer: Promise<Result<unknown>>): void {
    void answer.then((result) => result.ok || this.services.feedback.refuse(result.message));
  }

  placement(seat: Seat, usual: PlacementPlan): Step {
    const { session, connection, drafting } = this;
    const finish = (layout: Layout) => {
      drafting.cancel();
      usual.finish(layout);
    };
    const send = () => void connection.askUntilAnswered('draft', { game: session.id, layout: this.shownLayout ?? [] });
    const shown = (layout: Layout) => {
      const isFirst = this.shownLayout === null;
      this.shownLayout = layout;
      if (isFirst) send();
      else if (!drafting.isSet) drafting.set(DRAFT_MS, send);
    };
    const sent = session.pending.find((command) => 'layout' in command)?.layout;
    const start = sent ? { initial: sent, draft: null } : { initial: session.draft };
    const lastFleet = lastFleetAt(seat, this.match.publicView, this.services);
    const plan = { ...usual, ...start, lastFleet, backLabel: () => text.online.menu, shown, finish };
    this.wasPlacing = true;
    return openStep(() => new OnlinePlacementScreen(connection, plan, this.services.feedback));
  }

  battle(exits: BattleExits): Step {
    const { match, services, connection } = this;
    const { seat } = connection;
    const playback = match.playbackFor(seat ?? 'public');
    const react = () =>
      services.navigator.push(
        emoteScreen(services, (emote) => this.report(connection.askUntilAnswered('emote', { emote }))),
      );
    this.drafting.cancel();
    if (seat === null) return openStep(() => new WatcherScreen(match, playback, exits, services));
    if (this.wasPlacing) this.explainFleet(seat, this.shownLayout ?? []);
    return openStep(() => new OnlineBattleScreen(connection, react, seat, match, playback, exits, services));
  }

  pauseMenu(): Omit<PausePlan, 'boards'> {
    const { services, connection, exits, session } = this;
    const { navigator } = services;
    const { seat, clock, isConnected, pending } = connection;
    const hasResigned = pending.some(({ kind }) => kind === 'resign');
    const resign = (own: Seat) =>
      ask(services, () => ({
        heading: text.online.resignQuestion,
        consequence: text.online.resignConsequence({ rival: nameIn(session.view, otherSeat(own)) }),
        yes: text.online.resign,
        act: () => {
          navigator.pop();
          this.report(session.submit({ kind: 'resign', seat: own }));
        },
      }));
    return {
      heading: text.online.menu,
      note: seat === null ? null : text.online.goesOn[clock],
      // Without a connection a resignation ends nothing yet, and there must still be a way out.
      first: seat !== null && !(clock === 'running' && isConnected) ? saveEntry(exits.saveAndQuit) : null,
      resume: () => navigator.pop(),
      others: [
        { id: 'watch-link', label: text.online.copyWatchLink, choose: () => void copyLink(services, exits.watchLink) },
        seat === null
          ? { id: 'leave', label: text.lobby.stopWatching, choose: () => exits.leave(null) }
          : { id: 'seat-link', label: text.transfer.offer, choose: exits.showSeatLink },
        ...(seat === null || hasResigned
          ? []
          : [{ id: 'resign', label: text.online.resign, choose: () => resign(seat) }]),
      ],
    };
  }

  finish(): void {
    const { connection, exits, services } = this;
    const { id, view, record } = this.session;
    const { seat, table } = connection;
    const { winner } = view;
    const askForRematch = () => {
      const rival = connection.table.seats.find((_, place) => place !== seat);
      if (!connection.isConnected) services.feedback.notify(text.online.rematchWaits);
      else if (rival?.presence === 'away' && !rival.wantsRematch)
        services.feedback.notify(text.online.rematchAwaits({ rival: shownName(rival.name) }));
      this.report(connection.askUntilAnswered('rematch', { game: id }));
    };
    if (winner === null) return;
    // A name that was taken during the match is not the server's.
    const [name] = services.settings.current.names;
    const scoring =
      winner === seat && record
        ? services.scores.enter(record, services.scheduler.date(), name)
        : Promise.resolve(null);
    const logging = record && logGame(services, record, view, seat === null ? [] : [seat]);
    services.navigator.wait(Promise.all([scoring, logging]), ([standing]) => {
      const loser = () => (otherSeat(winner) === seat ? null : nameIn(view, otherSeat(winner)));
      const stored = standing?.ok ? standing.value.stored : done;
      let unsigned = standing;
      const rematch = () => {
        const next = () => {
          this.flow.interrupt(screen);
          askForRematch();
        };
        const signing = { view, outcome: unsigned, nameSeat: 0, label: () => text.winner.rematch, next };
        unsigned = null;
        if (!signHighScore(services, signing)) askForRematch();
      };
      const plan = () => ({
        view,
        winner,
        you: seat,
        series: this.series,
        speed: this.match.speed,
        honours: honoursOf(services, standing),
        medals: record && services.medals.newsOf(record.header.id),
        ...debrief(services, record, seat ?? winner),
        forfeit: table.forfeit && text.online.forfeits[table.forfeit]({ name: loser() }),
        remarks: [scoreRemark(standing), stored.ok ? null : text.scores.notStored({ reason: stored.message })],
        proceed: () => exits.leave(unsigned),
        rematch: seat === null ? null : rematch,
      });
      const screen: WinnerScreen = new WinnerScreen(plan, services);
      this.flow.interrupt(screen);
    });
  }
}
