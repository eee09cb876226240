// The names of the built-in ships and rule sets, by id, and a line on each rule set.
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
