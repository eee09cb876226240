// The drama as data: which beats an update makes, and for each kind its length, sound, rumble and camera move.
// Its picture is listed under the same name in view/beats.
import { at } from '../../core/lists';
import { hasHit, isReport, outcomeOf, type GameEvent, type Report, type Seat } from '../../core/rules/commands';
import { shipsAfloat, type View } from '../../core/rules/view';
import type { Cue, Rumble } from '../shell/feedback';
import type { Pace } from '../shell/settings';
import { weaponBehind } from './battle/weapon-news';

interface BeatRow {
  /** The part of the pace that it lasts for. */
  readonly length: keyof Pace;
  readonly cue: Cue;
  /** In place of `cue`, when it befalls the one person at this screen. */
  readonly cueAgainstYou?: Cue;
  /** It is heard even at the instant speed, where it takes no time. */
  readonly isResult?: boolean;
  readonly rumble?: Rumble;
  readonly camera: {
    /** How far it leans in. */
    readonly lean?: number;
    /** It stays there for the next beat. */
    readonly holdsLean?: boolean;
    readonly shake?: number;
  };
}

const ROWS = {
  versus: { length: 'versus', cue: 'versus', rumble: { ms: 200, strength: 0.4 }, camera: { lean: 1.05 } },
  launch: { length: 'flight', cue: 'launch', cueAgainstYou: 'incoming', rumble: { ms: 50, strength: 0.2 }, camera: {} },
  lastShot: {
    length: 'lastShot',
    cue: 'lastShot',
    rumble: { ms: 900, strength: 0.15 },
    camera: { lean: 1.45, holdsLean: true },
  },
  'air-strike': { length: 'weapon', cue: 'airStrike', rumble: { ms: 1200, strength: 0.35 }, camera: {} },
  barrage: { length: 'weapon', cue: 'barrage', rumble: { ms: 700, strength: 0.9 }, camera: { shake: 1.6 } },
  flare: { length: 'weapon', cue: 'flare', rumble: { ms: 90, strength: 0.3 }, camera: {} },
  torpedo: { length: 'weapon', cue: 'torpedo', rumble: { ms: 1100, strength: 0.2 }, camera: {} },
  'depth-charges': {
    length: 'weapon',
    cue: 'depthCharges',
    rumble: { ms: 300, strength: 0.6 },
    camera: {},
  },
  sweep: { length: 'sweep', cue: 'scan', isResult: true, camera: {} },
  contact: { length: 'impact', cue: 'contact', isResult: true, camera: {} },
  silence: { length: 'impact', cue: 'back', isResult: true, camera: {} },
  miss: { length: 'impact', cue: 'miss', isResult: true, camera: {} },
  hit: {
    length: 'impact',
    cue: 'hit',
    cueAgainstYou: 'struck',
    isResult: true,
    rumble: { ms: 180, strength: 0.6 },
    camera: { shake: 1 },
  },
  streak: {
    length: 'impact',
    cue: 'hit',
    cueAgainstYou: 'struck',
    isResult: true,
    rumble: { ms: 240, strength: 0.8 },
    camera: { shake: 1.3 },
  },
  sinking: {
    length: 'sinking',
    cue: 'sunk',
    cueAgainstYou: 'shipLost',
    isResult: true,
    rumble: { ms: 700, strength: 1 },
    camera: { lean: 1.35, shake: 2 },
  },
  lastShip: { length: 'lastShip', cue: 'alarm', rumble: { ms: 500, strength: 0.35 }, camera: { shake: 0.6 } },
  finale: { length: 'finale', cue: 'finale', camera: { lean: 1.04 } },
} satisfies Record<string, BeatRow>;

export type BeatKind = keyof typeof ROWS;
export const TIMELINE: Readonly<Record<BeatKind, BeatRow>> = ROWS;

export interface Beat {
  readonly kind: BeatKind;
  /** Whom it befalls: the captain fired at, the one who starts, or the winner. */
  readonly seat: Seat;
  /** One turn's missiles. */
  readonly reports: readonly Report[];
  /** The shooter's hits in a row. */
  readonly streak: number;
  /** Those that a flight sets off when it lands. */
  readonly perks?: readonly Extract<GameEvent, { kind: 'perk' }>[];
}

export const beatOf = (kind: BeatKind, seat: Seat): Beat => ({ kind, seat, reports: [], streak: 0 });

/** A captain's latest missiles that hit in a row, or that missed. Scans and flares do neither. */
export function runOf({ recent }: View, seat: Seat, isOfMisses: boolean): number {
  const shots = recent.filter((report) => report.seat === seat && outcomeOf(report));
  return shots.length - 1 - shots.findLastIndex((shot) => hasHit(shot) === isOfMisses);
}

function landingOf(reports: readonly Report[], streak: number): BeatKind {
  const outcomes = new Set(reports.map(outcomeOf));
  if (outcomes.has('sunk')) return 'sinking';
  if (outcomes.has('hit')) return streak > 1 ? 'streak' : 'hit';
  if (outcomes.has('miss')) return 'miss';
  const findings = reports.flatMap((report) =>
    report.kind === 'weapon' ? report.lights : 'found' in report ? [report] : [],
  );
  return findings.some(({ found }) => found) ? 'contact' : 'silence';
}

/** A map's own weapon flies as the built-in one with its effect. */
export function flightOf(report: Report, view: View): BeatKind {
  if (report.kind !== 'weapon') return report.kind === 'scan' ? 'sweep' : 'launch';
  const weapon = weaponBehind(view, report);
  return typeof weapon === 'string' ? weapon : weapon.effect === 'light' ? 'flare' : 'barrage';
}

export function isOnLastShip({ captains }: View, seat: Seat): boolean {
  const { forces, sea, afloat } = at(captains, seat);
  return afloat && forces.fleet.length > 1 && shipsAfloat(forces, sea).length === 1;
}

/** The beats of one update, whose view is `after`: what flies before that view is shown, and what follows. */
export function beatsOf(events: readonly GameEvent[], after: View): { flight: Beat | null; aftermath: Beat[] } {
  const reports = events.filter(isReport);
  const [first] = reports;
  const isOver = after.phase === 'over';
  const finale = isOver ? [beatOf('finale', after.winner ?? after.turn)] : [];
  if (!first) return { flight: null, aftermath: finale };
  const { target: seat } = first;
  const streak = runOf(after, first.seat, false);
  const landing = landingOf(reports, streak);
  const perks = events.filter((event) => event.kind === 'perk');
  const hasSunk = landing === 'sinking';
  const flight = isOver && hasSunk ? 'lastShot' : flightOf(first, after);
  // A party has too many last ships to stop for each.
  const alarm =
    hasSunk && !isOver && !after.party && isOnLastShip(after, seat)
      ? [{ kind: 'lastShip', seat, reports, streak } as const]
      : [];
  return {
    flight: { kind: flight, seat, reports, streak, ...(perks.length > 0 && { perks }) },
    aftermath: [{ kind: landing, seat, reports, streak }, ...alarm, ...finale],
  };
}
