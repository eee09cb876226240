// Picks the venue: a cabinet if the address has `?kiosk`, and otherwise home.
import { CabinetVenue } from './cabinet/venue';
import { HomeVenue } from './home';
import type { HostingVenue } from './hosting-venue';

export function venueFor(
  address: URLSearchParams,
  services: ConstructorParameters<typeof CabinetVenue>[0],
): HostingVenue {
  return address.has('kiosk') ? new CabinetVenue(services) : new HomeVenue(services.store);
}
