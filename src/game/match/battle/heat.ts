// Heat: the coach's map of a sea: the chance of a ship on each open square.
// Takes a view and a seat's sea in it; gives the chances. They come from public knowledge, even where the view shows more.

import { shipChances } from '../../../core/ai/chances';
import { at } from '../../../core/lists';
import { rateWeapon, type WeaponRating } from '../../../core/match/review';
import type { Seat } from '../../../core/rules/commands';
import { quarryOf } from '../../../core/rules/fittings';
import type { WeaponAim } from '../../../core/rules/moves';
import { rulesOf, seaOf, type SeaView, type View } from '../../../core/rules/view';
import type { Weapon } from '../../../core/rules/weapons';

const known = new WeakMap<SeaView, Float64Array>();

export function heatOf(view: View, seat: Seat): Float64Array {
  const { sea } = at(view.captains, seat);
  const heat = known.get(sea) ?? shipChances(sea, rulesOf(view, seat), quarryOf(view.objective, seat));
  known.set(sea, heat);
  return heat;
}

/** The coach's rating of a weapon's aim at a seat's sea. */
export const weaponRatingOf = (view: View, seat: Seat, weapon: Weapon, aim: WeaponAim): WeaponRating =>
  rateWeapon(weapon, aim, heatOf(view, seat), at(view.captains, seat).sea, seaOf(view, seat));
