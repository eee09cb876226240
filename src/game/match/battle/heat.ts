// Heat: the coach's map of a sea: the chance of a ship on each open square.
// Takes a view and a seat's sea in it; gives the chances. They come from public knowledge, even where the view shows more.

import { shipChances } from '../../../core/ai/chances';
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import { rulesOf, type SeaView, type View } from '../../../core/rules/view';

const known = new WeakMap<SeaView, Float64Array>();

export function heatOf(view: View, seat: Seat): Float64Array {
  const { sea } = at(view.captains, seat);
  const heat = known.get(sea) ?? shipChances(sea, rulesOf(view, seat));
  known.set(sea, heat);
  return heat;
}
