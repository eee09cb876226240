// Couch: which device each person at a party holds. Several may share one.
// Takes a device for each seat; gives whether a device may act for a seat, and the seats that lack one.

import type { Seat } from '../../core/rules/commands';
import type { Device } from '../input/actions';
import { placeOf } from '../input/seating';

export class Couch {
  /** `null` for a seat that waits to be taken. Bots are not on the couch. */
  private readonly devices: Map<Seat, Device | null>;

  constructor(people: Iterable<readonly [Seat, Device | null]>) {
    this.devices = new Map(people);
  }

  get vacancies(): Seat[] {
    return [...this.devices].filter(([, device]) => device === null).map(([seat]) => seat);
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

  vacate(device: Device): void {
    for (const [seat, held] of this.devices) if (held === device) this.devices.set(seat, null);
  }
}
