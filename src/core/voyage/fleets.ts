// The ships of a voyage: what each captain sets sail with, and what the rivals bring to each battle.
import type { Character } from '../rules/characters';
import type { ShipClass, ShipId } from '../rules/rule-set';
import type { WeaponId } from '../rules/weapons';
import type { RefitId } from './refits';

export const ship = (id: ShipId, length: number, weapon?: WeaponId): ShipClass => ({
  id,
  name: '',
  length,
  civilian: false,
  stealth: false,
  ...(weapon && { weapon }),
});

const carrier = (weapon?: WeaponId) => ship('carrier', 5, weapon);
const battleship = (weapon?: WeaponId) => ship('battleship', 4, weapon);
const cruiser = (weapon?: WeaponId) => ship('cruiser', 3, weapon);
const submarine = (weapon?: WeaponId) => ship('submarine', 3, weapon);
const destroyer = (weapon?: WeaponId) => ship('destroyer', 2, weapon);

export const FIRST_CAPTAIN: Character = 'inky';

/** A captain with a refit of their own pays for it in guns. */
export const OWN_FLEETS: Readonly<Record<Character, { fleet: readonly ShipClass[]; refits: readonly RefitId[] }>> = {
  inky: { fleet: [cruiser(), submarine('torpedo'), destroyer('depth-charges')], refits: [] },
  pip: { fleet: [cruiser('flare'), destroyer(), destroyer()], refits: ['salvage'] },
  pinch: { fleet: [cruiser(), destroyer('depth-charges'), destroyer()], refits: ['vengeance'] },
  finn: { fleet: [submarine('torpedo'), submarine(), destroyer()], refits: ['press-on'] },
  bosun: { fleet: [battleship('barrage'), cruiser(), destroyer()], refits: ['powder'] },
  rivet: { fleet: [cruiser('flare'), submarine('torpedo'), destroyer()], refits: ['hydrophone'] },
  lily: { fleet: [cruiser(), submarine(), destroyer('depth-charges')], refits: ['spy'] },
  tusk: { fleet: [carrier('air-strike'), battleship('barrage'), destroyer('depth-charges')], refits: [] },
};

/** By battle, longest ship first: the calmer route's, and the harder one's. */
export const RIVAL_FLEETS: readonly (readonly (readonly ShipClass[])[])[] = [
  [
    [battleship(), cruiser(), submarine()],
    [battleship(), cruiser(), destroyer()],
  ],
  [
    [battleship(), submarine('torpedo'), destroyer('depth-charges')],
    [battleship(), cruiser(), submarine('torpedo'), destroyer('depth-charges')],
  ],
  [
    [battleship(), cruiser('flare'), submarine('torpedo'), destroyer()],
    [battleship('barrage'), submarine('torpedo'), destroyer('depth-charges'), destroyer()],
  ],
  [
    [carrier('air-strike'), cruiser(), submarine('torpedo'), destroyer()],
    [battleship('barrage'), cruiser('flare'), submarine('torpedo'), destroyer('depth-charges'), destroyer()],
  ],
  [
    [carrier('air-strike'), cruiser('flare'), submarine(), destroyer('depth-charges')],
    [battleship('barrage'), submarine('torpedo'), destroyer('depth-charges'), destroyer()],
  ],
  [
    [battleship('barrage'), cruiser(), submarine('torpedo'), destroyer('depth-charges')],
    [carrier('air-strike'), battleship('barrage'), submarine('torpedo'), destroyer('depth-charges'), destroyer()],
  ],
  [
    [
      carrier('air-strike'),
      battleship('barrage'),
      cruiser('flare'),
      submarine('torpedo'),
      destroyer('depth-charges'),
      destroyer(),
    ],
  ],
];
