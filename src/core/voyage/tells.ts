// Each lesser captain's tell: a strong leaning in how they hide or how they hunt, and never a certainty.
import { gap, hullOf, type Hull } from '../ai/berths';
import { isAcross, liesAlongEdge } from '../ai/styles';
import { at } from '../lists';
import { pick, type Random } from '../random';
import { unwrap } from '../result';
import type { Character } from '../rules/characters';
import { allCells, isInBox, type Coord, type Size } from '../rules/coordinates';
import type { Forces } from '../rules/forces';
import { findFaults, type Berth, type Layout } from '../rules/layout';
import { randomLayout } from '../rules/random-layout';

export type Rival = Exclude<Character, 'tusk'>;

/** How often a tell holds: for a whole fleet, or for one shot. */
export const LEANING = 0.92;

interface Hiding {
  readonly sea: Size;
  /** The warships that are placed already. */
  readonly placed: readonly Hull[];
  /** The player's first shot of the last battle fell in the left half. */
  readonly openedLeft: boolean;
}

export interface Tell {
  /** Whether a warship may lie there. */
  readonly hides?: (hull: Hull, hiding: Hiding) => boolean;
  /** With no hit to follow up, the lowest square is fired on first. */
  readonly hunts?: (cell: Coord, sea: Size) => number;
  /** Fires a weapon as soon as it can be paid for, whatever the flash gives away. */
  readonly isTriggerHappy?: boolean;
}

export const TELLS: Readonly<Record<Rival, Tell>> = {
  pinch: { hides: (hull, { sea }) => liesAlongEdge(hull, sea) },
  pip: { hides: (hull, { placed }) => placed.every((other) => gap(hull, other) === 1) },
  inky: { hides: (hull) => isAcross(hull) && hull.top % 2 === 0 },
  lily: {
    hides: ({ left, right }, { sea, openedLeft }) =>
      openedLeft ? left >= Math.floor(sea.width / 2) : right < Math.ceil(sea.width / 2),
  },
  rivet: { hunts: ({ x }) => x },
  finn: { hunts: ({ x, y }, { width, height }) => Math.hypot(x - (width - 1) / 2, y - (height - 1) / 2) },
  bosun: { isTriggerHappy: true },
};
export const RIVALS = Object.keys(TELLS) as Rival[];

const MOST_TRIES = 40;

/** Civilians go first, into their lane. `null` at a dead end. */
function tryLayout(
  { sea, fleet, fittings }: Forces,
  hides: Tell['hides'],
  openedLeft: boolean,
  random: Random,
): Layout | null {
  const rules = { sea, fleet, shipsMayTouch: true };
  const berths: (Berth | null)[] = fleet.map(() => null);
  const everywhere = allCells(sea).flatMap((cell) => [false, true].map((vertical) => ({ ...cell, vertical })));
  const laneOf = (ship: number) => fittings?.lanes?.find((lane) => lane.ship === ship)?.area;
  const placed: Hull[] = [];
  for (const ship of [...fleet.keys()].sort((a, b) => Number(!laneOf(a)) - Number(!laneOf(b)))) {
    const [{ length }, lane] = [at(fleet, ship), laneOf(ship)];
    const suits = (berth: Berth) =>
      lane
        ? !berth.vertical && isInBox(berth, lane)
        : (hides?.(hullOf(berth, length, sea), { sea, placed, openedLeft }) ?? true);
    const free = everywhere.filter((berth) => suits(berth) && !findFaults(rules, berths.with(ship, berth)).length);
    if (!free.length) return null;
    const berth = pick(free, random);
    berths[ship] = berth;
    if (!lane) placed.push(hullOf(berth, length, sea));
  }
  return berths.filter((berth) => berth !== null);
}

/** A rival's fleet. Where the sea leaves no room for the tell, it is dropped. */
export function hideFleet(tell: Tell, forces: Forces, openedLeft: boolean, random: Random): Layout {
  const hides = random() < LEANING ? tell.hides : undefined;
  for (let tries = 0; (hides || forces.fittings?.lanes) && tries < 2 * MOST_TRIES; tries++) {
    const layout = tryLayout(forces, tries < MOST_TRIES ? hides : undefined, openedLeft, random);
    if (layout) return layout;
  }
  return unwrap(randomLayout({ ...forces, shipsMayTouch: true }, random));
}
