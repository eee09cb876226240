// Writes one running game's save, one write at a time, and merges the writes that pile up.
// It reports when another tab has moved the same game on.

import { done, type Refusal, type Result } from '../../core/result';
import { Signal } from '../../core/signal';
import { text } from '../../core/text';
import type { Bookmark } from './saves';
import type { Needs } from './services';

export class SaveWriter {
  readonly overtaken = new Signal<Refusal>();
  private work: Promise<Result> = Promise.resolve(done);
  private isWriteWaiting = false;
  private hasEnded = false;
  private hasWarned = false;

  constructor(
    private readonly bookmark: Bookmark,
    private readonly write: (wasInterrupted: boolean) => Promise<Result>,
    private readonly services: Needs<'saves' | 'feedback'>,
  ) {
    services.saves.running = bookmark.id;
  }

  /** Resolves when all that has been asked for has been written, or has failed to be. */
  settled(): Promise<Result> {
    return this.work;
  }

  saveSoon(): void {
    if (this.isWriteWaiting) return;
    this.isWriteWaiting = true;
    void this.enqueue(() => {
      this.isWriteWaiting = false;
      return this.hasEnded ? Promise.resolve(done) : this.write(true);
    });
  }

  /** The player leaves the game to come back to it. The caller says how that went. */
  quit(): Promise<Result> {
    this.hasWarned = true;
    this.services.saves.running = null;
    return this.enqueue(() => this.write(false));
  }

  /**
   * The game is over or given up. `log` writes a result down. The save holds the last move before that and goes after
   * it, so wherever the page is closed, the game can neither be lost nor won again.
   */
  end(log?: () => Promise<void>): Promise<Result> {
    const { saves } = this.services;
    if (this.hasEnded) return this.work;
    this.hasEnded = true;
    saves.running = null;
    return this.enqueue(async () => {
      const saved = log ? await this.write(true) : done;
      if (!saved.ok && saved.code === 'overtaken') return saved;
      this.hasWarned = true;
      await log?.();
      return saves.finish(this.bookmark);
    });
  }

  private enqueue(task: () => Promise<Result>): Promise<Result> {
    this.work = this.work.then(async (previous) => {
      if (!previous.ok && previous.code === 'overtaken') return previous;
      const result = await task();
      if (!result.ok) this.report(result);
      return result;
    });
    return this.services.saves.track(this.work);
  }

  private report(refusal: Refusal): void {
    if (refusal.code === 'overtaken') {
      this.services.saves.running = null;
      return this.overtaken.emit(refusal);
    }
    if (!this.hasWarned) this.services.feedback.notify(text.saves.notSaved({ reason: refusal.message }));
    this.hasWarned = true;
  }
}

/** Says how saving and quitting went. */
export function reportQuit({ feedback }: Needs<'feedback'>, saved: Result, success = text.saves.saved): void {
  if (saved.ok) feedback.notify(success);
  else feedback.refuse(saved.code === 'overtaken' ? saved.message : text.saves.notSaved({ reason: saved.message }));
}
