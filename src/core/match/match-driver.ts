// Moves a match on when no person has to: it runs the bots, deals fleets, and turns expired clocks into commands.
// It has no screen. The page calls `proceed` whenever its picture has caught up; anything else calls `playOut`.
import { timeOutShot } from '../ai/levels';
import type { Countdown } from '../countdown';
import { at, sum } from '../lists';
import type { Random } from '../random';
import { unwrap } from '../result';
import { isReport, type Level, type Seat } from '../rules/commands';
import type { Coord } from '../rules/coordinates';
import { randomLayout } from '../rules/random-layout';
import { awaitsFleet, rivalsOf, rulesOf, type View } from '../rules/view';
import { Signal, type Stop } from '../signal';
import { Bot, type BotMeans } from './bot';
import type { Session } from './session';

export interface DriverPlan {
  /** A source of randomness for each named use. */
  readonly random: (stream: string) => Random;
  /** Whether every fleet that is owed is dealt at random. Otherwise each captain places their own. */
  readonly dealsFleets?: boolean;
  readonly meansFor?: (level: Level, seat: Seat) => BotMeans;
  /** A person's time to aim. */
  readonly aimClock?: Countdown | null;
  /** The time until the bell. */
  readonly roundClock?: Countdown | null;
}

/** Where a person is aiming, in case their time runs out. */
export type AimSoFar = () => { readonly target: Seat; readonly marked: readonly Coord[] };

export class MatchDriver {
  /** A second has passed on this clock. */
  readonly ticked = new Signal<Countdown>();
  /** A shot is about to be fired for the person on turn. */
  readonly timedOut = new Signal();
  /** The round's time is up, and its last lap has begun. */
  readonly rang = new Signal();
  readonly aimClock: Countdown | null;
  readonly roundClock: Countdown | null;
  /** The referee's present, as the public sees it. */
  view!: View;
  private readonly bots = new Map<Seat, Bot>();
  private readonly stops: Stop[];
  private aimSoFar: AimSoFar | null = null;

  constructor(
    private readonly session: Session,
    private readonly plan: DriverPlan,
  ) {
    const { aimClock = null, roundClock = null } = plan;
    [this.aimClock, this.roundClock] = [aimClock, roundClock];
    this.stops = [
      session.watch('public', ({ view, events }) => {
        this.view = view;
        if (events.some(isReport)) aimClock?.reset();
      }),
      ...[aimClock, roundClock].flatMap((clock) => clock?.ticked.listen(() => this.ticked.emit(clock)) ?? []),
      ...(aimClock ? [aimClock.expired.listen(() => this.timeOut())] : []),
      ...(roundClock ? [roundClock.expired.listen(() => void this.ringBell())] : []),
    ];
  }

  get isBotsTurn(): boolean {
    const { phase, captains, turn } = this.view;
    return phase === 'battle' && at(captains, turn).level !== null;
  }

  /** Has the bots place their fleets, where fleets are not dealt. */
  async placeBots(): Promise<void> {
    if (this.plan.dealsFleets) return;
    for (const seat of this.owed) await this.botAt(seat)?.act();
  }

  /** Takes the next step: the fleets that are owed, a bot's turn, or the start of a person's time to aim. */
  async proceed(aimSoFar: AimSoFar | null = null): Promise<void> {
    const { phase, turn } = this.view;
    this.aimSoFar = aimSoFar;
    if (this.isBotsTurn) await this.botAt(turn)?.act();
    else if (phase === 'battle') this.aimClock?.run();
    else if (phase !== 'over') await (this.plan.dealsFleets ? this.deal() : this.placeBots());
  }

  /** Goes on until the game is over, or waits for a person. */
  async playOut(): Promise<void> {
    for (let before: View | null = null; this.view !== before;) {
      before = this.view;
      await this.proceed();
    }
  }

  /** Lets the round's clock run. */
  resume(): void {
    if (!this.view.party?.isLastLap) this.roundClock?.run();
  }

  /** Stops both clocks where they are. */
  hold(): void {
    this.aimClock?.hold();
    this.roundClock?.hold();
  }

  close(): void {
    this.hold();
    for (const stop of this.stops) stop();
    for (const bot of this.bots.values()) bot.leave();
  }

  /** The seats that are in the game and have no fleet. */
  private get owed(): Seat[] {
    return this.view.captains.flatMap((captain, seat) => (awaitsFleet(captain) ? [seat] : []));
  }

  /** A seat can pass to a bot in the middle of a game. */
  private botAt(seat: Seat): Bot | undefined {
    const { level } = at(this.view.captains, seat);
    const { random, meansFor } = this.plan;
    if (level && !this.bots.has(seat))
      this.bots.set(seat, new Bot(this.session, seat, level, random(`bot ${seat}`), meansFor?.(level, seat)));
    return this.bots.get(seat);
  }

  /** A second call that overlaps this one is refused by the referee, and changes nothing. */
  private async deal(): Promise<void> {
    const { phase, captains } = this.view;
    const missiles = sum(captains.map((captain) => captain.missiles));
    const kind = phase === 'placing' ? 'place' : 'redeal';
    const layoutFor = (seat: Seat) =>
      unwrap(randomLayout(rulesOf(this.view, seat), this.plan.random(`deal ${seat} ${missiles}`)));
    await Promise.all(this.owed.map((seat) => this.session.submit({ kind, seat, layout: layoutFor(seat) })));
  }

  private timeOut(): void {
    const { view } = this;
    const seat = view.turn;
    const { target, marked } = this.aimSoFar?.() ?? { target: at(rivalsOf(view, seat), 0), marked: [] };
    const random = this.plan.random(`time-out ${seat} ${at(view.captains, seat).missiles}`);
    this.timedOut.emit();
    void this.session.submit(timeOutShot(view, seat, target, random, marked));
  }

  private async ringBell(): Promise<void> {
    const rung = await this.session.submit({ kind: 'bell', seat: this.view.turn });
    if (rung.ok) this.rang.emit();
  }
}
