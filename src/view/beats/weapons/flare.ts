// A flare climbs, bursts and hangs under its parachute. The water lights up, and the hulls come out of the dark.
import { clamp } from '../../../core/lists';
import { lightArt } from '../../art/fire';
import { flareArt } from '../../art/ordnance';
import { onSquare } from '../../art/water';
import { hullArt, litArt } from '../../art/weapons';
import { easeOut, spring, wave } from '../../motion';
import { fire } from '../../theme';
import { squashAt } from '../../widgets/board-marks';
import { arcOf } from '../flight';
import { when } from '../picture';
import type { WeaponPicture } from './attack';

/** Shares of the beat: when it bursts, and when it has burnt out. */
const [BURST, OUT] = [0.34, 1.6];
const ALTITUDE = 2.6;

export const drawFlare: WeaponPicture = (attack, theatre) => {
  const { report, projection, gun, size, timeAt, shareAt } = attack;
  const { painter, particles, screen } = theatre;
  const spot = projection.middleOf(report.cell);
  const top = { x: spot.x, y: Math.max(size * 0.9, projection.middleOf(report.cell, ALTITUDE).y) };
  const path = arcOf(gun, top, size);
  const width = projection.sizeAt(report.cell.y).width * 7;
  const pool = painter.on('smoke', () =>
    painter.sprite(lightArt(width, width * squashAt(projection, report.cell.y), fire.core, 0.8), spot),
  );
  const flare = painter.on('particles', () => painter.sprite(flareArt(Math.round(size * 2.6)), gun));
  let trailed = 0;
  painter.animate((now) => {
    const share = shareAt(now);
    const [climbed, hung] = [easeOut(Math.min(1, share / BURST)), Math.max(0, share - BURST)];
    const burning = clamp((OUT - share) * 2.5, 0, 1);
    const { x, y } = path(climbed);
    const sway = painter.isCalm ? 0 : wave(hung, 0.9);
    flare.setPosition(x + sway * size * 0.14, y + hung * size * 0.45).setRotation(sway * -0.12);
    painter.resize(flare, 0.3 + 0.7 * spring(Math.min(1, hung * 7))).setAlpha(burning);
    pool.setAlpha(Math.min(1, hung * 5) * burning);
    for (
      trailed = Math.max(trailed, climbed - 0.2);
      climbed < 1 && trailed < climbed;
      trailed += 0.025 / particles.share
    )
      particles.burst('trail', 1, path(trailed));
  });
  when(theatre, timeAt(BURST), () => particles.burst('spark', 30, top, size));

  // Once the beat is over, the board itself shows what was found.
  if (screen.playback.inFlight?.reports[0] !== report) return;
  const isOpen = theatre.boards.get(report.target)?.picture.isOpen;
  report.lights.forEach(({ cell, found }, place) => {
    if (!projection.isInSight(cell)) return;
    const square = painter.on('smoke', () => painter.place(onSquare(projection, cell, (side) => litArt(side, found))));
    const hull = found && !isOpen && painter.sprite(hullArt(projection.markerAt(cell.y)), projection.middleOf(cell));
    painter.animate((now) => {
      const shown = clamp((shareAt(now) - BURST - 0.08 - (0.35 * place) / report.lights.length) * 7, 0, 1);
      square.setAlpha(shown);
      if (hull) painter.resize(hull, Math.max(0.01, spring(shown))).setAlpha(shown);
    });
  });
};
