// Targets: which rival a computer captain fires at, where there is more than one.
// Takes a view and a seat; gives the rivals that are most worth a shot, from public knowledge alone.

import { at, leaders, sum } from '../lists';
import { cellsMarked } from '../rules/aiming';
import type { Seat } from '../rules/commands';
import { sameCoord } from '../rules/coordinates';
import { rivalsOf, seaOf, shipsAfloat, type View } from '../rules/view';

/** Lives, then unhit ship squares. */
function health({ captains }: View, rival: Seat): number[] {
  const { lives, sea, forces } = at(captains, rival);
  const squares = sum(shipsAfloat(forces, sea).map((ship) => ship.length));
  return [lives, squares - cellsMarked('hit', sea.marks, forces.sea).length];
}

/** A kill goes to the first hit, so a ship that one has hit oneself is worth finishing, and one that others have is not. */
function promise(view: View, seat: Seat, rival: Seat): number[] {
  const { recent, captains } = view;
  const { marks } = at(captains, rival).sea;
  const hits = cellsMarked('hit', marks, seaOf(view, rival));
  const shooters = hits.map(
    (hit) =>
      recent.findLast(({ kind, target, cell }) => kind === 'shot' && target === rival && sameCoord(cell, hit))?.seat,
  );
  const density = at(health(view, rival), 1) / cellsMarked('unknown', marks, seaOf(view, rival)).length;
  return [shooters.includes(seat) ? 1 : hits.length ? -1 : 0, density];
}

export function bestTargets(view: View, seat: Seat): Seat[] {
  const rivals = rivalsOf(view, seat);
  if (rivals.length < 2) return rivals;
  const worth = (rival: Seat) => (view.party?.mode === 'most-kills' ? promise(view, seat, rival) : health(view, rival));
  return leaders(rivals, worth).map((place) => at(rivals, place));
}
