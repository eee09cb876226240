// Layout text: ships and layouts as people type them, like `A1-A5 C3-F3`.
// Takes text or berths; gives berths or text, or a refusal that names the cause.
import { at } from '../lists';
import { LONGEST_TEXT, normalized } from '../names';
import { ok, refuse, type Result } from '../result';
import { makeCoord, parseCoords, plainSquares, type Coord } from './coordinates';
import { along, checkLayout, type Berth, type Layout } from './layout';
import type { PlacingRules, Sea, ShipClass } from './rule-set';

/** A ship by its ends. */
export function makeBerth(berth: Berth, length: number): string {
  return `${makeCoord(berth)}-${makeCoord(along(berth, length - 1))}`;
}

/** One line: the ships in fleet order, by their ends. */
export function makeLayout(layout: Layout, rules: PlacingRules): string {
  return layout.map((berth, ship) => makeBerth(berth, at(rules.fleet, ship).length)).join(' ');
}

function berthOn(cells: readonly Coord[], ship: ShipClass, areEnds: boolean): Result<Berth> {
  const first = at(cells, 0);
  const vertical = cells.some((cell) => cell.y !== first.y);
  if (vertical && cells.some((cell) => cell.x !== first.x)) return refuse('diagonal');

  const places = cells.map((cell) => (vertical ? cell.y : cell.x));
  const start = Math.min(...places);
  const span = Math.max(...places) - start + 1;
  const direction = at(places, 0) === start ? 1 : -1;
  const inOrder = places.every((place, step) => place === at(places, 0) + step * direction);
  if (!areEnds && !inOrder) return refuse('not-consecutive');
  if (span !== ship.length) return refuse('wrong-length', ship, ship.length, span);
  return ok(vertical ? { x: first.x, y: start, vertical } : { x: start, y: first.y, vertical });
}

/** Reads one ship, as all its squares in either direction or as its two ends. */
export function parseBerth(typed: string, ship: ShipClass, sea: Sea): Result<Berth> {
  const cells = parseCoords(typed, sea);
  if (!cells.ok) return cells;
  const areEnds = cells.value.length === 2 && (ship.length > 2 || plainSquares(typed).includes('-'));
  return berthOn(cells.value, ship, areEnds);
}

/** Reads a whole, legal layout. A ship of one square may be given as `A1` or as `A1-A1`. */
export function parseLayout(line: string, rules: PlacingRules): Result<Layout> {
  if (line.length > LONGEST_TEXT) return refuse('text-too-long', LONGEST_TEXT);
  const joined = normalized(line)
    .replace(/\s+/g, ' ')
    .replace(/ ?[\p{Pd}\u2212] ?/gu, '-');
  const ships = joined.split(/[ ,;"]+/).filter(Boolean);
  if (ships.length !== rules.fleet.length) return refuse('wrong-ship-count', rules.fleet.length, ships.length);

  const layout: Berth[] = [];
  for (const [index, typed] of ships.entries()) {
    const berth = parseBerth(typed, at(rules.fleet, index), rules.sea);
    if (!berth.ok) return berth;
    layout.push(berth.value);
  }
  const legal = checkLayout(rules, layout);
  return legal.ok ? ok(layout) : legal;
}
