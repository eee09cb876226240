// Preset text: the names of the built-in rule sets and their ships, and a line on each.
// Takes nothing but a Ladder's height; gives words.
import { counted } from './grammar';

export const shipNames = {
  carrier: 'Carrier',
  battleship: 'Battleship',
  cruiser: 'Cruiser',
  submarine: 'Submarine',
  destroyer: 'Destroyer',
  patrolBoat: 'Patrol Boat',
  clipper: 'Clipper',
  dinghy: 'Dinghy',
};

export const presetText = {
  classic: { name: 'Classic', about: 'Five ships and one shot a turn: the game everyone knows.' },
  ladder: (ships: number) => ({
    name: `Ladder ${ships}`,
    about: `${counted(ships, 'ship')}, ${ships === 1 ? 'one square long' : `of lengths 1 to ${ships}`}. Pick from one to five.`,
  }),
  skirmish: { name: 'Skirmish', about: 'Two ships on a tiny sea. Over in a minute.' },
  stealth: { name: 'Stealth', about: 'Scan in place of a shot. Stealth ships never show; civilians sink at one hit.' },
  salvo: { name: 'Salvo', about: 'One shot for each of your ships afloat, all fired together.' },
  seaBattle: { name: 'Sea Battle', about: 'Ten ships that never touch. Hit, and you fire again.' },
};
