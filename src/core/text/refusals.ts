// Refusals: why something cannot be done, keyed by the refusal's code.
// Takes the details of the case; gives a sentence that names the cause.
import { authoringRefusals } from './authoring-refusals';
import { connectionRefusals } from './connection-refusals';
import { controls } from './controls';
import { fileRefusals, type Cause } from './file-refusals';
import { counted, quoted } from './grammar';
import { onlineRefusals } from './online-refusals';
import { shipName, type ShipNaming } from './presets';
import { weaponName, type WeaponNaming } from './weapons';

export const refusals = {
  ...authoringRefusals,
  ...connectionRefusals,
  ...fileRefusals,
  ...onlineRefusals,

  // Squares and ships, as typed
  'not-a-square': (typed: string) =>
    `${typed.trim() ? `${quoted(typed)} is not a square.` : 'Nothing was typed.'} Give a letter and a number, like B3.`,
  'not-a-berth': (typed: string, example: string) =>
    `${typed.trim() ? `${quoted(typed)} is not a ship's place.` : 'Nothing was typed.'} Give its two ends, like ${example}.`,
  'off-board': (cell: string, last: string) => `${cell} is off the board, which runs from A1 to ${last}.`,
  'not-in-line': (first: string, last: string) => `${first} and ${last} are not in one row or one column.`,
  'scan-where': () => 'A scan takes one square, like "scan B3".',
  'wrong-length': (ship: ShipNaming, length: number, given: number) =>
    `Wrong length: the ${shipName(ship)} takes ${counted(length, 'square')}, not ${given}.`,
  'not-consecutive': () => 'Those squares are not consecutive: each must follow the one before.',
  diagonal: () => 'A ship cannot lie diagonal or bent: keep to one row or one column.',

  // Layouts
  'wrong-ship-count': (wanted: number, given: number) => `The fleet has ${counted(wanted, 'ship')}, not ${given}.`,
  'over-the-edge': (ship: ShipNaming) => `The ${shipName(ship)} is off the board.`,
  aground: (ship: ShipNaming) => `The ${shipName(ship)} is on an island.`,
  overlapping: (ship: ShipNaming, other: ShipNaming) => `The ${shipName(ship)} overlaps the ${shipName(other)}.`,
  touching: (ship: ShipNaming, other: ShipNaming) => `The ${shipName(ship)} touches the ${shipName(other)}.`,

  ashore: (ship: ShipNaming) => `The ${shipName(ship)} is not placed yet.`,

  // Whether a fleet fits
  'ship-too-long': (ship: ShipNaming, length: number, room: number) =>
    `The fleet cannot fit: the ${shipName(ship)} is ${length} long, and the longest stretch of water is ${room}.`,
  'too-little-water': (needed: number, water: number) =>
    `The fleet cannot fit: it needs ${counted(needed, 'square')} of water, and the sea has ${water}.`,
  'no-room-apart': () => 'The fleet cannot fit: there is no room to keep its ships from touching.',
  'no-arrangement': () => 'The fleet cannot fit: no arrangement of these ships works on this sea.',
  'too-tight': () => 'The fleet is too tight to place: remove a ship or widen the sea.',

  // Moves
  'no-such-seat': () => 'There is no such captain in this game.',
  'game-over': () => 'The game is over.',
  'already-placed': () => 'That fleet is already placed.',
  'still-placing': () => 'Not every fleet is placed yet.',
  'no-redeal-due': () => 'That captain is not owed a new fleet.',
  'no-bell-due': () => 'No clock is running that could run out.',
  'not-your-turn': () => 'It is not your turn.',
  'already-out': () => 'That captain is already out of the game.',
  'not-a-rival': () => 'Aim at a rival who is still afloat.',
  'own-sea': () => 'That is your own sea. Aim at the enemy waters.',
  'wrong-shot-count': (wanted: number, given: number) => `This turn takes ${counted(wanted, 'shot')}, not ${given}.`,
  'already-fired': (cell: string) => `Already fired at ${cell}. Pick another square.`,
  'twice-in-salvo': (cell: string) => `${cell} is in this salvo twice.`,
  island: (cell: string) => `${cell} is an island. Pick open water.`,
  'known-clear': (cell: string) => `${cell} is clear: no ship can lie next to a wreck.`,
  'salvo-full': (shots: number) => `This salvo takes only ${counted(shots, 'shot')}. Unmark one, or fire.`,
  'no-such-move': (kind: 'fire' | 'scan') =>
    `These rules have no ${{ fire: 'shots for this captain', scan: 'scans' }[kind]}.`,
  'nothing-new': (cell: string) => `A scan at ${cell} would cover nothing new.`,
  'no-such-weapon': () => 'No ship of this fleet has that weapon.',
  'weapon-sunk': (weapon: WeaponNaming, ship: ShipNaming) =>
    `${weaponName(weapon)} went down with the ${shipName(ship)}.`,
  'too-few-charges': (weapon: WeaponNaming, cost: number, charges: number) =>
    `${weaponName(weapon)}: needs ${counted(cost, 'charge')}, and you have ${charges || 'none'}. A miss earns one.`,
  'covers-nothing': (weapon: WeaponNaming, cell: string) => `${weaponName(weapon)} at ${cell} would cover nothing new.`,
  'weapon-where': (weapon: WeaponNaming) =>
    `Give one square, like ${quoted(`${weaponName(weapon).toLowerCase()} B3`)}, and right, down, left or up to turn it.`,
  'not-a-move': (typed: string) =>
    `${quoted(typed)} is not a move like "1 fires B3". If it is not mistyped, it comes from a newer Nightfleet.`,
  'not-a-weapon-move': () => 'A weapon is used like "2 uses torpedo of ship 4 at A3 right".',
  'no-target-named': () => 'Name the captain who is fired at, as in "1 fires B3 on 3".',
  'illegal-move': (number: number, why: Cause) => `Move ${number} is illegal. ${why.message}`,

  // Storage
  'storage-blocked': () => 'Cannot save: this browser blocks storage for this site.',
  'storage-closed': () => 'The storage of this browser will not open, so what it holds is not shown yet.',
  'storage-full': () => 'Cannot save: the storage of this browser is full.',
  'storage-silent': () => 'Cannot save: the storage of this browser does not answer.',
  damaged: () => 'The data is damaged and cannot be read.',
  'newer-version': () => 'The data comes from a newer version of Nightfleet.',
  'name-taken': (rival: string, mover: string) =>
    `${rival} is the other captain. ${mover} moves next: type their name, or leave this empty.`,
  'save-gone': () => 'It was finished or deleted in another tab.',
  overtaken: () => 'This game has gone on in another tab, so it was closed here.',

  // Scores
  'no-win': () => 'Only a person who sinks the whole enemy fleet scores.',
  unranked: () => 'This score will be ranked once the stored ones can be read.',
  seeded: () => 'A game with a fixed seed does not score.',
  hinted: () => 'A game with hints does not score.',
  'changed-rules': () => 'A game with changed rules does not score.',
  'csv-unsealed': () =>
    'A CSV carries no seal and no game records, so its scores cannot be checked. Import leaderboard.bin.',
  'seal-broken': () => 'The seal does not hold: the file was changed or damaged, or is not a leaderboard.bin.',
  'false-score': (number: number, why: Cause) => `Score ${number} is not borne out by its game. ${why.message}`,

  // Voyage
  'not-on-offer': () => 'That choice was not on offer.',
  'seeded-voyage': () => 'A voyage from a given seed does not score.',
  'no-seed': () => 'A seed is at least one letter or digit.',
  pencilled: (square: string) => `${square} is pencilled as water. Rub that out before you fire there.`,
  'shown-as-water': (square: string) => `${square} is water, as its dashed frame says. Pencil it, or choose Fill.`,
  'no-such-rank': (typed: string, most: number) =>
    `The link's rank is ${quoted(typed)}, and ranks go from 1 to ${most}.`,
  'no-such-captain': (typed: string) => `The link's captain is ${quoted(typed)}, and there is none of that name.`,
  'not-this-voyage': () => 'A battle is not the one that its route led to.',

  // Cabinet
  'too-few-credits': (lacking: number) => `Insert ${counted(lacking, 'more coin')} to play.`,
  'rude-initials': () => 'Not those, please. Try other initials.',
  'weak-pin': () => 'Anybody would guess 0000. Turn the dials to another PIN.',
  'wrong-pin': () => 'That is not the PIN.',
  'pin-locked': () => 'Too many wrong tries. Wait a minute.',

  // Controls
  'reserved-key': () => 'That key belongs to the browser or the system. Press another.',
  'would-unbind': (action: keyof typeof controls.actions) =>
    `That would leave ${quoted(controls.actions[action])} with no button. Press another.`,
};
