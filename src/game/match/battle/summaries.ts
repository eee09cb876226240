// Summaries: a view boiled down for the panels round the boards: the log and the state of each fleet.
// Takes a view and who "you" is; gives rows for the canvas and the same in words for the mirror.
import { at } from '../../../core/lists';
import { outcomeOf, shotsOf, type Outcome, type Report, type Seat } from '../../../core/rules/commands';
import { makeCoord, type Size } from '../../../core/rules/coordinates';
import { traitsOf } from '../../../core/rules/fleet-text';
import { costOf } from '../../../core/rules/forces';
import { nameIn } from '../../../core/rules/naming';
import { fullHealth, type ShipClass } from '../../../core/rules/rule-set';
import { fleetOf, rulesOf, type View } from '../../../core/rules/view';
import { describeFlash } from '../../../core/rules/weapon-text';
import { isArmed, type Flash } from '../../../core/rules/weapons';
import { inRow, midSentence, shipName, text } from '../../../core/text';
import { latestAgainst } from '../../shell/board-picture';
import type { ListOutline } from '../../shell/screen';
import { weaponBehind, weaponNews } from './weapon-news';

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
  /** Of its weapon. `null` if it has none, or has lost it. */
  readonly cost: number | null;
  /** What its weapon has given away, while it is afloat. */
  readonly flash: Flash | undefined;
}

export interface FleetSummary {
  readonly title: string;
  /** For ever narrower panels. */
  readonly shortTitles: readonly string[];
  readonly rows: readonly FleetRow[];
  readonly sea: Size;
  /** `null` for a fleet with no weapons. */
  readonly charges: number | null;
}

function whatHappened(view: View, report: Report): string {
  if (report.kind === 'scan') return text.report.scan({ found: report.found });
  if (report.kind === 'weapon') return weaponNews(view, report).what;
  const outcome = text.report.outcomes[report.outcome];
  if (report.ship === null) return outcome;
  return text.report.onShip({
    outcome: report.outcome,
    ship: shipName(at(fleetOf(view, report.target), report.ship)),
    isOwn: report.target === view.viewer,
  });
}

/** One missile in words. `you` is the seat to call "You", if any. */
export function logLine(view: View, report: Report, you: Seat | null): LogLine {
  const name = report.seat === you ? text.battle.you : nameIn(view, report.seat);
  const who = view.captains.length > 2 ? text.party.shooter({ name, target: nameIn(view, report.target) }) : name;
  const [cell, what] = [makeCoord(report.cell), whatHappened(view, report)];
  return {
    who,
    cell,
    what,
    tone: outcomeOf(report) ?? 'scan',
    sentence: [
      text.report.sentence({
        who,
        cell,
        what: report.kind === 'weapon' && typeof weaponBehind(view, report) !== 'string' ? what : midSentence(what),
      }),
      ...(report.kind === 'weapon' ? weaponNews(view, report).more : []),
    ].join(' '),
  };
}

/** The last salvo against a sea in one line, for where there is no room for every shot. None under other rules. */
export function salvoLine(view: View, target: Seat, you: Seat | null): LogLine[] {
  const missiles = latestAgainst(view, target);
  const [[first], shots] = [missiles, missiles.flatMap(shotsOf)];
  if (!first || rulesOf(view, first.seat).shots !== 'salvo' || missiles.length < 2) return [];
  const hits = shots.filter((shot) => shot.outcome !== 'miss').length;
  const sunk = shots.filter((shot) => shot.outcome === 'sunk').length;
  const { who } = logLine(view, first, you);
  const [cell, what] = [text.report.salvo({ shots: missiles.length }), text.report.salvoResult({ hits, sunk })];
  return [
    {
      who,
      cell,
      what,
      tone: sunk ? 'sunk' : hits ? 'hit' : 'miss',
      sentence: text.report.sentence({ who, cell: cell + text.common.comma.trim(), what: midSentence(what) }),
    },
  ];
}

/** How a seat's ships stand, as far as the view knows. */
export function fleetSummary(view: View, seat: Seat, name: string): FleetSummary {
  const { sea, forces, charges } = at(view.captains, seat);
  const costAt = (ship: number, isSunk: boolean) => {
    const { weapon } = at(forces.fleet, ship);
    return weapon && (!isSunk || forces.fittings?.outlivesShips) ? costOf(weapon, forces) : null;
  };
  const rows = sea.ships.map((ship, number) => ({
    type: at(fleetOf(view, seat), number),
    sunk: ship.sunk,
    cost: costAt(number, ship.sunk),
    hits:
      view.viewer === seat || view.viewer === 'revealed' || rulesOf(view, seat).hitsNameShip ? ship.hits.length : null,
    flash: ship.sunk ? undefined : sea.flashes.find((flash) => flash.ship === number),
  }));
  const afloat = text.battle.afloat({ count: rows.filter((row) => !row.sunk).length });
  return {
    title: `${name} · ${afloat}`,
    shortTitles: [name, afloat],
    rows,
    sea: forces.sea,
    charges: isArmed(forces.fleet) ? charges : null,
  };
}

/** A fleet as the mirror lists it. */
export function fleetOutline({ title, rows, charges }: FleetSummary): ListOutline {
  const ships = rows.map(({ type, sunk, hits, cost, flash }) => {
    const state = text.battle.shipState({ ship: shipName(type), isSunk: sunk, hits, health: fullHealth(type) });
    const price = cost === null ? [] : [text.arsenal.costs({ count: cost })];
    const told = flash ? [flash.count ? text.flash.seen({ where: describeFlash(flash) }) : describeFlash(flash)] : [];
    return inRow([state, text.placement.length({ length: type.length }), ...traitsOf(type), ...price, ...told]);
  });
  return {
    kind: 'fleet',
    label: title,
    items: charges === null ? ships : [...ships, text.arsenal.charges({ count: charges })],
  };
}
