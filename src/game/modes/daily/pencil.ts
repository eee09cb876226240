// Pencil marks on a daily sea: by square, by drag, by typing, and for every line that is met.
import { latinCapitals } from '../../../core/names';
import { coordAt, indexOf, isOnSea, makeCoord, parseRanges, type Coord } from '../../../core/rules/coordinates';
import { settledSquares } from '../../../core/rules/sonar';
import type { CaptainView } from '../../../core/rules/view';
import type { Result } from '../../../core/result';
import { spokenOrEnglish, text } from '../../../core/text';
import type { Feedback } from '../../shell/feedback';
import type { Attempt } from './attempt';

const MOST_NAMED = 4;

export class Pencil {
  /** Where a pointer that is down has been, and whether it draws or rubs out, once it has met an open square. */
  private stroke: { from: Coord; draws: boolean | null } | null = null;

  constructor(
    private readonly attempt: Attempt,
    private readonly quarry: () => CaptainView,
    private readonly feedback: Feedback,
  ) {}

  /** By their index. A mark goes once its square is fired on or cleared. */
  get squares(): number[] {
    const { marks } = this.quarry().sea;
    return this.attempt.day.pencil.filter((square) => marks[square] === 'unknown');
  }

  /** The open squares of the lines that are met, which have no mark yet. */
  get fillable(): Coord[] {
    const { sea, forces } = this.quarry();
    const cells = [...settledSquares(sea.counts, sea.marks).water].map((square) => coordAt(square, forces.sea));
    return cells.filter((cell) => !this.has(cell));
  }

  has(cell: Coord): boolean {
    return this.isOpen(cell) && this.attempt.day.pencil.includes(indexOf(cell, this.quarry().forces.sea));
  }

  isOpen(cell: Coord): boolean {
    const { sea, forces } = this.quarry();
    return isOnSea(cell, forces.sea) && sea.marks[indexOf(cell, forces.sea)] === 'unknown';
  }

  /** Marks the open ones, or rubs them out if they all have a mark. Returns whether there were any. */
  toggle(cells: readonly Coord[]): boolean {
    const open = cells.filter((cell) => this.isOpen(cell));
    this.set(open, !open.every((cell) => this.has(cell)));
    return open.length > 0;
  }

  set(cells: readonly Coord[], draws: boolean): void {
    const changed = cells.filter((cell) => this.isOpen(cell) && this.has(cell) !== draws);
    if (!changed.length) return;
    this.attempt.pencil(
      changed.map((cell) => indexOf(cell, this.quarry().forces.sea)),
      draws,
    );
    this.feedback.cue(draws ? 'rotate' : 'back');
    const { marked, rubbedOut, several } = text.daily.pencil;
    const squares = changed.length > MOST_NAMED ? several({ count: changed.length }) : changed.map(makeCoord);
    this.feedback.say((draws ? marked : rubbedOut)({ squares }));
  }

  putDown(cell: Coord): void {
    this.stroke = { from: cell, draws: null };
  }

  /** A quick hand skips squares, so the whole way from the last one is drawn. */
  dragTo(to: Coord): void {
    if (!this.stroke) return;
    const { from } = this.stroke;
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    const along = (start: number, end: number, step: number) => Math.round(start + ((end - start) * step) / steps);
    const way = Array.from({ length: steps + 1 }, (_, step) => ({
      x: along(from.x, to.x, step),
      y: along(from.y, to.y, step),
    }));
    const first = way.find((cell) => this.isOpen(cell));
    const draws = this.stroke.draws ?? (first ? !this.has(first) : null);
    this.stroke = { from: to, draws };
    if (draws !== null) this.set(way, draws);
  }

  /** The squares of an entry like `water A1-A4`. `null` for one that is not about the pencil. */
  parse(typed: string): Result<Coord[]> | null {
    const plain = latinCapitals(typed).trim();
    const words = spokenOrEnglish(() => text.daily.pencil.typed.map(latinCapitals));
    // The English ones also go by their first letter.
    const word = [...words, 'P', 'W'].find((known) => plain.startsWith(known));
    return word ? parseRanges(plain.slice(word.length), this.quarry().forces.sea) : null;
  }
}
