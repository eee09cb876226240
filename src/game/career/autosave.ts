// Autosave: keeps one running game's save up to date after every move, and ends it with the game.
// Takes the game's session; gives the outcome once it is over, and word if another tab has overtaken this one.
import type { LocalSession } from '../../core/match/local-session';
import { at } from '../../core/lists';
import { done, type Refusal, type Result } from '../../core/result';
import type { Seat } from '../../core/rules/commands';
import type { View } from '../../core/rules/view';
import { Signal, type Stop } from '../../core/signal';
import * as text from '../../core/text';
import type { Needs } from '../services';
import type { Bookmark } from './saves';
import type { Standing } from './scores';

/** The captain whom the game is waiting for, be it to place or to fire. */
export function seatToMove({ phase, turn, captains }: View): Seat {
  return phase === 'placing' ? captains.findIndex((captain) => !captain.afloat) : turn;
}

export class Autosave {
  readonly overtaken = new Signal<Refusal>();
  /** Where the finished game stands in the tables, or why it does not score. */
  standing: Result<Standing> | null = null;
  private view!: View;
  /** Writes go one after another. */
  private work: Promise<Result> = Promise.resolve(done);
  private isWriteWaiting = false;
  private hasWarned = false;
  private readonly stopWatching: Stop;

  constructor(
    private readonly session: LocalSession,
    private readonly bookmark: Bookmark,
    private readonly services: Needs<'saves' | 'scores' | 'feedback' | 'scheduler'>,
  ) {
    this.stopWatching = session.watch('public', ({ view }) => {
      this.view = view;
      if (view.phase === 'over') this.enqueue(() => this.finish());
      else if (this.isWorthKeeping && !this.isWriteWaiting) this.saveSoon();
    });
  }

  /** A game is worth keeping once a person has put work into it, or its battle has begun. */
  get isWorthKeeping(): boolean {
    const { phase, captains } = this.view;
    return phase === 'placing' ? captains.some((captain) => captain.afloat && !captain.level) : phase !== 'over';
  }

  /** Resolves when all that has happened so far has been written, or has failed to be. */
  settled(): Promise<Result> {
    return this.work;
  }

  /** The player leaves the game to come back to it. */
  quit(): Promise<Result> {
    this.stopWatching();
    this.hasWarned = true;
    return this.enqueue(() => this.write(false));
  }

  /** The player gives the game up, or it is over. */
  discard(): Promise<Result> {
    this.stopWatching();
    const { id } = this.session.record.header;
    return this.view.phase === 'over' ? this.work : this.enqueue(() => this.services.saves.finish(id, this.bookmark));
  }

  private saveSoon(): void {
    this.isWriteWaiting = true;
    void this.enqueue(() => {
      this.isWriteWaiting = false;
      // A finished game is never saved: it would be a game that could be won again.
      return this.view.phase === 'over' ? Promise.resolve(done) : this.write(true);
    });
  }

  private write(wasInterrupted: boolean): Promise<Result> {
    const { saves, scheduler } = this.services;
    const turn = at(this.view.captains, seatToMove(this.view)).name;
    return saves.write(this.session.record, { savedAt: scheduler.now(), turn, wasInterrupted }, this.bookmark);
  }

  /** The score is stored at once under the captain's name, so that closing the page on the winner splash loses nothing. */
  private finish(): Promise<Result> {
    const { saves, scores, scheduler } = this.services;
    const { record } = this.session;
    return saves.finish(record.header.id, this.bookmark, async () => {
      this.standing = await scores.enter(record, scheduler.now());
    });
  }

  private enqueue(task: () => Promise<Result>): Promise<Result> {
    this.work = this.work.then(async (previous) => {
      if (!previous.ok && previous.code === 'overtaken') return previous;
      const result = await task();
      if (!result.ok) this.report(result);
      return result;
    });
    return this.work;
  }

  private report(refusal: Refusal): void {
    if (refusal.code === 'overtaken') {
      this.stopWatching();
      this.overtaken.emit(refusal);
    } else if (!this.hasWarned) {
      this.hasWarned = true;
      this.services.feedback.notify(text.saves.notSaved(refusal.message));
    }
  }
}
