// A `Session` whose referee is on the server. Whoever watches it gets this page's view and no other.
// Turns one game's snapshots and patches into updates in order, with none lost or doubled.

import { at, sum } from '../../../core/lists';
import type { Session, Update } from '../../../core/match/session';
import { eventsFit } from '../../../core/protocol/fitting';
import type { GameSnapshot, Turn } from '../../../core/protocol/replies';
import { tryPatchView } from '../../../core/protocol/view-patch';
import type { Result } from '../../../core/result';
import type { Command, GameEvent } from '../../../core/rules/commands';
import type { Layout } from '../../../core/rules/layout';
import type { GameRecord } from '../../../core/rules/record';
import type { View, Viewer } from '../../../core/rules/view';
import { Signal, type Stop } from '../../../core/signal';
import type { MoveRequest } from './pending';

const missilesIn = (view: View) => sum(view.captains.map((captain) => captain.missiles));

/** What was missed between two views, so that its shots are still seen to land. */
function missedEvents(before: View, after: View): GameEvent[] {
  const missed = missilesIn(after) - missilesIn(before);
  const next: GameEvent =
    after.winner === null ? { kind: 'turn', seat: after.turn } : { kind: 'won', seat: after.winner };
  return [...(missed ? after.recent.slice(-missed) : []), next];
}

export class RemoteSession implements Session {
  readonly id: string;
  /** The layout that was on show when this page last left off placing. */
  readonly draft: Layout | null;
  number: number;
  view: View;
  /** Once the game is over. */
  record: GameRecord | null;
  /** Moves that were given here and that the server has not answered, oldest first. */
  unanswered: readonly MoveRequest[] = [];
  readonly unansweredChanged = new Signal();
  private readonly updated = new Signal<Update>();

  constructor(
    game: GameSnapshot,
    private readonly deliver: (move: MoveRequest) => Promise<Result>,
  ) {
    this.id = game.id;
    this.draft = game.draft;
    this.number = game.number;
    this.view = game.view;
    this.record = game.record;
  }

  /** The unanswered moves that the view does not show yet. News of a move comes before its answer. */
  get pending(): Command[] {
    const { phase, captains } = this.view;
    const isOpen = ({ after, command }: MoveRequest) =>
      command.kind === 'place'
        ? !at(captains, command.seat).afloat
        : command.kind === 'resign' || after === this.number;
    return phase === 'over' ? [] : this.unanswered.filter(isOpen).map(({ command }) => command);
  }

  submit(command: Command): Promise<Result> {
    return this.send({ game: this.id, after: this.number, command });
  }

  /** Resolves when the server has answered, however long that takes. */
  async send(move: MoveRequest): Promise<Result> {
    this.unanswered = [...this.unanswered, move];
    this.unansweredChanged.emit();
    const answer = await this.deliver(move);
    this.unanswered = this.unanswered.filter((other) => other !== move);
    this.unansweredChanged.emit();
    return answer;
  }

  watch(_viewer: Viewer, listener: (update: Update) => void): Stop {
    listener({ number: this.number, events: [], view: this.view });
    return this.updated.listen(listener);
  }

  hearSnapshot({ number, view, events, record }: GameSnapshot): void {
    if (number <= this.number) return;
    const isNext = number === this.number + 1 && events.length > 0;
    this.record = record;
    this.tell({ number, view, events: isNext ? events : missedEvents(this.view, view) });
  }

  /** Takes the next turn. Says whether it made sense; if not, nothing has changed. */
  hearTurn(turn: Turn): boolean {
    const view = tryPatchView(this.view, turn);
    // The end of a game comes as a snapshot, with its record.
    if (!view || view.phase === 'over' || !eventsFit(turn.events, view)) return false;
    this.tell({ number: turn.number, events: turn.events, view });
    return true;
  }

  private tell(update: Update): void {
    this.number = update.number;
    this.view = update.view;
    this.updated.emit(update);
  }
}
