// The fleet that Placement offers a captain again. Where no history is kept, as on a cabinet, there is none.
import { at } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import type { Layout } from '../../../core/rules/layout';
import { rulesOf, type View } from '../../../core/rules/view';
import type { Needs } from '../../career/services';

export function lastFleetAt(seat: Seat, view: View, { captains, venue }: Needs<'captains' | 'venue'>): Layout | null {
  return venue.has('history') ? captains.lastFleetOf(at(view.captains, seat).name, rulesOf(view, seat)) : null;
}
