// The names of the built-in ships, rule sets and party maps, by id, and a line on each rule set.
import { counted } from './grammar';

export const shipNames = {
  carrier: 'Carrier',
  battleship: 'Battleship',
  cruiser: 'Cruiser',
  submarine: 'Submarine',
  destroyer: 'Destroyer',
  'patrol-boat': 'Patrol Boat',
  clipper: 'Clipper',
  dinghy: 'Dinghy',
  freighter: 'Freighter',
  'grey-wolf': 'Grey Wolf',
  ketch: 'Ketch',
  leviathan: 'Leviathan',
  schooner: 'Schooner',
  'sea-wolf': 'Sea Wolf',
  sloop: 'Sloop',
  tender: 'Tender',
};

export interface ShipNaming {
  readonly id?: keyof typeof shipNames;
  readonly name: string;
}

/** What a player called a ship, or else its built-in name. */
export const shipName = ({ id, name }: ShipNaming): string => name || (id ? shipNames[id] : '');

const ladder = (ships: number) => ({
  name: `Ladder ${ships}`,
  about: `${counted(ships, 'ship')}, ${ships === 1 ? 'one square long' : `of lengths 1 to ${ships}`}. Pick from one to five.`,
});

export const presetText = {
  classic: { name: 'Classic', about: 'Five ships and one shot a turn: the game everyone knows.' },
  arsenal: { name: 'Arsenal', about: 'Misses charge five weapons, but the muzzle flash gives the ship away.' },
  'ladder-1': ladder(1),
  'ladder-2': ladder(2),
  'ladder-3': ladder(3),
  'ladder-4': ladder(4),
  'ladder-5': ladder(5),
  skirmish: { name: 'Skirmish', about: 'Two ships on a tiny sea. Over in a minute.' },
  stealth: { name: 'Stealth', about: 'Scan in place of a shot. Stealth ships never show; civilians sink at one hit.' },
  salvo: { name: 'Salvo', about: 'One shot for each of your ships afloat, all fired together.' },
  'sea-battle': { name: 'Sea Battle', about: 'Ten ships that never touch. Hit, and you fire again.' },
};

/** By the name of the file in assets/maps. */
export const mapText = {
  archipelago: { name: 'Archipelago', about: 'A wide sea strewn with islands, and a whole fleet among them.' },
  armada: { name: 'Armada', about: 'The full fleet on the full sea, with salvos of five.' },
  atoll: { name: 'Atoll', about: 'A ring of water round one great island.' },
  broadside: { name: 'Broadside', about: 'Every ship afloat fires, so each one lost costs you a shot.' },
  crossroads: { name: 'Crossroads', about: 'Four arms of water, and ships that keep their distance.' },
  'duck-pond': { name: 'Duck Pond', about: 'A tiny sea with nowhere to hide.' },
  'hot-pursuit': { name: 'Hot Pursuit', about: 'Hit, and you fire again. One lucky shot can sink a ship.' },
  leviathan: { name: 'Leviathan', about: 'One giant and its tender. The first hit on each takes the kill.' },
  'powder-keg': {
    name: 'Powder Keg',
    about: 'Misses charge air strikes and depth charges, on a sea with little room.',
  },
  regatta: { name: 'Regatta', about: 'Sailing boats only. Each goes down at the first hit.' },
  'sonar-bay': { name: 'Sonar Bay', about: 'Spend a turn to scan five squares, but everybody hears the answer.' },
  'the-canal': { name: 'The Canal', about: 'A long, thin lock in which every ship lies end to end.' },
  'the-narrows': { name: 'The Narrows', about: 'Two headlands squeeze every ship into a few channels.' },
  'torpedo-alley': {
    name: 'Torpedo Alley',
    about: 'Torpedoes run the lanes between the islands. A flare shows where.',
  },
  'wolf-pack': { name: 'Wolf Pack', about: 'Two submarines that no scan can find escort a fragile freighter.' },
};

/** By the ids in assets/voyage/seas.json. */
export const seaNames = {
  shallows: 'The Shallows',
  'gull-rock': 'Gull Rock',
  'twin-stacks': 'Twin Stacks',
  'kelp-beds': 'Kelp Beds',
  'smugglers-cove': "Smugglers' Cove",
  'three-sisters': 'Three Sisters',
  'long-reach': 'Long Reach',
  'lantern-point': 'Lantern Point',
  'whale-road': 'Whale Road',
  'broken-teeth': 'Broken Teeth',
  'crescent-bay': 'Crescent Bay',
  'fog-bank': 'Fog Bank',
  'the-maelstrom': 'The Maelstrom',
  'admiralty-roads': 'Admiralty Roads',
  'fortress-sound': 'Fortress Sound',
};
