// Map pool: which maps a party draws its rounds from. It is remembered.
// Takes the settings and the player's own rule sets; gives every map on offer, and those that are ticked.

import { withItem } from '../../../core/lists';
import type { Needs } from '../../career/services';
import { previewOf } from '../../menus/rules/preview';
import { partyMaps, type PartyMap } from './maps';

export class MapPool {
  readonly all: readonly PartyMap[];

  constructor(private readonly services: Needs<'settings' | 'maps' | 'venue'>) {
    this.all = partyMaps(
      services.venue.has('files') ? services.maps.list.filter(({ rules }) => previewOf(rules).fit.ok) : [],
    );
  }

  /** Until a pool is chosen, it is every built-in map. */
  get chosen(): PartyMap[] {
    const { partyPool } = this.services.settings.current;
    return this.all.filter(({ id, isOwn }) => partyPool?.includes(id) ?? !isOwn);
  }

  choose(maps: readonly PartyMap[]): void {
    void this.services.settings.update({ partyPool: maps.map(({ id }) => id) });
  }

  toggle(map: PartyMap): void {
    const isIn = !this.chosen.includes(map);
    const usual = this.all.flatMap(({ id, isOwn }) => (isOwn ? [] : [id]));
    void this.services.settings.update(({ partyPool }) => ({ partyPool: withItem(partyPool ?? usual, map.id, isIn) }));
  }
}
