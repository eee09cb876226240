// The pictures of what is on its way: a shell that leaves a deck or the horizon and arcs, and a scan's sweep.
import { clamp } from '../../core/lists';
import type { Report } from '../../core/rules/commands';
import type { Coord } from '../../core/rules/coordinates';
import { along } from '../../core/rules/layout';
import type { PlayedBeat } from '../../game/match/playback';
import { lightArt, shellArt, starburstArt } from '../art/fire';
import { lockArt, rippleArt } from '../art/markers';
import { sweepArt } from '../art/sonar';
import type { Projection } from '../layout/projection';
import { bottom, centre, rect, type Point } from '../layout/rect';
import { between, comeAndGo, progress } from '../motion';
import { TURN } from '../paint/art';
import { colours, fire, timings } from '../theme';
import type { DrawnBoard } from '../widgets/board';
import { squashAt } from '../widgets/board-marks';
import { reportsInSight, type Picture, type Theatre } from './picture';

/** The share of a flight after which the shell is down and there is a moment of silence. */
const TOUCHDOWN = 0.9;
const BAR_SHARE = 0.09;

/** A ship that this viewer can see fires from its deck. Any other fires from beyond the board, which tells nothing. */
function gunOf({ seat, cell }: Report, target: DrawnBoard, { boards, painter }: Theatre): Point {
  const home = boards.get(seat);
  const ships = home?.picture.ships.filter(({ sunk, berth }) => !sunk && home.projection.isInSight(berth)) ?? [];
  const ship = ships[(cell.x + cell.y) % ships.length];
  if (home && ship)
    return home.projection.middleOf(along(ship.berth, ship.type.length >> 1), home.projection.isFlat ? 0 : 0.3);
  const { water } = (home ?? target).projection;
  const x = water.x + water.width * (0.2 + ((cell.x * 7 + cell.y * 3) % 7) / 10);
  return { x, y: centre(water).y <= centre(target.projection.water).y + 1 ? painter.scenery.horizon : bottom(water) };
}

export interface Flight {
  readonly startedAt: number;
  /** Until it is down. */
  readonly ms: number;
  readonly from: Point;
  readonly cell: Coord;
  /** It falls on the sea of the one person at this screen. */
  readonly isIncoming?: boolean;
  readonly ease?: (share: number) => number;
}

/** The arc from a point to another, by the share of the way. */
export function arcOf(from: Point, to: Point, size: number): (share: number) => Point {
  const rise = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.45 + 30, (from.y + to.y) / 2 - 14);
  // A shot straight up the screen bends aside, or its arc could not be seen.
  const bend = Math.max(0, size * 1.6 - Math.abs(to.x - from.x) / 2) * (to.x > from.x ? -1 : 1);
  return (share) => {
    const arc = 4 * share * (1 - share);
    return { x: between(from.x, to.x, share) + bend * arc, y: between(from.y, to.y, share) - rise * arc };
  };
}

export function drawMuzzleFlash({ painter }: Theatre, spot: Point, size: number, at: number): void {
  if (painter.isCalm) return;
  const light = painter.sprite(lightArt(size * 4, size * 1.8, fire.flame, 0.7), spot);
  const flash = painter.sprite(starburstArt(Math.round(size * 1.2)), spot);
  painter.animate((now) => {
    const glare = now < at ? 0 : 1 - progress(now, at, timings.flash);
    light.setAlpha(glare);
    flash.setAlpha(glare ** 2);
  });
}

export function drawShell(theatre: Theatre, projection: Projection, flight: Flight): void {
  const { painter, particles } = theatre;
  const { startedAt, ms, from, cell, ease = (share) => share } = flight;
  const size = shellSizeAt(projection, cell);
  const path = arcOf(from, projection.middleOf(cell), size);
  const lock = painter.sprite(
    lockArt(Math.round(size * 1.8), flight.isIncoming ? colours.hit : colours.amber),
    path(1),
  );
  const shell = painter.sprite(shellArt(Math.round(size * 1.8)), from).setOrigin(0.82, 0.5);
  const [squash, puffsApart] = [squashAt(projection, cell.y), 0.016 / particles.share];
  let trailed = 0;
  painter.animate((now) => {
    const share = ease(progress(now, startedAt, ms));
    const [here, ahead, isFlying] = [path(share), path(share + 0.01), now >= startedAt && share < 1];
    shell.setPosition(here.x, here.y).setRotation(Math.atan2(ahead.y - here.y, ahead.x - here.x));
    painter.resize(shell, 0.7 + 0.35 * Math.sin(share * Math.PI)).setAlpha(Number(isFlying));
    painter.resize(lock, 1 - 0.65 * share, (1 - 0.65 * share) * squash).setAlpha(isFlying ? Math.min(1, share * 3) : 0);
    for (trailed = Math.max(trailed, share - 0.15); isFlying && trailed < share - 0.04; trailed += puffsApart)
      particles.burst('trail', 1, path(trailed));
  });
}

export const shellSizeAt = (projection: Projection, { y }: Coord): number => clamp(projection.sizeAt(y).width, 30, 80);

/** A turn's plain shots. They leave `after` a share of the beat. */
export function drawShots(beat: PlayedBeat, theatre: Theatre, after = 0, ease?: (share: number) => number): void {
  const [startedAt, ms] = [beat.startedAt + beat.ms * after, beat.ms * (1 - after) * TOUCHDOWN];
  for (const [report, board] of reportsInSight(beat, theatre.boards)) {
    if (report.kind !== 'shot') continue;
    const [from, { cell }] = [gunOf(report, board, theatre), report];
    drawMuzzleFlash(theatre, from, shellSizeAt(board.projection, cell), startedAt);
    drawShell(theatre, board.projection, {
      startedAt,
      ms,
      from,
      cell,
      isIncoming: theatre.screen.befallsYou(beat),
      ...(ease && { ease }),
    });
  }
}

export const drawLaunch: Picture = (beat, theatre) => drawShots(beat, theatre);

/** The shells hang in slow motion, between bars as in a film. */
export const drawSlowMotion: Picture = (beat, theatre) => {
  const { painter, screen } = theatre;
  const { width, height } = painter.display;
  if (beat !== screen.playback.beat) return;
  drawShots(beat, theatre, 0, (share) => 0.5 * share + 0.5 * (1 - (1 - share) ** 4));
  if (painter.isCalm) return;
  const bar = Math.round(height * BAR_SHARE);
  for (const side of [-1, 1]) {
    const image = painter.on('overlay', () => painter.fill(rect(0, 0, width + 1, bar + 1), '#000000'));
    painter.animate((now) => {
      const shown = comeAndGo(Math.min(0.5, progress(now, beat.startedAt, beat.ms)), 0.2);
      image.y = painter.snap(side < 0 ? bar * (shown - 1) - 1 : height - bar * shown);
    });
  }
};

/** A beam goes once round the square while pings spread. */
export const drawSweep: Picture = (beat, { painter, boards }) => {
  for (const [{ cell }, { projection }] of reportsInSight(beat, boards)) {
    const [middle, squash] = [projection.middleOf(cell), squashAt(projection, cell.y)];
    const radius = Math.round(Math.max(24, projection.sizeAt(cell.y).width * 1.6));
    const beam = painter.sprite(sweepArt(radius), middle).setOrigin(0, 1);
    const pings = [0, 1, 2].map(() => painter.sprite(rippleArt(radius * 2, colours.sonar), middle));
    painter.animate((now) => {
      const share = progress(now, beat.startedAt, beat.ms);
      const [x, y] = [Math.cos(share * TURN * 1.25), Math.sin(share * TURN * 1.25) * squash];
      painter.resize(beam, Math.hypot(x, y), squash / Math.hypot(x, y)).setRotation(Math.atan2(y, x));
      pings.forEach((ping, number) => {
        const spread = clamp(share * 1.8 - number * 0.4, 0.01, 1);
        painter.resize(ping, spread, spread * squash).setAlpha(0.9 - number * 0.2);
      });
    });
  }
};
