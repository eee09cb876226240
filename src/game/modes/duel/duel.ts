// One duel at this screen, as a `GameMode`. It is saved after every move, and nothing of it outlives its exit.
import { Countdown } from '../../../core/countdown';
import { at } from '../../../core/lists';
import type { LocalSession } from '../../../core/match/local-session';
import { withWin, type Series } from '../../../core/match/series';
import { otherSeat, type Captain, type Seat } from '../../../core/rules/commands';
import { lastCaptains } from '../../../core/rules/record';
import { text } from '../../../core/text';
import { Drafts, type Draft } from '../../career/drafts';
import type { Bookmark } from '../../career/saves';
import type { Services } from '../../career/services';
import type { Device } from '../../input/actions';
import { SeatMap, type Seating } from '../../input/seat-map';
import type { BattleExits } from '../../match/battle/battle';
import { SpectatorScreen } from '../../match/battle/spectator';
import { FacePicker } from '../../match/face-picker';
import { GameExits } from '../../match/game-exits';
import { firstUnplaced, openStep, type GameMode, type Step } from '../../match/game-mode';
import { Match } from '../../match/match';
import { MatchFlow } from '../../match/match-flow';
import type { GamePlan } from '../../match/new-game';
import { lastFleetAt } from '../../match/placement/last-fleet';
import { PlacementScreen, type PlacementPlan } from '../../match/placement/placement';
import { giveUpEntries, saveEntry, type PausePlan } from '../../match/splash/pause';
import { WinnerScreen } from '../../match/splash/winner';
import { honoursOf, scoreRemark, showLeaderboard, signHighScore, type Signer } from '../../results/score-flow';
import { Autosave } from './autosave';
import { DuelBattleScreen } from './battle';
import { DuelExtras } from './duel-extras';
import { opponentMeans, watchHunches, winsAgainst } from './opponent';
import { askWhoseTurn } from './whose-turn';

export interface DuelPlan {
  readonly session: LocalSession;
  readonly bookmark: Bookmark;
  readonly draft: Draft | null;
  /** The captains' devices in the save, or in the game before. */
  readonly seating: Seating;
  /** The games won before this one, in a run of rematches. */
  readonly series: Series;
  readonly seed: string;
  readonly depth: number;
  /** Starts another game like this one. */
  readonly again: (game: GamePlan, seating: Seating, series: Series) => void;
  readonly goHome: () => void;
}

export const peopleIn = (seats: readonly Captain[]): number => seats.filter((seat) => seat.level === null).length;

export class Duel implements GameMode {
  readonly match: Match;
  readonly drafts: Drafts;
  readonly seats: SeatMap;
  readonly depth: number;
  private readonly people: number;
  private readonly autosave: Autosave;
  private readonly extras: DuelExtras;
  private readonly exits: GameExits;
  private readonly flow: MatchFlow;
  /** The Shared screen setting, as of the last time that the game was resumed. */
  private sharesScreen: boolean;

  constructor(
    private readonly plan: DuelPlan,
    private readonly services: Services,
  ) {
    const { session, bookmark, draft, seed, goHome } = plan;
    const { venue, platform, scheduler } = services;
    const { id, rules, seats, seeded } = session.record.header;
    this.depth = plan.depth;
    this.people = peopleIn(seats);
    this.seats = new SeatMap(services.pads, plan.seating);
    this.sharesScreen = services.settings.current.sharedScreen;

    const you = this.people === 1 ? 0 : null;
    const pastFleets = you !== null && venue.has('history') ? services.captains.fleetsOf(at(seats, you).name) : [];
    const { think, isHunch } = watchHunches(platform.think, rules);
    const meansFor = you === null ? () => ({ think }) : opponentMeans(platform, think, rules, pastFleets);
    const { level } = at(seats, 1);
    const lifetime =
      you !== null && level && venue.has('history') ? winsAgainst(services, at(seats, you).name, level) : null;
    const wins = this.isHotseat ? plan.series : lifetime;
    const aimClock = venue.aimMs === null ? null : new Countdown(scheduler, venue.aimMs);
    const skySeed = seeded ? seed : id;
    this.match = new Match(session, { seed, skySeed, you, meansFor, aimClock, wins, isHunch }, services);
    this.drafts = new Drafts(this.match, draft, services.feedback);
    this.autosave = new Autosave(
      session,
      bookmark,
      this.drafts,
      () => ({ seating: this.seating, series: plan.series }),
      services,
    );
    this.extras = new DuelExtras(this.match, pastFleets, services);
    this.exits = new GameExits(this.autosave.writer, { close: () => this.close(), goHome }, services);
    this.flow = new MatchFlow(this, services);
  }

  get placer(): Seat | null {
    return firstUnplaced(this.match.publicView);
  }

  private get isHotseat(): boolean {
    return this.people === 2;
  }

  /** With this game in it, once it has been won. */
  private get series(): Series {
    return withWin(this.plan.series, this.match.publicView.winner);
  }

  /** Captains who share a device may use any, so there is nothing to remember. */
  private get seating(): Seating {
    return this.seats.isExclusive ? this.seats.seating : [];
  }

  /** The computer places first, so that its pledge can be had before the person does. */
  async begin(): Promise<void> {
    await this.match.driver.placeBots();
    this.flow.next();
  }

  placement(seat: Seat, usual: PlacementPlan): Step {
    const { isHotseat, services, depth } = this;
    const leave = () => (depth > 1 ? services.navigator.popTo(depth) : this.plan.goHome());
    // Going back later would throw away the first captain's work.
    const canGoBack = seat === 0 && !services.venue.countsGames;
    const plan = {
      ...usual,
      captain: isHotseat ? at(this.match.publicView.captains, seat).name : null,
      exits: { ...usual.exits, ...(canGoBack && { back: () => this.exits.discard(leave) }) },
      lastFleet: lastFleetAt(seat, this.match.publicView, services),
      offersMenu: this.extras.pauseEntries.length > 0,
    };
    const picker = isHotseat ? new FacePicker(this.match, seat, services) : null;
    const open = () => new PlacementScreen(plan, services.feedback);
    return { owner: isHotseat ? seat : null, isSecret: isHotseat, open, picker };
  }

  battle(exits: BattleExits): Step {
    const { match, services, isHotseat } = this;
    if (!this.people) return openStep(() => new SpectatorScreen(match, match.playbackFor('revealed'), exits, services));
    const seat = match.you ?? match.publicView.turn;
    const isSecret = isHotseat && !this.sharesScreen;
    const viewer = isHotseat && !isSecret ? 'public' : seat;
    // The waiting captain's playback must be open by now, to gather the shot that they will see land.
    if (isSecret) match.playbackFor(otherSeat(seat));
    const plan = { askHint: this.extras.askHint, handOver: () => this.flow.next() };
    const open = () => new DuelBattleScreen(plan, seat, match, match.playbackFor(viewer), exits, services);
    return { owner: isHotseat ? seat : null, isSecret, open };
  }

  pauseMenu(): Omit<PausePlan, 'boards'> {
    const { services, exits, seats } = this;
    const { isWorthKeeping } = this.autosave;
    const quit = () => exits.saveAndQuit();
    const freeDevices = () => {
      seats.clear();
      this.resume();
    };
    const giveUp = { restart: () => exits.discard(() => this.again()), leave: () => exits.discard(this.plan.goHome) };
    return {
      note: null,
      first: isWorthKeeping ? saveEntry(this.isHotseat ? () => askWhoseTurn(services, this.match, quit) : quit) : null,
      resume: () => this.resume(),
      others: [
        ...this.extras.pauseEntries,
        ...(seats.isExclusive ? [{ id: 'devices', label: text.pause.freeDevices, choose: freeDevices }] : []),
        ...giveUpEntries(services, giveUp, this.people > 0 && isWorthKeeping),
      ],
    };
  }

  finish(): void {
    const { services, match, autosave, exits } = this;
    const { navigator, feedback, venue } = services;
    const { publicView: view, you } = match;
    const { goHome } = this.plan;
    const winner = view.winner ?? 0;
    const signThen = (label: () => string, next: (signer?: Signer) => void, otherwise: () => void) =>
      exits.discard(() => {
        const signing = { view, outcome: autosave.standing, nameSeat: winner, label, next, deserted: goHome };
        if (!signHighScore(services, signing)) otherwise();
      });
    const proceed = () =>
      signThen(
        () => text.common.done,
        () => goHome(),
        () => showLeaderboard(services, view, autosave.standing, goHome),
      );
    const rematch = () => {
      const affordable = venue.affords(this.people);
      if (!affordable.ok) return feedback.refuse(affordable.message);
      signThen(
        () => text.winner.rematch,
        (signer) => this.again(signer),
        () => this.again(),
      );
    };
    navigator.wait(autosave.writer.settled(), () => {
      const plan = () => ({
        view,
        winner,
        you,
        series: this.series,
        speed: match.speed,
        honours: honoursOf(services, autosave.standing),
        medals: services.medals.newsOf(this.plan.bookmark.id),
        ...this.extras.ending(you ?? winner, scoreRemark(autosave.standing)),
        proceed,
        rematch,
      });
      this.flow.interrupt(new WinnerScreen(plan, services));
    });
  }

  onPadLost(device: Device): void {
    if (this.seats.vacate(device) || this.services.controls.lastDevice === device) this.flow.pauseForPad();
  }

  /** Shared screen may have been switched in the pause's settings. */
  private resume(): void {
    const { navigator, settings } = this.services;
    const wasShared = this.sharesScreen;
    this.sharesScreen = settings.current.sharedScreen;
    if (wasShared === this.sharesScreen || !this.isHotseat || !this.flow.isInBattle) return navigator.pop();
    this.match.forgetPlaybacks();
    this.flow.next();
  }

  /** `signer` has just taken a name, under which they play on. */
  private again(signer?: Signer): void {
    const { record } = this.plan.session;
    const { rules, seats } = record.header;
    const captains = lastCaptains(record).map((captain, seat) => ({
      ...at(seats, seat),
      ...captain,
      ...(signer?.seat === seat && { name: signer.name }),
    }));
    this.plan.again({ rules, captains }, this.seating, this.series);
  }

  private close(): void {
    for (const part of [this.drafts, this.autosave, this.flow, this.match]) part.close();
  }
}
