// Proves that a square holds a ship, by a bounded search for a layout that agrees with the sea and leaves it empty.
// Estimated chances come from samples, so they cannot tell "certain" from "very likely".
import { at } from '../lists';
import { coordAt, type Box } from '../rules/coordinates';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView } from '../rules/view';
import { gap, hullAt } from './berths';
import { readEvidence } from './evidence';
import { berthsOf, candidatesFor, meets, type Kind, type Placed } from './explanations';
import { boxOf, cluesOf } from './survey';

/** In berths tried, for one square. */
const MOST_WORK = 50_000;

/** Gives a test for squares, by index. It says no where the search runs out. */
export function certaintyTest(view: SeaView, rules: RuleSet): (square: number) => boolean {
  const { sea, shipsMayTouch } = rules;
  const evidence = readEvidence(view, rules);
  const kinds = evidence.suspects.map((suspect): Kind => ({
    suspect,
    berths: berthsOf(suspect, sea),
  }));
  const hits = [...evidence.hits].map((hit) => boxOf(coordAt(hit, sea)));
  const clues = cluesOf(view, hits, rules);
  const candidates = new Map<number, Placed[]>();
  const candidatesOf = (clue: number) => {
    const ships = candidates.get(clue) ?? candidatesFor(at(clues, clue), kinds, hits, Number(shipsMayTouch), sea);
    candidates.set(clue, ships);
    return ships;
  };
  const spare = (kind: Kind, ships: readonly Placed[]) =>
    kind.suspect.count - ships.filter((ship) => ship.kind === kind).length;

  let work = 0;
  /** Whether the rest of the fleet may fit round these ships and off the empty square. */
  function mayFit(ships: readonly Placed[], empty: Box): boolean {
    const leadsOn = (ship: Placed) =>
      ++work > MOST_WORK ||
      (gap(ship, empty) > 0 &&
        spare(ship.kind, ships) > 0 &&
        ships.every((other) => gap(ship, other) > (shipsMayTouch ? 0 : 1)) &&
        mayFit([...ships, ship], empty));
    const unexplained = [...clues.keys()].filter((clue) => !ships.some((ship) => meets(ship, at(clues, clue))));
    if (unexplained.length) {
      // A contradiction is likeliest at the hit next to the empty square. Scans must wait until every hit has its ship.
      const distance = (clue: number) => (clue < hits.length ? gap(at(hits, clue), empty) : Infinity);
      const nearest = unexplained.reduce((best, clue) => (distance(clue) < distance(best) ? clue : best));
      return candidatesOf(nearest).some(leadsOn);
    }
    const kind = kinds.find((candidate) => spare(candidate, ships) > 0);
    return (
      !kind ||
      kind.berths.some(
        (isOpen, berth) => isOpen && leadsOn({ ...hullAt(berth, kind.suspect.type.length, sea), kind, hits: 0 }),
      )
    );
  }

  return (square) => {
    work = 0;
    return !mayFit([], boxOf(coordAt(square, sea)));
  };
}
