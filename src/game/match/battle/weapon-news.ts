// What came of a weapon, in words: a few for the log, and more for a player who cannot see the sea.
import { at } from '../../../core/lists';
import type { WeaponReport } from '../../../core/rules/commands';
import { makeCoord } from '../../../core/rules/coordinates';
import { fleetOf, type View } from '../../../core/rules/view';
import { describeFlash } from '../../../core/rules/weapon-text';
import type { Weapon } from '../../../core/rules/weapons';
import { inRow, shipName, text, weaponName } from '../../../core/text';

export function weaponBehind(view: View, { seat, from }: Pick<WeaponReport, 'seat' | 'from'>): Weapon {
  const { weapon } = at(fleetOf(view, seat), from);
  if (!weapon) throw new Error(`Ship ${from} of seat ${seat} has no weapon`);
  return weapon;
}

export function weaponNews(view: View, report: WeaponReport): { what: string; more: string[] } {
  const { seat, target, from, shots, lights, flash } = report;
  const words = text.weaponReport;
  const nameOf = (ship: number) => shipName(at(fleetOf(view, target), ship));
  const hits = shots.filter(({ outcome }) => outcome !== 'miss');
  const hulls = lights.filter(({ found }) => found).map(({ cell }) => makeCoord(cell));
  const sunk = hits.flatMap(({ outcome, ship }) =>
    outcome === 'sunk' && ship !== null ? [words.sunk({ isOwn: target === view.viewer, ship: nameOf(ship) })] : [],
  );
  const squares = hits.map(({ cell, ship }) =>
    ship === null ? makeCoord(cell) : words.on({ cell: makeCoord(cell), ship: nameOf(ship) }),
  );
  const results = lights.length
    ? [words.hulls({ count: hulls.length })]
    : [words.hits({ count: hits.length }), ...sunk];
  return {
    what: words.what({ weapon: weaponName(weaponBehind(view, report)), results: inRow(results) }),
    more: [
      ...(squares.length ? [words.hitAt({ squares })] : []),
      ...(hulls.length ? [words.litAt({ squares: hulls })] : []),
      flash
        ? text.flash.told({
            isOwn: seat === view.viewer,
            ship: shipName(at(fleetOf(view, seat), from)),
            where: describeFlash(flash),
          })
        : text.flash.none,
    ],
  };
}
