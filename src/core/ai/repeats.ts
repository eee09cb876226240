// Repeats: whole layouts that a player may use again, as they were or mirrored.
// Takes fleets as hulls; gives their mirror images, and whether one agrees with what is known of a sea.
import { at } from '../lists';
import { scanArea } from '../rules/aiming';
import { coordAt, indexOf, isInBox, type Size } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { toMiddle } from '../rules/weapons';
import { hullOf, squaresOf, type Hull } from './berths';

/** Equal for layouts that differ at most by ships of one length having traded places. */
export function footprint(hulls: readonly Hull[]): string {
  return hulls
    .map(({ length, berth }) => `${length}@${berth}`)
    .sort()
    .join();
}

/** The three other ways to flip a layout, or on a square sea the seven other ways to flip or turn it. */
export function mirrorImages(hulls: readonly Hull[], sea: Size): Hull[][] {
  return [1, 2, 3, 4, 5, 6, 7].slice(0, sea.width === sea.height ? 7 : 3).map((way) =>
    hulls.map(({ left, top, right, bottom, length }) => {
      const x = way & 1 ? sea.width - 1 - right : left;
      const y = way & 2 ? sea.height - 1 - bottom : top;
      return hullOf(way & 4 ? { x: y, y: x, vertical: right > left } : { x, y, vertical: bottom > top }, length, sea);
    }),
  );
}

/** Whether the fleet would have given the marks, the wrecks, the flashes and the answers that the view shows. */
export function agrees(hulls: readonly Hull[], view: SeaView, { sea, fleet }: RuleSet): boolean {
  const { marks } = view;
  let struck = 0;
  const echoes = new Set<number>();
  for (const [ship, hull] of hulls.entries()) {
    const squares = squaresOf(hull, sea);
    const count = (mark: string) => squares.filter((square) => marks[square] === mark).length;
    const open = count('unknown');
    const isWreck = view.ships.some(
      ({ sunk, berth }, other) =>
        sunk &&
        berth &&
        at(fleet, other).length === hull.length &&
        hullOf(berth, hull.length, sea).berth === hull.berth,
    );
    if (!isWreck && (!open || open + count('hit') < hull.length)) return false;
    struck += hull.length - open;
    if (!at(fleet, ship).stealth) for (const square of squares) echoes.add(square);
  }
  return (
    struck === marks.filter((mark) => mark === 'hit' || mark === 'sunk').length &&
    view.lights.every(({ cell, found }) => found === echoes.has(indexOf(cell, sea))) &&
    // Ships of one length may have traded places.
    view.flashes.every(({ ship, area }) =>
      hulls.some(
        (hull) =>
          hull.length === at(fleet, ship).length &&
          isInBox(coordAt(at(squaresOf(hull, sea), toMiddle(hull.length)), sea), area),
      ),
    ) &&
    view.scans.every(({ cell, found }) => found === scanArea(cell, sea).some((near) => echoes.has(indexOf(near, sea))))
  );
}
