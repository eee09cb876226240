// Which device belongs to which seat, for hotseat, party and cabinet alike. Several seats may share one.
import type { Seat } from '../../core/rules/commands';
import { isCommitment, isPointer, type Action, type Device } from './actions';

/** Keyboard, mouse and touch are all the same place to sit. */
export const placeOf = (device: Device): Device => (isPointer(device) ? 'keyboard' : device);

export class SeatMap {
  /** `null` for a seat that waits to be taken. A bot's seat is not in it. */
  private readonly devices: Map<Seat, Device | null>;
  private readonly isClaimedInPlay: boolean;

  /** With no seats given, each captain claims the device that they first confirm with. */
  constructor(given?: Iterable<readonly [Seat, Device | null]>) {
    this.devices = new Map(given);
    this.isClaimedInPlay = given === undefined;
  }

  get vacancies(): Seat[] {
    return [...this.devices].filter(([, device]) => device === null).map(([seat]) => seat);
  }

  /** Whether each captain has a device of their own. */
  get isExclusive(): boolean {
    const places = [...this.devices.values()].map((device) => device && placeOf(device));
    return places.length > 1 && (places.includes(null) || new Set(places).size === places.length);
  }

  /** The next press that confirms for this seat makes that device its own. */
  isClaimable(seat: Seat): boolean {
    return this.isClaimedInPlay && !this.devices.get(seat);
  }

  /** `undefined` for a bot's seat. */
  at(seat: Seat): Device | null | undefined {
    return this.devices.get(seat);
  }

  holds(seat: Seat, device: Device): boolean {
    const held = this.devices.get(seat);
    return Boolean(held && placeOf(held) === placeOf(device));
  }

  isInUse(device: Device): boolean {
    return [...this.devices.keys()].some((seat) => this.holds(seat, device));
  }

  /** Whether an action may act for a seat. Captains who have claimed the same device may use any. */
  admits(seat: Seat, action: Action): boolean {
    if (!this.isClaimedInPlay) return this.holds(seat, action.device);
    const isClaimable = this.isClaimable(seat);
    if (this.isExclusive && (isClaimable ? this.isInUse(action.device) : !this.holds(seat, action.device)))
      return false;
    if (isClaimable && isCommitment(action)) this.take(seat, action.device);
    return true;
  }

  /** The device to show a seat's prompts for. Who moves from the keyboard to the mouse is not moved back. */
  deviceOf(seat: Seat, lastUsed: Device): Device {
    return this.holds(seat, lastUsed) ? lastUsed : (this.devices.get(seat) ?? lastUsed);
  }

  take(seat: Seat, device: Device): void {
    this.devices.set(seat, device);
  }

  giveToBot(seat: Seat): void {
    this.devices.delete(seat);
  }

  /** A pad has gone. Returns whether anybody was using it. */
  vacate(device: Device): boolean {
    const seats = [...this.devices.keys()].filter((seat) => this.holds(seat, device));
    const staysReserved = !this.isClaimedInPlay || this.isExclusive;
    for (const seat of seats) {
      if (staysReserved) this.devices.set(seat, null);
      else this.devices.delete(seat);
    }
    return seats.length > 0;
  }

  clear(): void {
    this.devices.clear();
  }
}
