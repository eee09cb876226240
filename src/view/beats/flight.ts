// The pictures of what is on its way: a shell that leaves a deck or the horizon and arcs, and a scan's sweep.
import { clamp } from '../../core/lists';
import type { Report } from '../../core/rules/commands';
import { along } from '../../core/rules/layout';
import type { PlayedBeat } from '../../game/match/playback';
import { lightArt, shellArt, starburstArt } from '../art/fire';
import { rippleArt } from '../art/markers';
import { sweepArt } from '../art/sonar';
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

function drawShell(
  { startedAt, ms }: PlayedBeat,
  report: Report,
  board: DrawnBoard,
  theatre: Theatre,
  ease: (share: number) => number,
): void {
  const { painter, particles } = theatre;
  const { projection } = board;
  const size = clamp(projection.sizeAt(report.cell.y).width, 30, 80);
  const [from, to] = [gunOf(report, board, theatre), projection.middleOf(report.cell)];
  const rise = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.45 + 30, (from.y + to.y) / 2 - 14);
  // A shot straight up the screen bends aside, or its arc could not be seen.
  const bend = Math.max(0, size * 1.6 - Math.abs(to.x - from.x) / 2) * (to.x > from.x ? -1 : 1);
  const path = (share: number): Point => {
    const arc = 4 * share * (1 - share);
    return { x: between(from.x, to.x, share) + bend * arc, y: between(from.y, to.y, share) - rise * arc };
  };
  const light = painter.sprite(lightArt(size * 4, size * 1.8, fire.flame, 0.7), from);
  const flash = painter.sprite(starburstArt(Math.round(size * 1.2)), from);
  const lock = painter.sprite(rippleArt(Math.round(size * 1.8), colours.amber), to);
  const shell = painter.sprite(shellArt(Math.round(size * 1.25)), from).setOrigin(0.82, 0.5);
  const [squash, puffsApart] = [squashAt(projection, report.cell.y), 0.022 / particles.share];
  let trailed = 0;
  painter.animate((now) => {
    const share = ease(progress(now, startedAt, ms * TOUCHDOWN));
    const [here, ahead] = [path(share), path(share + 0.01)];
    const glare = painter.isCalm ? 0 : 1 - progress(now, startedAt, timings.flash);
    light.setAlpha(glare);
    flash.setAlpha(glare ** 2);
    shell.setPosition(here.x, here.y).setRotation(Math.atan2(ahead.y - here.y, ahead.x - here.x));
    painter.resize(shell, 0.6 + 0.5 * Math.sin(share * Math.PI)).setAlpha(share < 1 ? 1 : 0);
    painter.resize(lock, 1 - 0.65 * share, (1 - 0.65 * share) * squash).setAlpha(share);
    for (trailed = Math.max(trailed, share - 0.15); trailed < share - 0.04; trailed += puffsApart)
      particles.burst('trail', 1, path(trailed));
  });
}

export const drawLaunch: Picture = (beat, theatre) => {
  for (const [report, board] of reportsInSight(beat, theatre.boards))
    drawShell(beat, report, board, theatre, (share) => share);
};

/** The shell hangs in slow motion, between bars as in a film. */
export const drawLastShot: Picture = (beat, theatre) => {
  const { painter } = theatre;
  const { width, height } = painter.display;
  for (const [report, board] of reportsInSight(beat, theatre.boards))
    drawShell(beat, report, board, theatre, (share) => 0.3 * share + 0.7 * (1 - (1 - share) ** 4));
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
