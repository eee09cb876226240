// What the picture of a beat is given to draw with.
import { shotsOf, type Outcome, type Report, type Seat } from '../../core/rules/commands';
import type { BattleScreen } from '../../game/match/battle/battle';
import type { PlayedBeat } from '../../game/match/playback';
import type { Point } from '../layout/rect';
import type { Painter } from '../paint/painter';
import type { DrawnBoard } from '../widgets/board';
import type { Particles } from '../widgets/particles';

/** By the seat whose sea each is. */
export type Boards = ReadonlyMap<Seat, DrawnBoard>;

export interface Theatre {
  readonly painter: Painter;
  readonly particles: Particles;
  readonly boards: Boards;
  readonly screen: BattleScreen;
  /** The beat has not been drawn before, so its particles are still to be let off. */
  readonly isNew: boolean;
}

/** Does something once, when the clock passes a moment of the beat. One that lay before this drawing is gone, unless the beat is new. */
export function when({ painter, isNew }: Theatre, moment: number, act: () => void): void {
  let isDue: boolean | undefined;
  painter.animate((now) => {
    isDue ??= isNew || now < moment;
    if (!isDue || now < moment) return;
    isDue = false;
    act();
  });
}

export type Picture = (beat: PlayedBeat, theatre: Theatre) => void;

/** A beat's reports that fall on squares in sight, each with its board. */
export function reportsInSight({ reports }: PlayedBeat, boards: Boards): [Report, DrawnBoard][] {
  return reports.flatMap((report) => {
    const board = boards.get(report.target);
    return board?.projection.isInSight(report.cell) ? [[report, board]] : [];
  });
}

/** Where on the screen a beat happens: at its last sinking, or else its last hit, or else its first aim. */
export function focusOf({ reports }: PlayedBeat, boards: Boards): Point | null {
  const [first] = reports;
  const projection = first && boards.get(first.target)?.projection;
  if (!projection) return null;
  const shots = reports.flatMap(shotsOf).filter(({ cell }) => projection.isInSight(cell));
  const lastOf = (wanted: Outcome) => shots.findLast(({ outcome }) => outcome === wanted);
  const focus = lastOf('sunk') ?? lastOf('hit') ?? reports.find(({ cell }) => projection.isInSight(cell));
  return focus ? projection.middleOf(focus.cell) : null;
}
