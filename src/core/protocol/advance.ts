// Advance: the view after a turn, from the view before it and what the turn changed. So a move costs the same on any sea.
// Takes a view of a duel that goes on, the turn's events and the ships that it sank; gives what the referee would.

import { at } from '../lists';
import { isReport, type GameEvent, type Report, type ShotReport } from '../rules/commands';
import { indexOf, surroundings, type Coord } from '../rules/coordinates';
import { cellsOf, type Berth } from '../rules/layout';
import type { RuleSet } from '../rules/rule-set';
import { RECENT_REPORTS, type CaptainView, type Mark, type SeaView, type View } from '../rules/view';

/** A ship that has just sunk, by its place in the fleet. */
export interface Wreck {
  readonly ship: number;
  readonly berth: Berth;
  readonly hits: readonly Coord[];
}

function markWreck(marks: Mark[], { ship, berth }: Wreck, { sea, fleet, shipsMayTouch }: RuleSet): void {
  const cells = cellsOf(berth, at(fleet, ship).length);
  for (const cell of cells) marks[indexOf(cell, sea)] = 'sunk';
  for (const near of shipsMayTouch ? [] : cells.flatMap((cell) => surroundings(cell, sea)))
    if (marks[indexOf(near, sea)] === 'unknown') marks[indexOf(near, sea)] = 'clear';
}

function afterShots(before: SeaView, shots: readonly ShotReport[], wrecks: readonly Wreck[], rules: RuleSet): SeaView {
  const marks = before.marks.slice();
  for (const { cell, outcome } of shots) marks[indexOf(cell, rules.sea)] = outcome;
  for (const wreck of wrecks) markWreck(marks, wreck, rules);
  const ships = before.ships.map((ship, number) => {
    const wreck = wrecks.find((sunk) => sunk.ship === number);
    const hits = shots.filter((shot) => shot.ship === number).map((shot) => shot.cell);
    return wreck ? { sunk: true, berth: wreck.berth, hits: wreck.hits } : { ...ship, hits: [...ship.hits, ...hits] };
  });
  return { ...before, marks, ships };
}

function afterFiring(captain: CaptainView, reports: readonly Report[]): CaptainView {
  const shots = reports.filter((report) => report.kind === 'shot');
  return {
    ...captain,
    missiles: captain.missiles + reports.length,
    shots: captain.shots + shots.length,
    hits: captain.hits + shots.filter((shot) => shot.outcome !== 'miss').length,
  };
}

export function advanceView(view: View, events: readonly GameEvent[], wrecks: readonly Wreck[]): View {
  const reports = events.filter(isReport);
  const shots = reports.filter((report) => report.kind === 'shot');
  const scans = reports.filter((report) => report.kind === 'scan').map(({ cell, found }) => ({ cell, found }));
  const captains = view.captains.map((captain, seat) => {
    if (seat !== reports[0]?.target) return afterFiring(captain, reports);
    const sea = afterShots(captain.sea, shots, wrecks, view.rules);
    return { ...captain, sea: { ...sea, scans: [...sea.scans, ...scans] } };
  });
  return {
    ...view,
    captains,
    turn: events.findLast((event) => event.kind === 'turn')?.seat ?? view.turn,
    recent: [...view.recent, ...reports].slice(-RECENT_REPORTS),
  };
}
