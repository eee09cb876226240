// Live match: a match in this process's memory, with its audience and its clocks. It does one thing at a time.
// Takes those who come and go, word from other processes and the passing of time; gives news, and keeps deadlines.
import type { Snapshot } from '../../core/protocol/replies';
import { done, ok, refuse, type Result } from '../../core/result';
import type { GameEvent, Seat } from '../../core/rules/commands';
import { Timer } from '../../core/scheduler';
import { Allowance } from '../allowance';
import { Serial } from '../serial';
import { reportFault, type Services } from '../services';
import { Audience, type Listener } from './audience';
import { deedAtDeadline, nextDeadline } from './deadlines';
import { decideStart } from './decisions';
import type { Entry } from './entries';
import type { Journal } from './journal';
import type { MatchState } from './match-state';
import { Notes, WATCHING } from './notes';
import { snapshotFor, type Reported } from './reports';

/** The codes of the timed games under way, so that a process can take over the deadlines of a dead one. */
export const TIMED_SHELF = 'timed';

export class LiveMatch implements Reported {
  readonly code: string;
  readonly state: MatchState;
  readonly audience = new Audience(this);
  readonly notes: Notes;
  readonly emotes: readonly Allowance[];
  private readonly turns = new Serial();
  private readonly timer: Timer;
  private isListedAsTimed: boolean | null = null;
  /** Some upkeep has failed, and is to be done again. */
  private isOwed = false;
  private hadTimeOuts: boolean;
  private isClosed = false;

  constructor(
    readonly journal: Journal,
    private readonly services: Services,
  ) {
    ({ code: this.code, state: this.state } = journal);
    this.notes = new Notes(this.code, services, () => this.audience.heads);
    this.emotes = [0, 1].map(() => new Allowance(services.limits.emotesPerSeat));
    this.timer = new Timer(services.scheduler);
    this.hadTimeOuts = this.state.game?.timeOuts.some(Boolean) ?? false;
    journal.applied.listen(({ entry, events }) => this.announce(entry, events));
  }

  /** Nobody here, and nothing to do. */
  get isIdle(): boolean {
    return this.audience.isEmpty && !this.turns.length && !this.isOwed && !this.timer.isSet;
  }

  now(): number {
    return this.services.cluster.now();
  }

  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    return this.turns.run(task);
  }

  /** Work that nobody waits for. */
  inBackground(task: () => Promise<void>): void {
    this.inTurn(() => (this.isClosed ? undefined : task())).catch((error: unknown) => {
      this.isOwed = true;
      reportFault(this.services.log, error);
    });
  }

  /** Call it in turn. `enter` runs once the newcomer is counted, so that its news already shows them as here. */
  async admit(listener: Listener, seat: Seat | null, enter = async () => done): Promise<Result<Snapshot>> {
    const { audience, services } = this;
    const before = audience.seatOf(listener);
    if (seat === null && before !== null && this.notes.count(WATCHING) >= services.limits.watchersPerMatch)
      return refuse('too-many-watchers', services.limits.watchersPerMatch);

    let entered: Result | undefined;
    audience.add(listener, seat);
    audience.newcomer = listener;
    try {
      await this.reconcile();
      entered = await enter();
      if (!entered.ok) return entered;
      audience.tellTable();
      return ok(snapshotFor(this, seat));
    } finally {
      audience.newcomer = null;
      if (!entered?.ok) this.putBack(listener, before);
    }
  }

  dismiss(listener: Listener): void {
    this.putBack(listener, undefined);
  }

  /** Call it in turn. Brings memory, the notes, the audience and the timer up to date. */
  async refresh(wereClocksSet = false): Promise<void> {
    this.isOwed = false;
    await this.journal.catchUp();
    await this.reconcile();
    this.audience.tellTable(wereClocksSet && this.state.timedGame !== null);
  }

  /** Called at each heartbeat. */
  tend(): void {
    if (this.isOwed && !this.turns.length) this.inBackground(() => this.refresh());
  }

  /** Those who are dropped from now on are not absent: the server is. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.timer.cancel();
    await this.inTurn(() => this.timer.cancel());
  }

  private putBack(listener: Listener, seat: Seat | null | undefined): void {
    if (seat === undefined) this.audience.remove(listener);
    else this.audience.add(listener, seat);
    this.inBackground(() => this.refresh());
  }

  private async reconcile(): Promise<void> {
    const { store, cluster, relay } = this.services;
    const timedGame = this.journal.refusal ? null : this.state.timedGame;
    const isTimed = timedGame !== null;
    const mustList = this.state.isTimed && this.isListedAsTimed !== isTimed;
    const [hasChanged] = await Promise.all([
      this.notes.reconcile(timedGame),
      mustList && store.write([{ shelf: TIMED_SHELF, field: this.code, to: isTimed ? '1' : null }]),
    ]);
    this.isListedAsTimed = isTimed;
    if (hasChanged) relay.send({ kind: 'stale', code: this.code });
    const start = () => decideStart(this.state, this.now(), this.notes.areBothHere);
    // A clock that stands may be behind the others'. Every match is refreshed when it goes on.
    if (cluster.isRunning && start()) await this.journal.commit(() => ok(start()));
    this.setTimer();
  }

  private announce(entry: Entry, events: readonly GameEvent[]): void {
    const { audience, state } = this;
    const isTurn = entry.kind === 'move' && 'target' in entry.command && state.gameUnderWay !== null;
    this.setTimer();
    if (isTurn) audience.tellTurn(events);
    else if (events.length || 'game' in entry) audience.tellSnapshot(events);
    else audience.tellTable(entry.kind === 'start');
    if (entry.kind === 'start') this.inBackground(() => this.refresh());

    const hasTimeOuts = state.game?.timeOuts.some(Boolean) ?? false;
    if (isTurn && (hasTimeOuts || this.hadTimeOuts)) audience.tellTable();
    this.hadTimeOuts = hasTimeOuts;
    if (!state.game || !('game' in entry || events.at(-1)?.kind === 'won')) return;

    const { header, moves, forfeit } = state.game;
    const event = state.gameUnderWay ? 'game-began' : 'game-ended';
    this.services.log('info', event, { game: header.id, rules: state.rules.name, moves: moves.length, forfeit });
    if (state.isTimed) this.inBackground(() => this.refresh());
  }

  private setTimer(): void {
    const { timedGame } = this.state;
    this.timer.cancel();
    if (!timedGame || this.isClosed || this.journal.refusal) return;
    const wait = nextDeadline(timedGame, this.notes) - this.now();
    const expire = () => this.inBackground(() => this.enforce());
    if (wait > 0) this.timer.set(wait, expire);
    else expire();
  }

  private async enforce(): Promise<void> {
    const { cluster, workshop } = this.services;
    // After an outage or a long stall, the beat first sets the clock back.
    if (!cluster.isRunning) await cluster.beat();
    await this.journal.catchUp();
    if (await this.notes.reconcile(this.state.timedGame)) this.services.relay.send({ kind: 'stale', code: this.code });
    const { length } = this.state;
    await this.journal.commit(async ({ timedGame, rules }) => {
      if (!timedGame || nextDeadline(timedGame, this.notes) > this.now()) return ok(null);
      return ok(await workshop.run(rules, () => deedAtDeadline(timedGame, this.notes)));
    });
    if (this.state.length === length) this.setTimer();
    this.audience.tellTable();
  }
}
