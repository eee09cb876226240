// What a captain can ask of the referee, and what the referee reports back.
import type { Character } from './characters';
import type { Coord } from './coordinates';
import type { Layout } from './layout';
import type { Move, WeaponAim } from './moves';
import type { Flash } from './weapons';

/** A captain's place in the firing order, from 0. */
export type Seat = number;

/** The rival's seat, in a game of two. */
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const LEVELS = ['easy', 'medium', 'hard', 'admiral'] as const;
export type Level = (typeof LEVELS)[number];

export interface Captain {
  /** Empty for one who goes by a character or a level. A view has it in words. */
  readonly name: string;
  /** The computer's level, or `null` for a person. */
  readonly level: Level | null;
  readonly character?: Character;
}

/** A computer's word that its fleet stays where it is: see `match/pledge`. Both are hexadecimal. */
export interface Pledge {
  readonly salt: string;
  readonly fingerprint: string;
}

/** Whatever chance decided (a dealt fleet, a time-out's shot) is written into the command. `bell` is a round's time limit. */
export type Command = { readonly seat: Seat } & (
  | { readonly kind: 'place' | 'redeal'; readonly layout: Layout; readonly pledge?: Pledge }
  | (Move & {
      readonly target: Seat;
      /** How many of the target's earlier fleets the Admiral aimed with. The referee ignores it. */
      readonly remembered?: number;
    })
  | { readonly kind: 'time-out'; readonly target: Seat; readonly cells: readonly Coord[] }
  | { readonly kind: 'resign' | 'hint' | 'bell' }
  | { readonly kind: 'seat-change'; readonly captain: Captain }
);

/** A command that spends a turn on a rival's sea. */
export type Attack = Extract<Command, { target: Seat }>;

export const isAttack = (command: Command): command is Attack => 'target' in command;

export type Outcome = 'miss' | 'hit' | 'sunk';

interface Aimed {
  readonly seat: Seat;
  readonly target: Seat;
  readonly cell: Coord;
}

/** What came of firing on one square. */
export interface Shot {
  readonly cell: Coord;
  readonly outcome: Outcome;
  /** The ship's place in the fleet, if this viewer may know it. */
  readonly ship: number | null;
}

/** A yes or a no: from a scan for the squares round `cell`, and from a flare for that square alone. */
export interface Finding {
  readonly cell: Coord;
  readonly found: boolean;
}

export interface ShotReport extends Aimed, Shot {
  readonly kind: 'shot';
}

export interface ScanReport extends Aimed {
  readonly kind: 'scan';
  readonly found: boolean;
}

export interface WeaponReport extends Aimed, WeaponAim {
  readonly kind: 'weapon';
  readonly shots: readonly Shot[];
  readonly lights: readonly Finding[];
  /** What is now known of the ship that fired it, unless it made no flash. */
  readonly flash: Flash | null;
}

/** What came of one missile. */
export type Report = ShotReport | ScanReport | WeaponReport;

export type GameEvent =
  | Report
  | { readonly kind: 'perk'; readonly seat: Seat; readonly id: string }
  | {
      readonly kind: 'placed' | 'turn' | 'timed-out' | 'resigned' | 'hinted' | 'seat-changed' | 'bell' | 'won';
      readonly seat: Seat;
    };

export function isReport(event: GameEvent): event is Report {
  return event.kind === 'shot' || event.kind === 'scan' || event.kind === 'weapon';
}

/** The squares that a missile fired on. A scan and a flare have none. */
export const shotsOf = (report: Report): readonly Shot[] =>
  report.kind === 'shot' ? [report] : report.kind === 'weapon' ? report.shots : [];

/** The best that a missile did. `null` if it fired on nothing. */
export function outcomeOf(report: Report): Outcome | null {
  const shots = shotsOf(report);
  return (['sunk', 'hit', 'miss'] as const).find((best) => shots.some(({ outcome }) => outcome === best)) ?? null;
}

export const hasHit = (report: Report): boolean => shotsOf(report).some(({ outcome }) => outcome !== 'miss');
