// Orders: turns a captain's aim, salvo marks, armed weapon and typed squares into a move, or says why not.
// Takes the aim and the view as it is shown; gives a move, or `null` while an order is only begun.
import { at } from '../../../core/lists';
import { latinCapitals } from '../../../core/names';
import { ok, refuse, type Result } from '../../../core/result';
import { checkAim, checkKind, checkWeaponAim, shotsDue, weaponOf } from '../../../core/rules/aiming';
import type { Seat } from '../../../core/rules/commands';
import { makeCoord, parseRanges, sameCoord, type Coord, type Size } from '../../../core/rules/coordinates';
import { moveAt, MOVES, type Heading, type Move, type MoveKind, type WeaponAim } from '../../../core/rules/moves';
import { seaOf, type CaptainView, type View } from '../../../core/rules/view';
import { parseWeaponOrder, type TypedWeapon } from '../../../core/rules/weapon-text';
import { rowOf, type Weapon } from '../../../core/rules/weapons';
import { midSentence, spokenOrEnglish, text, weaponName } from '../../../core/text';
import type { Prompt } from '../../input/prompt';
import type { Aim } from '../../shell/aim';
import { includesCell } from '../../shell/board-picture';

export type Order = Result<Move | null>;

export interface AimedWeapon extends WeaponAim {
  readonly weapon: Weapon;
}

/** A line that is given no heading runs in from the edge that its square lies on. */
function usualHeading(weapon: Weapon, cell: Coord | null, { width, height }: Size): Heading {
  if (rowOf(weapon).pattern !== 'line' || !cell?.x) return 'right';
  return cell.y === 0 ? 'down' : cell.x === width - 1 ? 'left' : cell.y === height - 1 ? 'up' : 'right';
}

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
    return this.own.forces.moves.find((kind) => !MOVES[kind].followsShotRule) ?? null;
  }

  /** The weapon under the cursor. One that has sunk since it was armed is gone. */
  get armed(): AimedWeapon | null {
    const { armed, cursor } = this.aim;
    return armed && armed !== 'scan' ? this.withWeapon({ ...armed, cell: cursor }) : null;
  }

  /** The weapon that has its place in the salvo. */
  get laid(): AimedWeapon | null {
    return this.aim.laid && this.withWeapon(this.aim.laid);
  }

  get isArmed(): boolean {
    return this.aim.armed === 'scan' || this.armed !== null;
  }

  /** How many of a salvo's shots are chosen. */
  get chosen(): number {
    return this.aim.marked.length + Number(this.laid !== null);
  }

  /** How many shots the turn takes. */
  get due(): number {
    return shotsDue(this.view, this.seat, this.rival);
  }

  /** What confirming would do now. */
  get prompt(): Prompt {
    const { cursor, marked } = this.aim;
    const { armed } = this;
    if (this.aim.armed === 'scan')
      return { button: 'confirm', label: text.battle.scan, isDim: !this.check(cursor, 'scan').ok };
    if (armed) {
      const label =
        this.due > 1
          ? text.arsenal.lay({ weapon: midSentence(weaponName(armed.weapon)) })
          : text.battle.fireAt({ cell: makeCoord(cursor) });
      return { button: 'confirm', label, isDim: !this.checkWeapon(armed).ok };
    }
    const isOpen = this.check(cursor).ok;
    if (!this.isSalvo)
      return {
        button: 'confirm',
        label: isOpen ? text.battle.fireAt({ cell: makeCoord(cursor) }) : text.battle.fire,
        isDim: !isOpen,
      };
    if (this.isSalvoReady) return { button: 'confirm', label: text.battle.fireSalvo };
    return {
      button: 'confirm',
      label: includesCell(marked, cursor)
        ? text.battle.unmark
        : text.battle.mark({ shot: this.chosen + 1, shots: this.due }),
      isDim: true,
    };
  }

  /** Fires at the cursor. In a salvo it marks the cursor's square, and fires once all are marked. */
  confirm(): Order {
    const { cursor, marked: cells, laid } = this.aim;
    const { armed } = this;
    if (armed) return this.fireWeapon(armed);
    if (this.aim.armed === 'scan') return this.use('scan');
    if (!this.isSalvo) return this.use('fire');
    if (!this.isSalvoReady) return this.toggle(cursor);
    return ok(laid && this.laid ? { kind: 'weapon', ...laid, cells } : { kind: 'fire', cells });
  }

  /** It takes the place of any weapon that the salvo had. */
  arm(from: number, heading: Heading = 'right'): Order {
    const weapon = weaponOf(this.own, from);
    if (!weapon.ok) return weapon;
    this.aim.armed = { from, heading };
    this.aim.laid = null;
    return ok(null);
  }

  toggle(cell: Coord): Order {
    const { aim } = this;
    if (!includesCell(aim.marked, cell)) return this.mark([cell]);
    aim.marked = aim.marked.filter((other) => !sameCoord(other, cell));
    return ok(null);
  }

  /** Takes back the mark under the cursor, or else the last one, and then the weapon. */
  unmark(): Order {
    const { cursor, marked, laid } = this.aim;
    if (laid && (!marked.length || (sameCoord(laid.cell, cursor) && !includesCell(marked, cursor)))) {
      this.aim.laid = null;
      return ok(null);
    }
    return this.toggle(includesCell(marked, cursor) ? cursor : at(marked, marked.length - 1));
  }

  /** One aim of a move, at the cursor. */
  use(kind: MoveKind): Order {
    const { cursor } = this.aim;
    const isOwn = checkKind(this.own.forces, kind);
    const allowed = isOwn.ok ? this.check(cursor, kind) : isOwn;
    return allowed.ok ? ok(moveAt(kind, [cursor])) : allowed;
  }

  /** Every square of the salvo is marked. */
  get isSalvoReady(): boolean {
    return this.isSalvo && !this.isArmed && this.chosen === this.due;
  }

  /** `B3` fires, `scan B3` scans and `flare B3` fires a weapon. In a salvo any number of squares are marked, and an empty entry fires them. */
  typed(typed: string): Order {
    if (!typed.trim() && this.isSalvoReady) return this.confirm();
    const sea = seaOf(this.view, this.rival);
    const cells = parseRanges(typed, sea);
    const weapon = cells.ok ? null : parseWeaponOrder(typed, this.own.forces.fleet, sea);
    if (weapon) return weapon.ok ? this.typedWeapon(weapon.value) : weapon;
    const plain = latinCapitals(typed);
    const scanWord = spokenOrEnglish(() => [latinCapitals(text.battle.scan)]).find((word) => plain.includes(word));
    if (scanWord) return this.typedScan(plain.replace(scanWord, ' ').trim());
    if (!cells.ok) return this.typedAim(typed, sea) ?? cells;
    if (this.isSalvo && !this.isArmed) return this.mark(cells.value);
    if (cells.value.length > 1) return refuse('wrong-shot-count', 1, cells.value.length);
    this.aim.cursor = at(cells.value, 0);
    return this.confirm();
  }

  private get own(): CaptainView {
    return at(this.view.captains, this.seat);
  }

  private withWeapon(aim: WeaponAim): AimedWeapon | null {
    const weapon = weaponOf(this.own, aim.from);
    return weapon.ok ? { ...aim, weapon: weapon.value } : null;
  }

  private checkWeapon(aim: AimedWeapon): Result {
    const { sea, forces } = at(this.view.captains, this.rival);
    return checkWeaponAim(aim.weapon, aim, sea, forces.sea);
  }

  /** In a salvo of several it is laid, to be fired with the rest. */
  private fireWeapon(aimed: AimedWeapon): Order {
    const { weapon: _weapon, ...aim } = aimed;
    const allowed = this.checkWeapon(aimed);
    if (!allowed.ok) return allowed;
    if (this.due === 1) return ok({ kind: 'weapon', ...aim, cells: [] });
    if (this.aim.marked.length >= this.due) return refuse('salvo-full', this.due);
    this.aim.laid = aim;
    this.aim.armed = null;
    return ok(null);
  }

  /** With no square it is only armed. Of several ships that have it, the first that can fire does. */
  private typedWeapon({ ships, cell, heading }: TypedWeapon): Order {
    const from = ships.find((ship) => weaponOf(this.own, ship).ok) ?? at(ships, 0);
    const weapon = weaponOf(this.own, from);
    if (!weapon.ok) return weapon;
    const way = heading ?? usualHeading(weapon.value, cell, seaOf(this.view, this.rival));
    if (!cell) return this.arm(from, way);
    this.aim.cursor = cell;
    return this.fireWeapon({ from, cell, heading: way, weapon: weapon.value });
  }

  /** A square and a heading for the weapon that is armed, if one is. */
  private typedAim(typed: string, sea: Size): Order | null {
    const { armed } = this;
    const order = armed && parseWeaponOrder(`${weaponName(armed.weapon)} ${typed}`, this.own.forces.fleet, sea);
    return order && (order.ok ? this.typedWeapon({ ...order.value, ships: [armed.from] }) : order);
  }

  private typedScan(squares: string): Order {
    const isOwn = checkKind(this.own.forces, 'scan');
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
    if (marked.length + Number(this.laid !== null) > this.due) return refuse('salvo-full', this.due);
    this.aim.marked = marked;
    this.aim.cursor = at(marked, marked.length - 1);
    return ok(null);
  }
}
