// Turns a sea's marks, named hits, scans, flares, flashes and met counts into constraints on where each ship afloat can lie.
// Gives, for each kind of ship, the squares that it cannot be on and those that make it likelier.
import { at } from '../lists';
import { cellsMarked, scanArea } from '../rules/aiming';
import { indexOf, surroundings, type Box, type Coord } from '../rules/coordinates';
import { cellsOf } from '../rules/layout';
import type { RuleSet, ShipClass } from '../rules/rule-set';
import { settledSquares } from '../rules/sonar';
import type { SeaView } from '../rules/view';

/** Ships afloat that the evidence cannot tell apart. */
export interface Suspect {
  readonly type: ShipClass;
  count: number;
  /** Hits that were named as this ship's: every berth must cover them all. */
  readonly namedHits: readonly Coord[];
  /** 1 for each square that it may lie on. */
  readonly allowed: Uint8Array;
  /** Where its flashes have shown its middle square to be. */
  readonly middle: Box | undefined;
}

/** Squares are given by their index. */
export interface Evidence {
  readonly suspects: readonly Suspect[];
  /** Hits on ships that are still afloat. */
  readonly hits: ReadonlySet<number>;
  /** Where ships may not touch: for each square beside such a hit, the hits that it touches. */
  readonly hitsTouching: ReadonlyMap<number, readonly number[]>;
  /** The open squares of scans that said yes, where nothing found so far can be the cause. */
  readonly contacts: ReadonlySet<number>;
  /** The open squares on which a flare has lit a hull. */
  readonly hulls: ReadonlySet<number>;
  /** 1 for each square that any of those four concern. */
  readonly isClue: Uint8Array;
}

function openContacts(view: SeaView, { sea, fleet }: RuleSet, silent: ReadonlySet<number>): Set<number> {
  const wrecks = new Set(
    view.ships.flatMap(({ berth }, ship) => {
      const { stealth, length } = at(fleet, ship);
      return berth && !stealth ? cellsOf(berth, length).map((cell) => indexOf(cell, sea)) : [];
    }),
  );
  // A stealth wreck explains nothing, and neither does a hit where another scan said no.
  const explains = (index: number) => wrecks.has(index) || (view.marks[index] === 'hit' && !silent.has(index));
  const areas = view.scans
    .filter((scan) => scan.found)
    .map((scan) => scanArea(scan.cell, sea).map((cell) => indexOf(cell, sea)));
  const unexplained = areas.filter((area) => !area.some(explains)).flat();
  return new Set(unexplained.filter((index) => view.marks[index] === 'unknown' && !silent.has(index)));
}

function touching(hits: readonly Coord[], { sea, shipsMayTouch }: RuleSet): Map<number, number[]> {
  const hitsTouching = new Map<number, number[]>();
  for (const hit of shipsMayTouch ? [] : hits) {
    for (const near of surroundings(hit, sea).map((cell) => indexOf(cell, sea))) {
      hitsTouching.set(near, [...(hitsTouching.get(near) ?? []), indexOf(hit, sea)]);
    }
  }
  return hitsTouching;
}

/** Reads a sea. A scan's or a flare's no bars only ships without stealth; a civilian afloat has never been hit. */
export function readEvidence(view: SeaView, rules: RuleSet): Evidence {
  const { sea, fleet, hitsNameShip } = rules;
  const hits = cellsMarked('hit', view.marks, sea);
  const silent = new Set(
    view.scans.flatMap((scan) => (scan.found ? [] : scanArea(scan.cell, sea).map((cell) => indexOf(cell, sea)))),
  );
  const lit = (wanted: boolean) =>
    view.lights.flatMap(({ cell, found }) => (found === wanted ? [indexOf(cell, sea)] : []));
  for (const index of lit(false)) silent.add(index);
  const hulls = lit(true);
  const open = new Uint8Array(view.marks.length);
  for (let index = 0; index < open.length; index++) open[index] = view.marks[index] === 'unknown' ? 1 : 0;
  for (const index of settledSquares(view.counts, view.marks).water) open[index] = 0;

  const suspects = new Map<string, Suspect>();
  view.ships.forEach((ship, number) => {
    if (ship.sunk) return;
    const type = at(fleet, number);
    const middle = view.flashes.find((flash) => flash.ship === number)?.area;
    const kind = ship.hits.length || middle ? `#${number}` : `${type.length} ${type.civilian} ${type.stealth}`;
    const mirror = suspects.get(kind);
    if (mirror) return void mirror.count++;

    const allowed = open.slice();
    for (const hit of type.civilian ? [] : hitsNameShip ? ship.hits : hits) allowed[indexOf(hit, sea)] = 1;
    for (const index of type.stealth ? hulls : silent) allowed[index] = 0;
    suspects.set(kind, { type, count: 1, namedHits: ship.hits, allowed, middle });
  });
  const clues = {
    hits: new Set(hits.map((hit) => indexOf(hit, sea))),
    hitsTouching: touching(hits, rules),
    contacts: openContacts(view, rules, silent),
    hulls: new Set(hulls.filter((index) => open[index])),
  };
  const isClue = new Uint8Array(open.length);
  for (const index of [...clues.hits, ...clues.hitsTouching.keys(), ...clues.contacts, ...clues.hulls])
    isClue[index] = 1;
  return { suspects: [...suspects.values()], ...clues, isClue };
}
