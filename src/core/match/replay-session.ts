// Replay session: a session that plays a record instead of taking commands, and can be wound to any turn.
// Takes a legal record; gives updates as one viewer sees them. A step has events, and a jump has none.

import { at, clamp } from '../lists';
import { applyCommand } from '../referee/referee';
import type { GameState } from '../referee/state';
import { eventFor, viewFor } from '../referee/views';
import { refuse, unwrap, type Result } from '../result';
import { isAttack, type Command, type GameEvent } from '../rules/commands';
import type { GameRecord } from '../rules/record';
import type { Viewer } from '../rules/view';
import { Signal, type Stop } from '../signal';
import { replay } from './replay';
import type { Session, Update } from './session';

const isTurn = (command: Command) => isAttack(command) || command.kind === 'resign';

export class ReplaySession implements Session {
  /** How many turns have been played. */
  turn = 0;
  /** For each turn, how many entries come before it; and last, how many there are in all. */
  private readonly positions: readonly number[];
  private readonly moved = new Signal<readonly GameEvent[]>();
  private state!: GameState;

  constructor(
    readonly record: GameRecord,
    public viewer: Viewer,
  ) {
    const { entries } = record;
    this.positions = [...entries.flatMap((entry, position) => (isTurn(entry) ? [position] : [])), entries.length];
    this.seek(0);
  }

  get turns(): number {
    return this.positions.length - 1;
  }

  /** The turns yet to be played. */
  get upcoming(): readonly Command[] {
    return this.record.entries.slice(at(this.positions, this.turn)).filter(isTurn);
  }

  /** The turn that has this many entries before it. */
  turnAt(position: number): number {
    return this.positions.indexOf(position);
  }

  async submit(): Promise<Result> {
    return refuse('game-over');
  }

  /** Everybody sees what `viewer` does. */
  watch(_viewer: Viewer, listener: (update: Update) => void): Stop {
    const tell = (events: readonly GameEvent[]) =>
      listener({
        number: at(this.positions, this.turn),
        events: events.map((event) => eventFor(this.state, this.viewer, event)),
        view: viewFor(this.state, this.viewer),
      });
    tell([]);
    return this.moved.listen(tell);
  }

  step(): void {
    if (this.turn === this.turns) return;
    const entries = this.record.entries.slice(at(this.positions, this.turn), at(this.positions, ++this.turn));
    this.moved.emit(entries.flatMap((entry) => unwrap(applyCommand(this.state, entry))));
  }

  seek(turn: number, viewer = this.viewer): void {
    const { header, entries } = this.record;
    this.turn = clamp(turn, 0, this.turns);
    this.viewer = viewer;
    this.state = unwrap(replay({ header, entries: entries.slice(0, at(this.positions, this.turn)) }));
    this.moved.emit([]);
  }
}
