// Presets: the built-in rule sets, under the ids that the command line uses.
// Takes an id; gives a rule set.
import { presetText, shipNames as names } from '../text/presets';
import { shipClass, type RuleSet } from './rule-set';

const carrier = shipClass(names.carrier, 5);
const battleship = shipClass(names.battleship, 4);
const cruiser = shipClass(names.cruiser, 3);
const submarine = shipClass(names.submarine, 3);
const destroyer = shipClass(names.destroyer, 2);
const patrolBoat = shipClass(names.patrolBoat, 1);

const classic: RuleSet = {
  ...presetText.classic,
  sea: { width: 10, height: 10, islands: [] },
  fleet: [carrier, battleship, cruiser, submarine, destroyer],
  shipsMayTouch: true,
  shots: 'one',
  hitsNameShip: false,
  scan: false,
};

function ladder(ships: number): RuleSet {
  const fleet = [carrier, battleship, cruiser, destroyer, patrolBoat].slice(-ships);
  return { ...classic, ...presetText.ladder(ships), fleet };
}

export const PRESETS = {
  classic,
  'ladder-1': ladder(1),
  'ladder-2': ladder(2),
  'ladder-3': ladder(3),
  'ladder-4': ladder(4),
  'ladder-5': ladder(5),
  skirmish: {
    ...classic,
    ...presetText.skirmish,
    sea: { width: 4, height: 4, islands: [] },
    fleet: [shipClass(names.carrier, 3), shipClass(names.submarine, 2)],
  },
  stealth: {
    ...classic,
    ...presetText.stealth,
    fleet: [
      carrier,
      { ...battleship, stealth: true },
      { ...submarine, stealth: true },
      shipClass(names.clipper, 3, { civilian: true }),
      shipClass(names.dinghy, 1, { civilian: true }),
    ],
    scan: true,
  },
  salvo: { ...classic, ...presetText.salvo, shots: 'salvo' },
  'sea-battle': {
    ...classic,
    ...presetText.seaBattle,
    fleet: [
      battleship,
      cruiser,
      cruiser,
      destroyer,
      destroyer,
      destroyer,
      patrolBoat,
      patrolBoat,
      patrolBoat,
      patrolBoat,
    ],
    shipsMayTouch: false,
    shots: 'again-on-hit',
  },
} as const satisfies Record<string, RuleSet>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** All that decides how a game plays. Names and descriptions do not. */
function substanceOf({ sea, fleet, shipsMayTouch, shots, hitsNameShip, scan }: RuleSet): string {
  const ships = fleet.map((ship) => [ship.length, ship.civilian, ship.stealth]);
  return JSON.stringify([sea.width, sea.height, sea.islands.length, ships, shipsMayTouch, shots, hitsNameShip, scan]);
}

/** The preset that a rule set plays exactly like, if any. */
export function presetIdOf(rules: RuleSet): PresetId | undefined {
  const substance = substanceOf(rules);
  return PRESET_IDS.find((id) => substanceOf(PRESETS[id]) === substance);
}
