// Survey: where the ships afloat lie, over all the layouts that agree with what is known of a sea.
// Takes a view of a sea and a style of placing; gives the expected ships on each berth, and how well the style fits.
import { at } from '../lists';
import { scanArea } from '../rules/aiming';
import { coordAt, indexOf, type Box, type Coord } from '../rules/coordinates';
import type { PlacingRules, RuleSet, ShipClass } from '../rules/rule-set';
import type { Mark, SeaView } from '../rules/view';
import { forBerthsNear, gap, hullOf, totalOf, touchingPairs } from './berths';
import type { Hull, Style } from './berths';
import { makeRoom } from './crowding';
import { readEvidence } from './evidence';
import { berthsOf, explain, type Clue, type Kind } from './explanations';
import { tally } from './tally';

/** The expected number of ships of one kind on each berth. */
export interface Whereabouts {
  readonly type: ShipClass;
  readonly length: number;
  /** Ships that account for a hit or a scan's yes; `null` where there is none to account for. */
  readonly found: Float64Array | null;
  readonly unfound: Float64Array;
}

export interface Survey {
  readonly kinds: readonly Whereabouts[];
  /** The logarithm of the weight of all those layouts together. */
  readonly logWeight: number;
  /** Some explanations were left out, so a berth with no weight may still hold a ship. */
  readonly isSample: boolean;
}

export interface Effort {
  readonly explanations: number;
  /** Whether to allow for the room that unfound ships take from each other. */
  readonly crowding: boolean;
}

/** In squares × kinds². */
const CROWDING_WORK = 200_000;
/** In clues × ship squares × ships placed. Dearer explanations are fewer, and too few are worse than none. */
const WORK_PER_EXPLANATION = 1000;
const LEAST_EXPLANATIONS = 8;

export const boxOf = ({ x, y }: Coord): Box => ({ left: x, top: y, right: x, bottom: y });

/** The unsunk hits, and after them each hull under a flare and each scan's yes that no wreck explains. */
export function cluesOf(view: SeaView, hits: readonly Box[], { sea, fleet }: RuleSet): Clue[] {
  const echoing = view.ships.flatMap(({ sunk, berth }, ship) =>
    sunk && berth && !at(fleet, ship).stealth ? [hullOf(berth, at(fleet, ship).length, sea)] : [],
  );
  const areas = view.scans.filter((scan) => scan.found).map((scan) => scanArea(scan.cell, sea).map(boxOf));
  const unexplained = areas.filter((area) => !echoing.some((wreck) => area.some((box) => gap(box, wreck) === 0)));
  const hulls = view.lights.filter(({ cell, found }) => found && view.marks[indexOf(cell, sea)] === 'unknown');
  return [
    ...hits.map((hit) => ({ boxes: [hit], isScan: false })),
    ...hulls.map(({ cell }) => ({ boxes: [boxOf(cell)], isScan: true })),
    ...unexplained.map((boxes) => ({ boxes, isScan: true })),
  ];
}

function withoutClues({ suspect: { type, count }, berths }: Kind): Whereabouts {
  if (count > 1) for (let berth = 0; berth < berths.length; berth++) berths[berth] = (berths[berth] ?? 0) * count;
  return { type, length: type.length, found: null, unfound: berths };
}

/** Gives `null` if it finds no layout that agrees, which can happen when there are too many clues for the effort. */
export function survey(view: SeaView, rules: RuleSet, style: Style, effort: Effort): Survey | null {
  const { sea, fleet } = rules;
  const touch = rules.shipsMayTouch ? style.touch : 0;
  const evidence = readEvidence(view, rules);
  const wrecks: Hull[] = [];
  let logWeight = 0;
  view.ships.forEach(({ sunk, berth }, ship) => {
    if (!sunk || !berth) return;
    const wreck = hullOf(berth, at(fleet, ship).length, sea);
    wrecks.push(wreck);
    logWeight += Math.log(style.weights[wreck.length]?.[wreck.berth] ?? 1);
  });
  const mindsWrecks = touch !== 0 && touch !== 1;
  if (mindsWrecks) logWeight += touchingPairs(wrecks) * Math.log(touch);

  const kinds = evidence.suspects.map((suspect): Kind => {
    const { length } = suspect.type;
    const berths = berthsOf(suspect, sea, style.weights[length]);
    for (const wreck of mindsWrecks ? wrecks : [])
      forBerthsNear(wreck, 1, length, sea, (berth) => (berths[berth] = (berths[berth] ?? 0) * touch));
    const total = totalOf(berths);
    for (let berth = 0; berth < berths.length; berth++) if (berths[berth]) berths[berth] = (berths[berth] ?? 0) / total;
    logWeight += suspect.count * Math.log(total);
    return { suspect, berths };
  });
  if (!Number.isFinite(logWeight)) return null;

  const hits = [...evidence.hits].map((hit) => boxOf(coordAt(hit, sea)));
  const clues = cluesOf(view, hits, rules);
  const work = clues.length * kinds.reduce((squares, { suspect }) => squares + suspect.type.length, 0);
  const most = effort.explanations * Math.min(1, WORK_PER_EXPLANATION / (work * Math.min(clues.length, fleet.length)));
  if (clues.length && most < LEAST_EXPLANATIONS) return null;
  const { explanations, isSample } = explain(clues, kinds, touch, sea, most);
  const { total, whereabouts } = clues.length
    ? tally(explanations, kinds, touch, sea)
    : { total: 1, whereabouts: kinds.map(withoutClues) };
  if (!total) return null;

  if (effort.crowding && view.marks.length * kinds.length ** 2 <= CROWDING_WORK)
    logWeight += makeRoom(whereabouts, touch, sea);
  return { kinds: whereabouts, logWeight: logWeight + Math.log(total), isSample };
}

/** The survey of a sea at which nobody has fired. */
export function surveyUntouched({ sea, fleet, shipsMayTouch }: PlacingRules, style: Style): Survey | null {
  const marks = new Array<Mark>(sea.width * sea.height).fill('unknown');
  for (const { x, y } of sea.islands) marks[y * sea.width + x] = 'island';
  const view = {
    marks,
    scans: [],
    lights: [],
    flashes: [],
    ships: fleet.map(() => ({ sunk: false, berth: null, hits: [] })),
  };
  const rules = {
    name: '',
    about: '',
    sea,
    fleet,
    shipsMayTouch,
    shots: 'one',
    hitsNameShip: false,
    scan: false,
    sonar: false,
  } as const;
  return survey(view, rules, style, { explanations: 1, crowding: true });
}
