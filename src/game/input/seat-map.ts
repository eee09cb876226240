// Which device belongs to which seat, for hotseat, party and cabinet alike. Several seats may share one.
// It remembers each seat's last device, so that one which comes back, or a loaded game, seats the same person again.
import type { Seat } from '../../core/rules/commands';
import { isCommitment, isGlance, isPointer, type Action, type Device } from './actions';
import type { KnownDevice, Pads } from './pads';

/** By seat: the device that last had it, if any did. */
export type Seating = readonly (KnownDevice | null)[];

/** Keyboard, mouse and touch are all the same place to sit. */
export const placeOf = (device: Device): Device => (isPointer(device) ? 'keyboard' : device);

/** Whether an action on the wrong device is told so. A cursor that is nudged is not. */
export const deservesAnswer = (action: Action): boolean =>
  isCommitment(action) || (action.kind === 'button' && !isGlance(action));

export class SeatMap {
  /** `null` for a seat that waits to be taken. A bot's seat is not in it. */
  private readonly devices: Map<Seat, Device | null>;
  private readonly known: (KnownDevice | null)[];
  private readonly isClaimedInPlay: boolean;

  /** With no seats given, each captain claims the device that they first confirm with. */
  constructor(
    private readonly pads: Pick<Pads, 'identify' | 'isPresent'>,
    seating: Seating = [],
    given?: Iterable<readonly [Seat, Device | null]>,
  ) {
    this.known = [...seating];
    this.devices = new Map(given ?? seating.map((_, seat) => [seat, null]));
    this.isClaimedInPlay = given === undefined;
  }

  get seating(): Seating {
    return Array.from(this.known, (known) => known ?? null);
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
    const own = isCommitment(action) && !this.isInUse(action.device) ? this.seatOf(action.device) : undefined;
    if (own !== undefined) this.take(own, action.device);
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

  /**
   * The vacant seat that a device had before. A pad is known by its port and model, or else by its model alone, where
   * no such pad is in the old port.
   */
  seatOf(device: Device): Seat | undefined {
    const { model } = this.pads.identify(device);
    const alike = this.vacancies.flatMap((seat) => {
      const known = this.known[seat];
      return known?.model === model ? [{ seat, known }] : [];
    });
    const same = alike.find(({ known }) => placeOf(known.device) === placeOf(device));
    if (same || this.isInUse(device)) return same?.seat;
    const moved = alike.filter(({ known }) => !this.pads.isPresent(known));
    // Of two pads that are alike and have both moved, the first to press could be either.
    return moved.length === 1 ? moved[0]?.seat : undefined;
  }

  /** The vacant seat for a device that had none: if possible, one whose own device is not here to take it. */
  get freeSeat(): Seat | undefined {
    const { vacancies, known, pads } = this;
    return vacancies.find((seat) => !known[seat] || !pads.isPresent(known[seat])) ?? vacancies[0];
  }

  take(seat: Seat, device: Device): void {
    this.devices.set(seat, device);
    this.known[seat] = this.pads.identify(device);
  }

  /** The seat waits to be taken, by whoever comes. */
  free(seat: Seat): void {
    this.devices.set(seat, null);
    this.known[seat] = null;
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
    this.known.length = 0;
  }
}
