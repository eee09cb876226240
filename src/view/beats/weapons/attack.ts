// What the picture of a weapon is given, and the blasts and splashes that all but the flare end in.
import type { Shot, WeaponReport } from '../../../core/rules/commands';
import type { Projection } from '../../layout/projection';
import type { Point } from '../../layout/rect';
import { drawBlast, drawSplash } from '../impact';
import type { Theatre } from '../picture';

export interface Attack {
  readonly report: WeaponReport;
  /** Of the sea that it falls on. */
  readonly projection: Projection;
  /** Where on the screen it sets out from. */
  readonly gun: Point;
  /** The width of a square there, within what looks right. */
  readonly size: number;
  readonly ms: number;
  /** The clock at a share of the beat. */
  readonly timeAt: (share: number) => number;
  /** The share of the beat that has passed, which goes beyond 1 as it fades. */
  readonly shareAt: (now: number) => number;
}

export type WeaponPicture = (attack: Attack, theatre: Theatre) => void;

export const shotsInSight = ({ report, projection }: Attack): Shot[] =>
  report.shots.filter(({ cell }) => projection.isInSight(cell));

export function drawLanding(attack: Attack, theatre: Theatre, shot: Shot, share: number, splash = 1): void {
  const { projection, timeAt, report } = attack;
  const isFirstHit = shot === report.shots.find(({ outcome }) => outcome !== 'miss');
  if (shot.outcome === 'miss') drawSplash(theatre, projection, shot.cell, timeAt(share), splash);
  else drawBlast(theatre, projection, shot.cell, timeAt(share), isFirstHit);
}
