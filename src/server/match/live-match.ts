// A match in this process's memory: it admits connections, sends them news and enforces deadlines, one task at a time.
import type { Snapshot } from '../../core/protocol/replies';
import { done, ok, refuse, type Result } from '../../core/result';
import { isAttack, type GameEvent, type Seat } from '../../core/rules/commands';
import { rulesName } from '../../core/rules/naming';
import { Timer } from '../../core/scheduler';
import { SerialQueue } from '../serial-queue';
import { reportFault, type Services } from '../services';
import { TokenBucket } from '../token-bucket';
import { Audience, type Listener } from './audience';
import { entryAtDeadline, nextDeadline } from './deadlines';
import { decideStart } from './decisions';
import type { Entry } from './entries';
import type { Journal } from './journal';
import type { Game, MatchState } from './match-state';
import { MatchMetadata, WATCHING } from './metadata';
import { snapshotFor, type MatchContext } from './payloads';

/** The codes of the timed games under way, so that a process can take over the deadlines of a dead one. */
export const TIMED_SHELF = 'timed';

export class LiveMatch implements MatchContext {
  readonly code: string;
  readonly state: MatchState;
  readonly audience = new Audience(this);
  readonly metadata: MatchMetadata;
  readonly emotes: readonly TokenBucket[];
  private readonly tasks = new SerialQueue();
  private readonly timer: Timer;
  private isListedAsTimed: boolean | null = null;
  /** Some upkeep has failed, and is to be done again. */
  private needsRefresh = false;
  private hadTimeOuts: boolean;
  private isClosed = false;

  constructor(
    readonly journal: Journal,
    private readonly services: Services,
  ) {
    ({ code: this.code, state: this.state } = journal);
    this.metadata = new MatchMetadata(this.code, services, () => this.audience.counts);
    this.emotes = [0, 1].map(() => new TokenBucket(services.limits.emotesPerSeat));
    this.timer = new Timer(services.scheduler);
    this.hadTimeOuts = this.state.game?.timeOuts.some(Boolean) ?? false;
    journal.applying.listen((entry) => {
      const game = this.gameOfTurn(entry);
      if (game) this.audience.noteViews(game);
    });
    journal.applied.listen(({ entry, events }) => this.announce(entry, events));
  }

  /** Nobody here, and nothing to do. */
  get isIdle(): boolean {
    return this.audience.isEmpty && !this.tasks.length && !this.needsRefresh && !this.timer.isSet;
  }

  now(): number {
    return this.services.cluster.now();
  }

  enqueue<T>(task: () => T | Promise<T>): Promise<T> {
    return this.tasks.run(task);
  }

  /** Work that nobody waits for. */
  inBackground(task: () => Promise<void>): void {
    this.enqueue(() => (this.isClosed ? undefined : task())).catch((error: unknown) => {
      this.needsRefresh = true;
      reportFault(this.services.log, error);
    });
  }

  /** Call it inside `enqueue`. `enter` runs once the newcomer is counted, so that its news already shows them as here. */
  async admit(listener: Listener, seat: Seat | null, enter = async () => done): Promise<Result<Snapshot>> {
    const { audience, services } = this;
    const before = audience.seatOf(listener);
    if (seat === null && before !== null && this.metadata.count(WATCHING) >= services.limits.watchersPerMatch)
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

  /** Call it inside `enqueue`. Brings memory, the metadata, the audience and the timer up to date. */
  async refresh(wereClocksSet = false): Promise<void> {
    this.needsRefresh = false;
    await this.journal.catchUp();
    await this.reconcile();
    this.audience.tellTable(wereClocksSet && this.state.timedGame !== null);
  }

  /** Called at each heartbeat. */
  maintain(): void {
    if (this.needsRefresh && !this.tasks.length) this.inBackground(() => this.refresh());
  }

  /** Those who are dropped from now on are not absent: the server is. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.timer.cancel();
    await this.enqueue(() => this.timer.cancel());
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
      this.metadata.reconcile(timedGame),
      mustList && store.write([{ shelf: TIMED_SHELF, field: this.code, to: isTimed ? '1' : null }]),
    ]);
    this.isListedAsTimed = isTimed;
    if (hasChanged) relay.send({ kind: 'stale', code: this.code });
    const start = () => decideStart(this.state, this.now(), this.metadata.areBothHere);
    // A clock that stands may be behind the others'. Every match is refreshed when it goes on.
    if (cluster.isRunning && start()) await this.journal.commit(() => ok(start()));
    this.setTimer();
  }

  /** The game under way, if this entry is a turn in it. */
  private gameOfTurn(entry: Entry): Game | null {
    return entry.kind === 'move' && isAttack(entry.command) ? this.state.gameUnderWay : null;
  }

  private announce(entry: Entry, events: readonly GameEvent[]): void {
    const { audience, state } = this;
    const turnIn = this.gameOfTurn(entry);
    if (entry.kind === 'transfer') audience.unseat(entry.seat);
    this.setTimer();
    if (turnIn) audience.tellTurn(turnIn, events);
    else if (events.length || 'game' in entry) audience.tellSnapshot(events);
    else audience.tellTable(entry.kind === 'start');
    if (entry.kind === 'start') this.inBackground(() => this.refresh());

    const hasTimeOuts = state.game?.timeOuts.some(Boolean) ?? false;
    if (turnIn && (hasTimeOuts || this.hadTimeOuts)) audience.tellTable();
    this.hadTimeOuts = hasTimeOuts;
    if (!state.game || !('game' in entry || events.at(-1)?.kind === 'won')) return;

    const { header, moves, forfeit } = state.game;
    const event = state.gameUnderWay ? 'game-began' : 'game-ended';
    this.services.log('info', event, { game: header.id, rules: rulesName(state.rules), moves: moves.length, forfeit });
    if (state.isTimed) this.inBackground(() => this.refresh());
  }

  private setTimer(): void {
    const { timedGame } = this.state;
    this.timer.cancel();
    if (!timedGame || this.isClosed || this.journal.refusal) return;
    const wait = nextDeadline(timedGame, this.metadata) - this.now();
    const expire = () => this.inBackground(() => this.enforce());
    if (wait > 0) this.timer.set(wait, expire);
    else expire();
  }

  private async enforce(): Promise<void> {
    const { cluster, searches } = this.services;
    // After an outage or a long stall, the beat first sets the clock back.
    if (!cluster.isRunning) await cluster.beat();
    await this.journal.catchUp();
    if (await this.metadata.reconcile(this.state.timedGame))
      this.services.relay.send({ kind: 'stale', code: this.code });
    const { length } = this.state;
    await this.journal.commit(async ({ timedGame, rules }) => {
      if (!timedGame || nextDeadline(timedGame, this.metadata) > this.now()) return ok(null);
      return ok(await searches.run(rules, () => entryAtDeadline(timedGame, this.metadata)));
    });
    if (this.state.length === length) this.setTimer();
    this.audience.tellTable();
  }
}
