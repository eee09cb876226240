// Orders: turns a captain's aim, salvo marks and typed squares into a move, or says why not.
// Takes the aim and the view as it is shown; gives a move, or `null` while a salvo is still being marked.
import { at } from '../../../core/lists';
import { ok, refuse, type Result } from '../../../core/result';
import { checkAim, checkKind, shotsDue } from '../../../core/rules/aiming';
import type { Seat } from '../../../core/rules/commands';
import { makeCoord, parseCoord, parseCoords, sameCoord, type Coord } from '../../../core/rules/coordinates';
import { moveAt, MOVES, type Move, type MoveKind } from '../../../core/rules/moves';
import { seaOf, type View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import type { Prompt } from '../../input/prompt';
import type { Aim } from '../../shell/aim';
import { includesCell } from '../../shell/board-picture';

export type Order = Result<Move | null>;

export class Orders {
  constructor(
    private readonly aim: Aim,
    private readonly view: View,
    private readonly seat: Seat,
    private readonly rival: Seat,
  ) {}

  get isSalvo(): boolean {
    return this.view.rules.shots === 'salvo';
  }

  /** The move beside the shot that this captain has, if there is one. */
  get special(): MoveKind | null {
    return at(this.view.captains, this.seat).forces.moves.find((kind) => !MOVES[kind].followsShotRule) ?? null;
  }

  /** How many shots the turn takes. */
  get due(): number {
    return shotsDue(this.view, this.seat, this.rival);
  }

  /** What confirming would do now. */
  get prompt(): Prompt {
    const { cursor, marked } = this.aim;
    const isOpen = this.check(cursor).ok;
    if (!this.isSalvo)
      return {
        button: 'confirm',
        label: isOpen ? text.battle.fireAt(makeCoord(cursor)) : text.battle.fire,
        isDim: !isOpen,
      };
    if (marked.length === this.due) return { button: 'confirm', label: text.battle.fireSalvo };
    return {
      button: 'confirm',
      label: includesCell(marked, cursor) ? text.battle.unmark : text.battle.mark(marked.length + 1, this.due),
      isDim: true,
    };
  }

  /** Fires at the cursor. In a salvo it marks the cursor's square, and fires once all are marked. */
  confirm(): Order {
    const { cursor, marked } = this.aim;
    if (this.isSalvo) return marked.length === this.due ? ok({ kind: 'fire', cells: marked }) : this.toggle(cursor);
    return this.use('fire');
  }

  toggle(cell: Coord): Order {
    const { aim } = this;
    if (!includesCell(aim.marked, cell)) return this.mark([cell]);
    aim.marked = aim.marked.filter((other) => !sameCoord(other, cell));
    return ok(null);
  }

  /** Takes back the mark under the cursor, or else the last one. */
  unmark(): Order {
    const { cursor, marked } = this.aim;
    return this.toggle(includesCell(marked, cursor) ? cursor : at(marked, marked.length - 1));
  }

  /** One aim of a move, at the cursor. */
  use(kind: MoveKind): Order {
    const { cursor } = this.aim;
    const isOwn = checkKind(at(this.view.captains, this.seat).forces, kind);
    const allowed = isOwn.ok ? this.check(cursor, kind) : isOwn;
    return allowed.ok ? ok(moveAt(kind, [cursor])) : allowed;
  }

  /** `B3` fires, `scan B3` scans, and in a salvo any number of squares are marked. */
  typed(typed: string): Order {
    const sea = seaOf(this.view, this.rival);
    const scanWord = new RegExp(`^\\s*${text.battle.scan}\\b`, 'i');
    const isScan = scanWord.test(typed);
    if (this.isSalvo && !isScan) {
      const cells = parseCoords(typed, sea);
      return cells.ok ? this.mark(cells.value) : cells;
    }
    const cell = parseCoord(typed.replace(scanWord, ''), sea);
    if (!cell.ok) return cell;
    this.aim.cursor = cell.value;
    return isScan ? this.use('scan') : this.confirm();
  }

  private check(cell: Coord, kind: MoveKind = 'fire'): Result {
    const { sea, forces } = at(this.view.captains, this.rival);
    return checkAim(MOVES[kind], cell, sea, forces.sea);
  }

  /** All of the squares, or none. */
  private mark(cells: readonly Coord[]): Order {
    const marked = [...this.aim.marked];
    for (const cell of cells) {
      const open = this.check(cell);
      if (!open.ok) return open;
      if (includesCell(marked, cell)) return refuse('twice-in-salvo', makeCoord(cell));
      marked.push(cell);
    }
    if (marked.length > this.due) return refuse('salvo-full', this.due);
    this.aim.marked = marked;
    this.aim.cursor = at(marked, marked.length - 1);
    return ok(null);
  }
}
