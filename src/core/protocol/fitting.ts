// Checks that the squares and ships which a view or an event names exist in its game. A schema knows only their shape.

import { at } from '../lists';
import { isReport, shotsOf, type GameEvent, type Report } from '../rules/commands';
import { isOnSea } from '../rules/coordinates';
import { cellsOf } from '../rules/layout';
import type { RuleSet } from '../rules/rule-set';
import { rulesOf, type SeaView, type ShipView, type View } from '../rules/view';
import type { Flash } from '../rules/weapons';

const flashFits = ({ ship, area: { left, top, right, bottom } }: Flash, { sea, fleet }: RuleSet): boolean =>
  fleet[ship]?.weapon !== undefined && left <= right && top <= bottom && isOnSea({ x: right, y: bottom }, sea);

function reportFits(report: Report, view: View): boolean {
  if (!(report.target in view.captains && report.seat in view.captains)) return false;
  const { sea, fleet } = rulesOf(view, report.target);
  const lights = report.kind === 'weapon' ? report.lights : [];
  return (
    [report, ...shotsOf(report), ...lights].every(({ cell }) => isOnSea(cell, sea)) &&
    shotsOf(report).every(({ ship }) => ship === null || ship in fleet) &&
    (report.kind !== 'weapon' ||
      (report.flash?.ship === report.from && flashFits(report.flash, rulesOf(view, report.seat))))
  );
}

/** Whether every square and ship that the events name exists on the sea that they befell. */
export const eventsFit = (events: readonly GameEvent[], view: View): boolean =>
  events.filter(isReport).every((report) => reportFits(report, view));

function shipFits({ berth, hits }: ShipView, length: number, sea: RuleSet['sea']): boolean {
  return [...(berth ? cellsOf(berth, length) : []), ...hits].every((cell) => isOnSea(cell, sea));
}

function seaFits({ marks, ships, scans, lights, flashes, counts }: SeaView, rules: RuleSet): boolean {
  return (
    marks.length === rules.sea.width * rules.sea.height &&
    (!counts || (counts.rows.length === rules.sea.height && counts.columns.length === rules.sea.width)) &&
    ships.length === rules.fleet.length &&
    ships.every((ship, number) => shipFits(ship, at(rules.fleet, number).length, rules.sea)) &&
    [...scans, ...lights].every(({ cell }) => isOnSea(cell, rules.sea)) &&
    flashes.every((flash) => flashFits(flash, rules))
  );
}

/** Whether a view's seas and latest shots agree with its own rules. */
export function viewFits(view: View): boolean {
  return view.captains.every(({ sea }, seat) => seaFits(sea, rulesOf(view, seat))) && eventsFit(view.recent, view);
}
