// What is lit on a daily sea: a hint that was asked for, or a lesson. A first Daily teaches itself: each kind of step
// is shown once, for nothing, when it is first the next one.
import { puzzleOf } from '../../../core/daily/sea';
import { withItem } from '../../../core/lists';
import { coordAt, sameCoord, type Coord } from '../../../core/rules/coordinates';
import type { CaptainView } from '../../../core/rules/view';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { isPointer } from '../../input/actions';
import type { BoardPicture } from '../../shell/board-picture';
import type { Attempt } from './attempt';
import { hintFor, type Hint } from './hints';
import type { Pencil } from './pencil';

const tipId = ({ name }: Hint) => `daily ${name}`;

export class Guide {
  private shown: Hint | null = null;
  private isLesson = false;

  constructor(
    private readonly attempt: Attempt,
    private readonly quarry: () => CaptainView,
    private readonly pencil: Pencil,
    private readonly teaches: boolean,
    private readonly services: Needs<'settings' | 'controls' | 'feedback'>,
  ) {}

  get words(): string | null {
    return this.shown && (this.isLesson ? this.asLesson(this.shown) : this.wordsOf(this.shown));
  }

  get picture(): BoardPicture['hint'] {
    if (!this.shown) return undefined;
    const { isShip, grounds, settled } = this.shown;
    const hasPencilled = !isShip && !this.isLesson;
    return { isShip, grounds: this.cells(grounds), settled: hasPencilled ? this.cells(settled) : this.pending };
  }

  /** Shows the next step, pencils its water, and gives the first square to fire at. One that is lit already is free. */
  hint(): Coord | null {
    const isLit = this.pending.length > 0;
    const hint = isLit ? this.shown : this.next;
    if (!hint) return null;
    this.dismiss();
    if (this.isUntaught(hint)) this.noteTaught(hint);
    else if (!isLit) this.attempt.add('hint');
    this.shown = hint;
    this.services.feedback.cue('contact');
    this.services.feedback.say(this.wordsOf(hint));
    this.pencil.set(this.cells(hint.settled), !hint.isShip);
    return this.pending[0] ?? null;
  }

  showsAsWater(cell: Coord): boolean {
    return this.shown?.isShip === false && this.pending.some((lit) => sameCoord(lit, cell));
  }

  /** A shot at another square puts out what is lit. */
  noteShot(cell: Coord): void {
    if (!this.cells(this.shown?.settled ?? []).some((lit) => sameCoord(lit, cell))) this.dismiss();
  }

  /** After any change. What is lit stays while it has squares to act on, and then a lesson may follow. */
  follow(): void {
    if (this.pending.length) return;
    this.dismiss();
    const step = this.teaches ? this.next : null;
    if (!step || !this.isUntaught(step)) return;
    [this.shown, this.isLesson] = [step, true];
    this.services.feedback.say(this.asLesson(step));
  }

  private get next(): Hint | null {
    const ships = puzzleOf(this.attempt.sea).ships.flatMap(({ squares }) => squares);
    return hintFor(this.quarry(), this.pencil.squares, ships);
  }

  /** The lit squares that are still to be fired at or pencilled. */
  private get pending(): Coord[] {
    const { pencil, shown } = this;
    return this.cells(shown?.settled ?? []).filter(
      (cell) => pencil.isOpen(cell) && (shown?.isShip || !pencil.has(cell)),
    );
  }

  private cells(squares: readonly number[]): Coord[] {
    return squares.map((square) => coordAt(square, this.quarry().forces.sea));
  }

  private wordsOf({ words: say, settled, isShip }: Hint): string {
    const left = settled.filter((square) => this.quarry().sea.marks[square] === 'unknown');
    return say(isShip && left.length ? left : settled);
  }

  private isUntaught(step: Hint): boolean {
    return this.teaches && step.name !== null && !this.services.settings.current.tipsSeen.includes(tipId(step));
  }

  private noteTaught(step: Hint): void {
    void this.services.settings.update(({ tipsSeen }) => ({ tipsSeen: withItem(tipsSeen, tipId(step), true) }));
  }

  private dismiss(): void {
    if (this.shown && this.isLesson) this.noteTaught(this.shown);
    [this.shown, this.isLesson] = [null, false];
  }

  /** The first says what the numbers are, and one about water says how to pencil with the device in hand. */
  private asLesson(step: Hint): string {
    const lesson = `${this.attempt.day.changes ? '' : `${text.daily.hints.numbers} `}${this.wordsOf(step)}`;
    if (step.isShip) return lesson;
    const { controls } = this.services;
    const { howToFill, howToPencil } = text.daily.hints;
    const glyph = controls.present([{ button: 'rotate', label: '' }])[0]?.glyph ?? '';
    const byHand = isPointer(controls.lastDevice) ? howToPencil.pointer : howToPencil.buttons({ glyph });
    return `${lesson} ${step.name === 'line-met' ? howToFill : byHand}`;
  }
}
