// Keeps this page in one online match, as a captain or a watcher, through any loss of connection.
// Holds the table and the present game's session, and signals when they change.

import type { Answer, Snapshot, Table, Turn } from '../../../core/protocol/replies';
import type { Request, RequestName } from '../../../core/protocol/requests';
import type { Emote } from '../../../core/protocol/terms';
import { done, refuse, type Refusal, type Result } from '../../../core/result';
import type { Command, Seat } from '../../../core/rules/commands';
import type { RuleSet } from '../../../core/rules/rule-set';
import { Timer, type Scheduler } from '../../../core/scheduler';
import { Signal, type Stop } from '../../../core/signal';
import { PULSE_MS, type Connection } from './connection';
import { isGone, type MoveRequest, type PendingMoves } from './pending';
import { RemoteSession } from './remote-session';
import type { Credentials } from './tickets';

/** In a timed game the clock waits until both captains are there. */
type ClockState = 'none' | 'waiting' | 'running';

/** A move that has had no answer for this long is called pending, though the connection seems to be up. */
const DELAYED_MS = 1000;
/** After these the request is asked again, once the match is attended again. */
const RETRIED = new Set(['no-answer', 'offline', 'not-attending', 'older-client', 'newer-client']);

export class MatchConnection implements PendingMoves {
  /** The table, the clock, the connection or the pending moves have changed. */
  readonly changed = new Signal();
  /** The first game or a rematch has begun. */
  readonly began = new Signal<RemoteSession>();
  readonly emoted = new Signal<{ readonly seat: Seat; readonly emote: Emote }>();
  /** The match or the seat is gone, or this page is barred from the server. */
  readonly ended = new Signal<Refusal>();
  readonly rules: RuleSet;
  /** `null` for a watcher. */
  readonly seat: Seat | null;
  session: RemoteSession | null = null;
  table!: Table;
  /** By this page's clock. */
  clockEndsAt: number | null = null;
  forfeitsAt: readonly (number | null)[] = [];
  isConnected = true;
  private readonly pastGames = new Set<string>();
  private readonly attended = new Signal();
  private readonly beaten = new Signal();
  private readonly heartbeat: Timer;
  private readonly delay: Timer;
  private readonly stops: Stop[];

  constructor(
    private readonly connection: Connection,
    readonly credentials: Credentials,
    first: Snapshot,
    private readonly scheduler: Scheduler,
  ) {
    this.rules = first.rules;
    this.seat = first.seat;
    this.heartbeat = new Timer(scheduler);
    this.delay = new Timer(scheduler);
    this.stops = [
      connection.listen('snapshot', (snapshot) => this.hearSnapshot(snapshot)),
      connection.listen('turn', (turn) => this.hearTurn(turn)),
      connection.listen('table', (table) => this.hearTable(table)),
      connection.listen('emote', (emote) => this.emoted.emit(emote)),
      connection.listen('unseated', () => this.ended.emit(refuse('seat-moved'))),
      connection.barred.listen((why) => this.ended.emit(why)),
      connection.changed.listen(() => (connection.isUp ? void this.attend() : this.setConnected(false))),
    ];
    this.hearSnapshot(first);
    // News may have come between the first snapshot and these listeners.
    this.beat();
  }

  get pending(): readonly Command[] {
    return this.session?.pending ?? [];
  }

  get delayed(): readonly Command[] {
    return this.isConnected && this.delay.isSet ? [] : this.pending;
  }

  /** A timed game's clock waits until both captains are there. */
  get clock(): ClockState {
    if (!this.table.isTimed || this.session?.view.phase === 'over') return 'none';
    return this.clockEndsAt === null ? 'waiting' : 'running';
  }

  /** Asks until the server has answered, however long the connection is down. */
  async askUntilAnswered<Name extends RequestName>(name: Name, request: Request<Name>): Promise<Result<Answer<Name>>> {
    for (;;) {
      if (!this.isConnected) await this.attended.next();
      const answer = await this.connection.ask(name, request);
      if (answer.ok || !RETRIED.has(answer.code)) return answer;
      this.setConnected(false);
    }
  }

  /** Steps out, and keeps the seat. */
  close(): void {
    this.stopListening();
    this.connection.close();
  }

  /** Gives the seat up for good. Resolves to whether the server has heard of it. */
  async leave(): Promise<boolean> {
    const { connection } = this;
    this.stopListening();
    // On a new connection that has not attended yet, the server would agree to `leave` and do nothing.
    const isSent = this.isConnected && connection.isUp && (await connection.ask('leave', {})).ok;
    connection.close();
    return isSent;
  }

  private stopListening(): void {
    for (const stop of this.stops) stop();
    this.heartbeat.cancel();
    this.delay.cancel();
  }

  private async move(move: MoveRequest): Promise<Result> {
    let answer = await this.askUntilAnswered('move', move);
    // The server may or may not have stored the move, so it stays pending.
    while (!answer.ok && answer.code === 'store-down') {
      await this.beaten.next();
      answer = await this.askUntilAnswered('move', move);
    }
    if (!answer.ok || answer.value.number > (this.session?.number ?? 0)) await this.pulse();
    return answer.ok ? done : answer;
  }

  private onUnanswered({ unanswered }: RemoteSession): void {
    if (!unanswered.length) this.delay.cancel();
    else if (unanswered.length === 1) this.delay.set(DELAYED_MS, () => this.changed.emit());
    this.changed.emit();
  }

  private beat(): void {
    this.heartbeat.set(PULSE_MS, () => this.beat());
    this.beaten.emit();
    if (!this.connection.isUp) this.connection.reconnect();
    else void (this.isConnected ? this.pulse() : this.attend());
  }

  private async pulse(): Promise<void> {
    const answer = await this.connection.ask('pulse', {});
    if (!answer.ok) return this.connection.isUp && answer.code !== 'store-down' ? this.attend() : undefined;
    const { game, number, table } = answer.value;
    const { id = null, number: known = 0 } = this.session ?? {};
    if (game !== id || number > known) return this.attend();
    if (number === known) this.hearTable(table);
  }

  private async attend(): Promise<void> {
    const answer = await this.connection.ask('attend', this.credentials);
    if (!this.heartbeat.isSet) return;
    if (!answer.ok)
      return isGone(answer) || answer.code === 'bad-answer' ? this.ended.emit(answer) : this.setConnected(false);
    this.hearSnapshot(answer.value);
    this.setConnected(true);
    this.attended.emit();
  }

  private setConnected(isConnected: boolean): void {
    this.isConnected = isConnected;
    this.changed.emit();
  }

  private hearSnapshot({ code, table, game }: Snapshot): void {
    const { session } = this;
    const isStale = game
      ? this.pastGames.has(game.id) || (game.id === session?.id && game.number < session.number)
      : session;
    if (code !== this.credentials.code || isStale) return;
    this.setTable(table);
    if (game && game.id === session?.id) {
      session.hearSnapshot(game);
    } else if (game) {
      if (session) this.pastGames.add(session.id);
      const next = new RemoteSession(game, (move) => this.move(move));
      next.unansweredChanged.listen(() => this.onUnanswered(next));
      this.session = next;
      this.began.emit(next);
    }
    this.changed.emit();
  }

  private hearTurn(turn: Turn): void {
    const { session } = this;
    if (turn.game !== session?.id || turn.number > session.number + 1) return void this.pulse();
    if (turn.number <= session.number) return;
    this.clockEndsAt = this.after(turn.clockMs);
    if (!session.hearTurn(turn)) void this.attend();
    this.changed.emit();
  }

  private hearTable(table: Table): void {
    this.setTable(table);
    this.changed.emit();
  }

  private setTable(table: Table): void {
    this.table = table;
    this.clockEndsAt = this.after(table.clockMs);
    this.forfeitsAt = table.seats.map((seat) => this.after(seat.forfeitMs));
  }

  private after(ms: number | null): number | null {
    return ms === null ? null : this.scheduler.now() + ms;
  }
}
