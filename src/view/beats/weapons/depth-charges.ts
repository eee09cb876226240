// Barrels tumble through the air and sink. The water glows from below, and then the whole patch erupts.
import { clamp } from '../../../core/lists';
import { lightArt } from '../../art/fire';
import { barrelArt } from '../../art/ordnance';
import { comeAndGo } from '../../motion';
import { TURN } from '../../paint/art';
import { colours, shipColours } from '../../theme';
import { squashAt } from '../../widgets/board-marks';
import { arcOf } from '../flight';
import { drawRipple, drawSplash } from '../impact';
import { drawLanding, shotsInSight, type WeaponPicture } from './attack';

/** Shares of the beat: between two barrels, one barrel's flight, and when they go off. */
const [APART, FLIGHT, ERUPTION] = [0.03, 0.35, 0.7];

export const drawDepthCharges: WeaponPicture = (attack, theatre) => {
  const { report, projection, gun, size, timeAt, shareAt } = attack;
  const { painter } = theatre;
  const glowArt = lightArt(size * 2.6, size * 2.6 * squashAt(projection, report.cell.y), colours.sonar, 0.9);
  shotsInSight(attack).forEach((shot, place) => {
    const [thrown, spot] = [place * APART, projection.middleOf(shot.cell)];
    const path = arcOf(gun, spot, size);
    const glow = painter.on('smoke', () => painter.sprite(glowArt, spot));
    const barrel = painter.sprite(barrelArt(Math.round(size * 0.46)), gun);
    painter.animate((now) => {
      const share = shareAt(now);
      const flown = (share - thrown) / FLIGHT;
      const sunk = clamp((flown - 1) * 2, 0, 1);
      const { x, y } = path(clamp(flown, 0, 1));
      barrel.setPosition(x, y + sunk * size * 0.15).setRotation(Math.min(1, flown) * TURN * 1.5 + place);
      painter.resize(barrel, 1 - sunk * 0.6).setAlpha(flown > 0 ? 1 - sunk : 0);
      glow.setAlpha(comeAndGo(clamp((share - 0.48) / 0.42, 0, 1), 0.5));
    });
    drawRipple(theatre, projection, shot.cell, timeAt(thrown + FLIGHT), shipColours.foam, 2.2);
    const erupts = ERUPTION + place * APART;
    if (shot.outcome !== 'miss') drawSplash(theatre, projection, shot.cell, timeAt(erupts), 1.5);
    drawLanding(attack, theatre, shot, erupts, 1.7);
  });
  drawRipple(theatre, projection, report.cell, timeAt(ERUPTION), colours.sonar, 9);
};
