// Weapons: their names, the arsenal, what a flash gives away, and how the log and the coach speak of them.
import { counted, listed } from './grammar';

const BUILT_IN = {
  'air-strike': { name: 'Air strike', does: 'Bombs five squares in a line.' },
  barrage: { name: 'Barrage', does: 'Shells three squares by three.' },
  flare: { name: 'Flare', does: 'Lights the hulls in three squares by three.' },
  torpedo: { name: 'Torpedo', does: 'Runs along a row or column until it hits.' },
  'depth-charges': { name: 'Depth charges', does: 'Blast a square and its four neighbours.' },
};

export type WeaponNaming = keyof typeof BUILT_IN | { readonly name: string };

/** What a map calls a weapon of its own, or else the built-in name. */
export const weaponName = (weapon: WeaponNaming): string =>
  (typeof weapon === 'string' ? BUILT_IN[weapon] : weapon).name;

export const arsenal = {
  heading: 'Arsenal',
  does: (weapon: keyof typeof BUILT_IN) => BUILT_IN[weapon].does,
  ownDoes: {
    strike: (squares: number) => `Fires on ${counted(squares, 'square')}.`,
    light: (squares: number) => `Lights the hulls in ${counted(squares, 'square')}.`,
  },
  scanDoes: 'Tells if a ship lies on a square or its four neighbours.',
  scanCosts: 'It takes the turn, and no charges.',
  charges: (count: number) => counted(count, 'charge'),
  costs: (count: number) => `costs ${count}`,
  earned: (count: number) => `You have ${counted(count, 'charge')}.`,
  /** `Carrier, 3 charges, ready`. */
  detail: (ship: string, cost: number, state: string) => `${ship}, ${counted(cost, 'charge')}, ${state}`,
  states: { ready: 'ready', short: 'not enough charges', sunk: 'sunk' },
  arm: 'Arm',
  disarm: 'Disarm',
  close: 'Close',
  turn: 'Turn',
  armed: (weapon: string) => `${weapon} armed.`,
  disarmed: 'Disarmed.',
  headings: { right: 'right', down: 'down', left: 'left', up: 'up' },
  /** These may be typed: in place of `right`, and before the square. */
  across: 'across',
  at: 'at',
  turned: (heading: string) => `Heading ${heading}.`,
  covers: (squares: readonly string[]) =>
    squares.length > 9 ? `Covers ${squares[0]} to ${squares.at(-1)}.` : `Covers ${listed(squares) || 'nothing new'}.`,
  laid: (weapon: string, place: string) => `${weapon} laid at ${place}.`,
  lay: (weapon: string) => `Lay ${weapon.toLowerCase()}`,
  inRange: 'in range',
  lit: (found: boolean): string => (found ? 'lit hull' : 'lit empty'),
};

export const flash = {
  half: (isLeft: boolean) => `in the ${isLeft ? 'left' : 'right'} half`,
  quarter: (isLeft: boolean, isTop: boolean) =>
    `in the ${isTop ? 'top' : 'bottom'} ${isLeft ? 'left' : 'right'} quarter`,
  civilians: 'Civilians',
  lane: (row: number) => `in row ${row}`,
  square: (cell: string) => `at ${cell}`,
  /** For a captain who cannot see their own fleet, by the number of the flash. */
  blind: ['half of the sea', 'quarter of the sea', 'middle square'],
  willTell: (ship: string, where: string) => `The flash will show your ${ship} ${where}.`,
  willTellBlind: (ship: string, what: string) => `The flash will show your ${ship}'s ${what}.`,
  none: 'It makes no flash.',
  nothingLeft: (ship: string) => `Your ${ship} has nothing left to give away.`,
  told: (ship: string, where: string, isOwn: boolean) => `The flash shows ${isOwn ? 'your' : 'the'} ${ship} ${where}.`,
  seen: (where: string) => `flash ${where}`,
  onSquare: (ships: readonly string[], isFlash: boolean) => `${isFlash ? 'flash' : 'area'} of ${listed(ships)}`,
};

export const weaponReport = {
  /** `Air strike: 2 hits, sunk the Cruiser`. */
  what: (weapon: string, results: readonly string[]) => `${weapon}: ${results.join(', ')}`,
  hits: (count: number) => (count ? counted(count, 'hit') : 'no hits'),
  hulls: (count: number) => (count ? `${counted(count, 'hull square')} lit` : 'only water'),
  sunk: (ship: string, isOwn: boolean) => `sunk ${isOwn ? 'your' : 'the'} ${ship}`,
  hitAt: (squares: readonly string[]) => `Hit ${listed(squares)}.`,
  litAt: (squares: readonly string[]) => `Hull at ${listed(squares)}.`,
  /** A named hit: `B3 (Cruiser)`. */
  on: (cell: string, ship: string) => `${cell} (${ship})`,
};

export const weaponTips = {
  charge: 'That miss earned a charge. Charges pay for the weapons in your arsenal.',
  ready: (weapon: string, does: string) => `${weapon} ready, in the arsenal. ${does}`,
  flash: 'Their muzzle flash! That ship has its middle inside the dashed line.',
  light: 'A hull is lit: a shot there is sure to hit.',
};

const shots = (worth: number) => `${worth.toFixed(1)} shots`;

export const weaponCoach = {
  /** `Air strike at E5 down`. */
  aim: (weapon: string, place: string) => `${weapon} at ${place}`,
  rating: (grade: string, aim: string, worth: number, best: string | null, bestWorth: number) =>
    `${grade}: ${aim} next, worth ${shots(worth)}.${best ? ` ${best} is worth ${shots(bestWorth)}.` : ''}`,
  hint: (aim: string, worth: number) => `The best aim is ${aim}, worth ${shots(worth)}.`,
  costly: (number: number, aim: string) => `Shot ${number}: ${aim}`,
  better: (best: string, bestWorth: number, worth: number) =>
    `${best} was worth ${shots(bestWorth)}, not ${worth.toFixed(1)}`,
};
