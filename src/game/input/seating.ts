// Seating: which device belongs to which captain in hotseat. Each claims the one that they first confirm with.
// Takes a seat and an action; gives whether that device may act for that seat. Two who claim the same one share all.
import type { Seat } from '../../core/rules/commands';
import { isCommitment, isPad, type Action, type Device } from './actions';

/** Keyboard, mouse and touch are all the same place to sit. */
export const placeOf = (device: Device): string => (isPad(device) || device === 'station-2' ? device : 'desk');

export class Seating {
  /** `null` is a seat whose pad was lost: any device but the rival's can take it up. */
  private readonly claims = new Map<Seat, string | null>();

  /** Whether each captain has a device of their own. */
  get isExclusive(): boolean {
    const places = [...this.claims.values()];
    return places.length > 1 && (places.includes(null) || new Set(places).size === places.length);
  }

  hasDevice(seat: Seat): boolean {
    return Boolean(this.claims.get(seat));
  }

  admits(seat: Seat, action: Action): boolean {
    const place = placeOf(action.device);
    const claim = this.claims.get(seat);
    const isRivals = [...this.claims].some(([other, held]) => other !== seat && held === place);
    if (this.isExclusive && (claim ? claim !== place : isRivals)) return false;
    if (!claim && isCommitment(action)) this.claims.set(seat, place);
    return true;
  }

  /** Returns whether anybody was using the device. */
  vacate(device: Device): boolean {
    const seats = [...this.claims].filter(([, place]) => place === device).map(([seat]) => seat);
    const wasExclusive = this.isExclusive;
    for (const seat of seats) {
      if (wasExclusive) this.claims.set(seat, null);
      else this.claims.delete(seat);
    }
    return seats.length > 0;
  }

  forget(): void {
    this.claims.clear();
  }
}
