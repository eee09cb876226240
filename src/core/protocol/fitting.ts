// Checks that the squares and ships which a view or an event names exist in its game. A schema knows only their shape.

import { at } from '../lists';
import { isReport, type GameEvent } from '../rules/commands';
import { isOnSea } from '../rules/coordinates';
import { cellsOf } from '../rules/layout';
import type { RuleSet } from '../rules/rule-set';
import { rulesOf, type SeaView, type ShipView, type View } from '../rules/view';

/** Whether every square and ship that the events name exists on the sea that they befell. */
export function eventsFit(events: readonly GameEvent[], view: View): boolean {
  return events.filter(isReport).every((report) => {
    if (!(report.target in view.captains)) return false;
    const { sea, fleet } = rulesOf(view, report.target);
    return isOnSea(report.cell, sea) && (report.kind === 'scan' || report.ship === null || report.ship in fleet);
  });
}

function shipFits({ berth, hits }: ShipView, length: number, sea: RuleSet['sea']): boolean {
  return [...(berth ? cellsOf(berth, length) : []), ...hits].every((cell) => isOnSea(cell, sea));
}

function seaFits({ marks, ships, scans }: SeaView, rules: RuleSet): boolean {
  return (
    marks.length === rules.sea.width * rules.sea.height &&
    ships.length === rules.fleet.length &&
    ships.every((ship, number) => shipFits(ship, at(rules.fleet, number).length, rules.sea)) &&
    scans.every(({ cell }) => isOnSea(cell, rules.sea))
  );
}

/** Whether a view's seas and latest shots agree with its own rules. */
export function viewFits(view: View): boolean {
  return view.captains.every(({ sea }, seat) => seaFits(sea, rulesOf(view, seat))) && eventsFit(view.recent, view);
}
