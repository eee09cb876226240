// Checks that the squares and ships which a view or an event names exist in its game. A schema knows only their shape.

import { isReport, type GameEvent } from '../rules/commands';
import { isOnSea } from '../rules/coordinates';
import { cellsOf } from '../rules/layout';
import type { RuleSet } from '../rules/rule-set';
import type { SeaView, View } from '../rules/view';
import type { Wreck } from './advance';

/** Whether every square and ship that the events name exists under these rules. */
export function eventsFit(events: readonly GameEvent[], { sea, fleet }: RuleSet): boolean {
  return events
    .filter(isReport)
    .every(
      (report) => isOnSea(report.cell, sea) && (report.kind === 'scan' || report.ship === null || report.ship in fleet),
    );
}

/** Whether the wreck is a ship of the fleet, and lies on the sea. */
export function wreckFits({ ship, berth, hits }: Wreck, { sea, fleet }: RuleSet): boolean {
  const type = fleet[ship];
  return type !== undefined && [...cellsOf(berth, type.length), ...hits].every((cell) => isOnSea(cell, sea));
}

function seaFits({ marks, ships, scans }: SeaView, rules: RuleSet): boolean {
  return (
    marks.length === rules.sea.width * rules.sea.height &&
    ships.length === rules.fleet.length &&
    ships.every(({ berth, hits }, ship) => !berth || wreckFits({ ship, berth, hits }, rules)) &&
    scans.every(({ cell }) => isOnSea(cell, rules.sea))
  );
}

/** Whether a view's seas and latest shots agree with its own rules. */
export function viewFits({ rules, captains, recent }: View): boolean {
  return captains.every(({ sea }) => seaFits(sea, rules)) && eventsFit(recent, rules);
}
