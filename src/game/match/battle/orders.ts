// Orders: turns a captain's aim, salvo marks and typed squares into a move, or says why not.
// Takes the aim and the view as it is shown; gives a move, or `null` while a salvo is still being marked.
import { at } from '../../../core/lists';
import { latinCapitals } from '../../../core/names';
import { ok, refuse, type Result } from '../../../core/result';
import { checkAim, checkKind, shotsDue } from '../../../core/rules/aiming';
import type { Seat } from '../../../core/rules/commands';
import { makeCoord, parseRanges, sameCoord, type Coord } from '../../../core/rules/coordinates';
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
    if (this.isSalvoReady) return { button: 'confirm', label: text.battle.fireSalvo };
    return {
      button: 'confirm',
      label: includesCell(marked, cursor) ? text.battle.unmark : text.battle.mark(marked.length + 1, this.due),
      isDim: true,
    };
  }

  /** Fires at the cursor. In a salvo it marks the cursor's square, and fires once all are marked. */
  confirm(): Order {
    const { cursor, marked } = this.aim;
    if (this.isSalvo) return this.isSalvoReady ? ok({ kind: 'fire', cells: marked }) : this.toggle(cursor);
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

  /** Every square of the salvo is marked. */
  get isSalvoReady(): boolean {
    return this.isSalvo && this.aim.marked.length === this.due;
  }

  /** `B3` fires and `scan B3` scans. In a salvo any number of squares are marked, and an empty entry fires them. */
  typed(typed: string): Order {
    if (!typed.trim() && this.isSalvoReady) return this.confirm();
    const plain = latinCapitals(typed);
    const scanWord = latinCapitals(text.battle.scan);
    if (plain.includes(scanWord)) return this.typedScan(plain.replace(scanWord, ' ').trim());
    const cells = parseRanges(typed, seaOf(this.view, this.rival));
    if (!cells.ok) return cells;
    if (this.isSalvo) return this.mark(cells.value);
    if (cells.value.length > 1) return refuse('wrong-shot-count', 1, cells.value.length);
    this.aim.cursor = at(cells.value, 0);
    return this.confirm();
  }

  private typedScan(squares: string): Order {
    const isOwn = checkKind(at(this.view.captains, this.seat).forces, 'scan');
    if (!isOwn.ok) return isOwn;
    const cells = parseRanges(squares, seaOf(this.view, this.rival));
    if (!cells.ok && cells.code !== 'not-a-square') return cells;
    if (!cells.ok || cells.value.length > 1) return refuse('scan-where');
    this.aim.cursor = at(cells.value, 0);
    return this.use('scan');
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
