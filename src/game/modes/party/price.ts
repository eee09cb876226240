// The badge that tells a party's price while it is set up. It is a warning for as long as credits are lacking.
import { text } from '../../../core/text';
import type { Badge } from '../../shell/feedback';
import type { Venue } from '../../shell/venue';

export function priceBadges(venue: Venue, people: number): Badge[] {
  const price = venue.priceFor(people);
  return price
    ? [{ text: text.party.price({ credits: price }), tone: venue.affords(people).ok ? 'plain' : 'warning' }]
    : [];
}
