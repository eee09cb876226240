// Local session: a session whose referee runs right here.
// Takes a record to go on from (a new game's has no entries); gives updates, and the record as it grows.
import { applyCommand } from '../referee/referee';
import type { GameState } from '../referee/state';
import { eventFor, viewFor } from '../referee/views';
import { done, ok, type Result } from '../result';
import type { Command, GameEvent } from '../rules/commands';
import type { GameRecord, Header } from '../rules/record';
import type { Viewer } from '../rules/view';
import { Signal, type Stop } from '../signal';
import { replay } from './replay';
import type { Session, Update } from './session';

export class LocalSession implements Session {
  private readonly accepted = new Signal<readonly GameEvent[]>();

  private constructor(
    private readonly header: Header,
    private readonly entries: Command[],
    private readonly state: GameState,
  ) {}

  static open(record: GameRecord): Result<LocalSession> {
    const state = replay(record);
    return state.ok ? ok(new LocalSession(record.header, [...record.entries], state.value)) : state;
  }

  get record(): GameRecord {
    return { header: this.header, entries: [...this.entries] };
  }

  async submit(command: Command): Promise<Result> {
    // Never answer within the caller's own call: a listener that submits must not overtake other listeners.
    await Promise.resolve();
    const events = applyCommand(this.state, command);
    if (!events.ok) return events;
    this.entries.push(command);
    this.accepted.emit(events.value);
    return done;
  }

  watch(viewer: Viewer, listener: (update: Update) => void): Stop {
    const tell = (events: readonly GameEvent[]) =>
      listener({
        number: this.entries.length,
        events: events.map((event) => eventFor(this.state, viewer, event)),
        view: viewFor(this.state, viewer),
      });
    tell([]);
    return this.accepted.listen(tell);
  }
}
