// Summaries: a view boiled down for the panels round the boards: the log and the state of each fleet.
// Takes a view and who "you" is; gives rows for the canvas and the same in words for the mirror.
import { at } from '../../../core/lists';
import type { Outcome, Report, Seat } from '../../../core/rules/commands';
import { makeCoord } from '../../../core/rules/coordinates';
import { traitsOf } from '../../../core/rules/fleet-text';
import { fullHealth, type ShipClass } from '../../../core/rules/rule-set';
import { fleetOf, type View } from '../../../core/rules/view';
import * as text from '../../../core/text';
import { latestAgainst } from '../../shell/board-picture';
import type { ListOutline } from '../../shell/screen';

export interface LogLine {
  readonly who: string;
  readonly cell: string;
  readonly what: string;
  readonly tone: Outcome | 'scan';
  readonly sentence: string;
}

export interface FleetRow {
  readonly type: ShipClass;
  readonly sunk: boolean;
  /** `null` where the rules keep it from this viewer. */
  readonly hits: number | null;
}

export interface FleetSummary {
  readonly title: string;
  /** For ever narrower panels. */
  readonly shortTitles: readonly string[];
  readonly rows: readonly FleetRow[];
}

function whatHappened(view: View, report: Report): string {
  if (report.kind === 'scan') return text.report.scan(report.found);
  const outcome = text.report.outcomes[report.outcome];
  if (report.ship === null) return outcome;
  return text.report.onShip(
    outcome,
    text.shipName(at(fleetOf(view, report.target), report.ship)),
    report.target === view.viewer,
  );
}

/** One shot or scan in words. `you` is the seat to call "You", if any. */
export function logLine(view: View, report: Report, you: Seat | null): LogLine {
  const name = report.seat === you ? text.battle.you : at(view.captains, report.seat).name;
  const who = view.captains.length > 2 ? text.party.shooter(name, at(view.captains, report.target).name) : name;
  const [cell, what] = [makeCoord(report.cell), whatHappened(view, report)];
  return {
    who,
    cell,
    what,
    tone: report.kind === 'shot' ? report.outcome : report.kind,
    sentence: text.report.sentence(who, cell, what),
  };
}

/** The last salvo against a sea in one line, for where there is no room for every shot. None under other rules. */
export function salvoLine(view: View, target: Seat, you: Seat | null): LogLine[] {
  const shots = latestAgainst(view, target).filter((report) => report.kind === 'shot');
  const [first] = shots;
  if (view.rules.shots !== 'salvo' || !first || shots.length < 2) return [];
  const hits = shots.filter((shot) => shot.outcome !== 'miss').length;
  const sunk = shots.filter((shot) => shot.outcome === 'sunk').length;
  const { who } = logLine(view, first, you);
  const [cell, what] = [text.report.salvo(shots.length), text.report.salvoResult(hits, sunk)];
  return [
    {
      who,
      cell,
      what,
      tone: sunk ? 'sunk' : hits ? 'hit' : 'miss',
      sentence: text.report.sentence(who, `${cell},`, what),
    },
  ];
}

/** How a seat's ships stand, as far as the view knows. */
export function fleetSummary(view: View, seat: Seat, name: string): FleetSummary {
  const rows = at(view.captains, seat).sea.ships.map((ship, number) => ({
    type: at(fleetOf(view, seat), number),
    sunk: ship.sunk,
    hits: view.viewer === seat || view.viewer === 'revealed' || view.rules.hitsNameShip ? ship.hits.length : null,
  }));
  const afloat = text.battle.afloat(rows.filter((row) => !row.sunk).length);
  return { title: `${name} · ${afloat}`, shortTitles: [name, afloat], rows };
}

/** A fleet as the mirror lists it. */
export function fleetOutline({ title, rows }: FleetSummary): ListOutline {
  return {
    kind: 'fleet',
    label: title,
    items: rows.map(({ type, sunk, hits }) => {
      const state = text.battle.shipState(text.shipName(type), sunk, hits, fullHealth(type));
      return text.battle.shipFacts(state, type.length, traitsOf(type));
    }),
  };
}
