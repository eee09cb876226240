// Pays a seat's perks when their moments come. What they tell of the rival's sea is told to everyone.
import { at, leaders } from '../lists';
import { scanArea } from '../rules/aiming';
import { otherSeat, shotsOf, type GameEvent, type Report, type Seat, type Shot } from '../rules/commands';
import { surroundings, type Coord } from '../rules/coordinates';
import { MISSES_PER_PERK, type Gift, type Trigger } from '../rules/fittings';
import type { Board } from './board';
import { earnCharges } from './effects';
import type { GameState, SeatState } from './state';

interface Payment {
  readonly own: SeatState;
  readonly rival: Board;
  readonly amount: number;
  /** The one that set it off. */
  readonly shot: Shot | undefined;
}

const lightOpen = (board: Board, cells: readonly Coord[]) =>
  board.light(cells.filter((cell) => board.cell(cell).mark === 'unknown'));

/** Of the ships afloat that are no civilians, the first with the highest score. */
function shipBy({ ships }: Board, score: (length: number) => number) {
  const warships = ships.filter(({ type, isSunk }) => !type.civilian && !isSunk);
  return warships[leaders(warships, ({ type }) => [score(type.length)])[0] ?? -1];
}

const GIVE: Record<Gift, (payment: Payment) => unknown> = {
  charges: ({ own, amount }) => earnCharges(own, amount),
  shots: ({ own, amount }) => (own.extraShots += amount),
  scan: ({ rival, shot }) => shot && rival.sense(shot.cell, scanArea(shot.cell, rival.rules.sea)),
  glow: ({ rival, shot }) => shot && lightOpen(rival, scanArea(shot.cell, rival.rules.sea)),
  ring: ({ rival, shot }) => {
    const wreck = shot && rival.cell(shot.cell).ship;
    const cells = wreck?.isSunk ? wreck.cells : [];
    for (const cell of cells) lightOpen(rival, surroundings(cell, rival.rules.sea));
  },
  spy: ({ rival, amount }) => {
    const ship = shipBy(rival, (length) => -length);
    for (let told = 0; ship && told < amount; told++) rival.flash(ship.number);
  },
  hull: ({ rival }) => {
    const ship = shipBy(rival, (length) => length);
    return ship && lightOpen(rival, [ship.middle]);
  },
};

export function payPerks(state: GameState, seat: Seat, trigger: Trigger, shot?: Shot): GameEvent[] {
  const own = at(state.seats, seat);
  const due = own.forces.fittings?.perks?.filter(({ on }) => on === trigger) ?? [];
  return due.map(({ id, gives, amount }) => {
    GIVE[gives]({ own, rival: at(state.seats, otherSeat(seat)).board, amount, shot });
    return { kind: 'perk', seat, id };
  });
}

/** The perks that one missile sets off, for its captain and for the one who was fired at. */
export function payPerksFor(state: GameState, report: Report): GameEvent[] {
  const { seat, target, kind } = report;
  const own = at(state.seats, seat);
  const events = shotsOf(report).flatMap((shot) => {
    if (shot.outcome === 'sunk') return [...payPerks(state, seat, 'sinking', shot), ...payPerks(state, target, 'loss')];
    if (kind !== 'shot') return [];
    if (shot.outcome === 'hit') return payPerks(state, seat, 'hit', shot);
    return ++own.plainMisses % MISSES_PER_PERK ? [] : payPerks(state, seat, 'miss', shot);
  });
  return kind === 'weapon' ? [...events, ...payPerks(state, seat, 'weapon')] : events;
}
