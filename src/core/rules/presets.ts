// The built-in rule sets, under the ids that the command line uses.
import { range } from '../lists';
import { DEFAULT_OPTIONS, optionsOf, type RuleSet, type ShipClass, type ShipId } from './rule-set';

const ship = (id: ShipId, length: number, traits: Partial<ShipClass> = {}): ShipClass => ({
  id,
  name: '',
  length,
  civilian: false,
  stealth: false,
  ...traits,
});

const carrier = ship('carrier', 5);
const battleship = ship('battleship', 4);
const cruiser = ship('cruiser', 3);
const submarine = ship('submarine', 3);
const destroyer = ship('destroyer', 2);
const patrolBoat = ship('patrol-boat', 1);

/** Classic, with these changes. */
const preset = (id: string, changes: Partial<RuleSet> = {}): RuleSet => ({
  id,
  name: '',
  about: '',
  sea: { width: 10, height: 10, islands: [] },
  fleet: [carrier, battleship, cruiser, submarine, destroyer],
  ...DEFAULT_OPTIONS,
  ...changes,
});

const ladder = (ships: number) =>
  preset(`ladder-${ships}`, { fleet: [carrier, battleship, cruiser, destroyer, patrolBoat].slice(-ships) });

export const PRESETS = {
  classic: preset('classic'),
  arsenal: preset('arsenal', {
    fleet: [
      { ...carrier, weapon: 'air-strike' },
      { ...battleship, weapon: 'barrage' },
      { ...cruiser, weapon: 'flare' },
      { ...submarine, weapon: 'torpedo' },
      { ...destroyer, weapon: 'depth-charges' },
    ],
  }),
  'ladder-1': ladder(1),
  'ladder-2': ladder(2),
  'ladder-3': ladder(3),
  'ladder-4': ladder(4),
  'ladder-5': ladder(5),
  skirmish: preset('skirmish', {
    sea: { width: 4, height: 4, islands: [] },
    fleet: [ship('carrier', 3), ship('submarine', 2)],
  }),
  stealth: preset('stealth', {
    fleet: [
      carrier,
      { ...battleship, stealth: true },
      { ...submarine, stealth: true },
      ship('clipper', 3, { civilian: true }),
      ship('dinghy', 1, { civilian: true }),
    ],
    scan: true,
  }),
  salvo: preset('salvo', { shots: 'salvo' }),
  'sea-battle': preset('sea-battle', {
    fleet: [battleship, cruiser, destroyer, patrolBoat].flatMap((type, place) => range(place + 1).map(() => type)),
    shipsMayTouch: false,
    shots: 'again-on-hit',
  }),
};

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = Object.keys(PRESETS) as PresetId[];

/** All that decides how a game plays. Names and descriptions do not. */
export function substanceOf(rules: RuleSet): string {
  const { sea, fleet } = rules;
  const ships = fleet.map(({ length, civilian, stealth, weapon }) => [length, civilian, stealth, weapon]);
  return JSON.stringify([sea.width, sea.height, sea.islands.length, ships, optionsOf(rules)]);
}

/** The preset that a rule set plays exactly like, if any. */
export function presetIdOf(rules: RuleSet): PresetId | undefined {
  const substance = substanceOf(rules);
  return PRESET_IDS.find((id) => substanceOf(PRESETS[id]) === substance);
}
