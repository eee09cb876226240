// What the picture of a beat is given to draw with.
import type { Report, Seat } from '../../core/rules/commands';
import type { BattleScreen } from '../../game/match/battle/battle';
import type { PlayedBeat } from '../../game/match/playback';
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

export type Picture = (beat: PlayedBeat, theatre: Theatre) => void;

/** A beat's reports that fall on squares in sight, each with its board. */
export function reportsInSight({ reports }: PlayedBeat, boards: Boards): [Report, DrawnBoard][] {
  return reports.flatMap((report) => {
    const board = boards.get(report.target);
    return board?.projection.isInSight(report.cell) ? [[report, board]] : [];
  });
}
