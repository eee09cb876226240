// The state that a match's log adds up to: its players, and the present game with its referee.
import { at } from '../../core/lists';
import { NEW_SERIES, withWin, type Series } from '../../core/match/series';
import type { Table } from '../../core/protocol/replies';
import { applyCommand } from '../../core/referee/referee';
import { createState, type GameState } from '../../core/referee/state';
import { ok, refuse, type Result } from '../../core/result';
import { withPicks } from '../../core/rules/cast';
import { isAttack, type Command, type GameEvent, type Seat } from '../../core/rules/commands';

import { RECORD_VERSION, type Header } from '../../core/rules/record';
import type { RuleSet } from '../../core/rules/rule-set';
import { text, usualPerson } from '../../core/text';
import type { Entry, NewGame, Opening, Player } from './entries';

export interface Game {
  readonly header: Header;
  readonly state: GameState;
  readonly moves: Command[];
  /** In a row, by seat. */
  readonly timeOuts: [number, number];
  /** The game of which this is the rematch. */
  readonly follows: string | null;
  /** The match clock when placing or the present turn began. */
  clockFrom: number;
  /** Its clocks wait until both captains are there. */
  isHeld: boolean;
  forfeit: Table['forfeit'];
  /** Who has asked for a rematch. */
  wisher: Seat | null;
}

export class MatchState {
  readonly rules: RuleSet;
  readonly isTimed: boolean;
  readonly players: Player[];
  readonly leavers = new Set<Seat>();
  /** Of the tokens that seats have been moved away from. */
  readonly formerHashes = new Set<string>();
  game: Game | null = null;
  /** As it stood when the present game began. */
  private earlierWins = NEW_SERIES;
  /** How many entries the log has, with the opening. */
  length = 1;
  /** The last of them. */
  latest: Opening | Entry;

  constructor(opening: Opening) {
    [this.rules, this.isTimed, this.players, this.latest] = [opening.rules, opening.isTimed, [opening.host], opening];
  }

  get names(): string[] {
    const names = this.players.map(({ name }, seat) => name || usualPerson(seat));
    return names[0] === names[1]
      ? names.map((name, seat) => text.captains.numbered({ name, number: seat + 1 }))
      : names;
  }

  get series(): Series {
    return withWin(this.earlierWins, this.game?.state.winners[0] ?? null);
  }

  get isWithdrawn(): boolean {
    return !this.game && this.leavers.size > 0;
  }

  /** Nobody is expected back. The result of an untimed game waits for a captain who has yet to see it. */
  get isClosed(): boolean {
    const isOver = this.game !== null && !this.gameUnderWay;
    return this.leavers.size === this.players.length || (this.isTimed && isOver);
  }

  get gameUnderWay(): Game | null {
    return this.game?.state.phase === 'over' ? null : this.game;
  }

  /** The game, if its clocks run. */
  get timedGame(): Game | null {
    return this.isTimed && !this.game?.isHeld ? this.gameUnderWay : null;
  }

  seatOf(hash: string): Seat | null {
    const seat = this.players.findIndex((player) => player.hash === hash);
    return seat < 0 ? null : seat;
  }

  /** Only a damaged log can be refused, since every entry was checked before it was stored. */
  apply(entry: Entry): Result<GameEvent[]> {
    const events = this.carryOut(entry);
    if (events.ok) [this.length, this.latest] = [this.length + 1, entry];
    return events;
  }

  private carryOut(entry: Entry): Result<GameEvent[]> {
    const { game } = this;
    if (entry.kind === 'leave') {
      this.leavers.add(entry.seat);
      if (game) game.wisher = null;
      return game && this.gameUnderWay ? play(game, { kind: 'resign', seat: entry.seat }, entry.clock) : ok([]);
    }
    if (entry.kind === 'transfer') {
      const player = this.players[entry.seat];
      if (!player) return refuse('damaged');
      this.formerHashes.add(player.hash);
      this.players[entry.seat] = { ...player, hash: entry.hash };
      return ok([]);
    }
    if ((entry.kind === 'join') === (game !== null)) return refuse('damaged');
    if (entry.kind === 'move' && game) return play(game, entry.command, entry.clock, entry.forfeit);
    if (entry.kind === 'wish' && game) game.wisher = entry.seat;
    if (entry.kind === 'start' && game) [game.isHeld, game.clockFrom] = [false, entry.clock];
    if (entry.kind === 'join') this.players.push(entry.guest);
    if ('game' in entry) this.begin(entry.game, entry.clock);
    return ok([]);
  }

  private begin({ id, starter, isHeld = false }: NewGame, clockFrom: number): void {
    const seats = withPicks(
      this.names.map((name) => ({ name, level: null })),
      this.players.map(({ character }) => character),
    );
    const header: Header = { id, version: RECORD_VERSION, rules: this.rules, seats, starter, lives: 1, seeded: false };
    const follows = this.game?.header.id ?? null;
    const state = createState(header);
    this.earlierWins = this.series;
    this.game = { header, state, moves: [], timeOuts: [0, 0], follows, clockFrom, isHeld, forfeit: null, wisher: null };
  }
}

function play(game: Game, command: Command, clock: number, forfeit?: Table['forfeit']): Result<GameEvent[]> {
  const events = applyCommand(game.state, command);
  if (!events.ok) return events;
  const { kind, seat } = command;
  game.moves.push(command);
  if (kind === 'time-out' || forfeit === 'time-outs') game.timeOuts[seat] = at(game.timeOuts, seat) + 1;
  if (isAttack(command) && kind !== 'time-out') game.timeOuts[seat] = 0;
  if (kind === 'resign') game.forfeit = forfeit ?? 'resigned';
  if (game.state.phase === 'battle') game.clockFrom = clock;
  return events;
}
