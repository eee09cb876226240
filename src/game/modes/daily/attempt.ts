// One player's attempt at a date's sea: it notes each move and pencil mark, judges the day, and stores it all at once.
import { localDate, offsetAt } from '../../../core/daily/dates';
import { LOSING_MISS, type Day } from '../../../core/daily/day';
import { countOf, trailOf, type Mile } from '../../../core/daily/record';
import type { DailySea } from '../../../core/daily/sea';
import { isOnTime } from '../../../core/daily/streak';
import type { Needs } from '../../career/services';
import { text } from '../../../core/text';
import { Signal } from '../../../core/signal';
import type { DailyDays } from './days';

export class Attempt {
  /** Another tab has gone on with this sea. */
  readonly overtaken = new Signal();
  day: Day;
  /** Of all the moves, those of practice too. */
  trail: readonly Mile[];
  private hasWarned = false;

  /** A sea is begun when it is opened, so that one opened just before midnight still counts. */
  constructor(
    readonly sea: DailySea,
    stored: Day | null,
    private readonly days: DailyDays,
    private readonly services: Needs<'scheduler' | 'feedback'>,
  ) {
    const now = services.scheduler.date();
    const fresh = {
      begunOn: localDate(now),
      offset: offsetAt(now),
      moves: [],
      misses: 0,
      pencil: [],
      changes: 0,
      result: null,
    };
    this.day = stored ?? fresh;
    this.trail = trailOf(sea, this.day.moves);
  }

  get countsForStreak(): boolean {
    return isOnTime(this.sea.date, this.day);
  }

  /** Every ship is sunk, be it in practice. */
  get isCleared(): boolean {
    const { fleet, opening } = this.sea;
    return countOf(trailOf({ ...this.sea, opening: [] }, [...opening, ...this.day.moves]), 'sunk') === fleet.length;
  }

  /** What the result rests on. */
  get judgedTrail(): Mile[] {
    return trailOf(this.sea, this.day.moves.slice(0, this.day.result?.moves));
  }

  add(move: Day['moves'][number]): void {
    const moves = [...this.day.moves, move];
    this.day = { ...this.day, moves };
    this.trail = trailOf(this.sea, moves);
    const misses = countOf(this.trail, 'miss');
    const isLost = misses >= LOSING_MISS;
    const verdict = { isWon: !isLost, at: Math.max(0, this.services.scheduler.date()), moves: moves.length };
    this.change({ misses, result: this.day.result ?? (isLost || this.isCleared ? verdict : null) });
  }

  pencil(squares: readonly number[], isOn: boolean): void {
    const others = this.day.pencil.filter((square) => !squares.includes(square));
    this.change({ pencil: isOn ? [...others, ...new Set(squares)] : others });
  }

  private change(change: Partial<Day>): void {
    this.day = { ...this.day, ...change, changes: this.day.changes + 1 };
    void this.days.keep(this.sea.date, this.day).then((kept) => {
      if (kept.ok) return;
      if (kept.code === 'overtaken') return this.overtaken.emit();
      if (!this.hasWarned) this.services.feedback.notify(text.daily.battle.notKept({ why: kept.message }));
      this.hasWarned = true;
    });
  }
}
