// Three aircraft cross the sea over their shadows, and the leader drops a stick of bombs.
import { clamp } from '../../../core/lists';
import { turned } from '../../../core/rules/moves';
import { bombArt, planeArt, planeShadowArt } from '../../art/ordnance';
import { drawLanding, shotsInSight, type WeaponPicture } from './attack';

/** In squares, over the whole beat. */
const SPEED = 15;
const ALTITUDE = 1.5;
/** The share of the beat at which the leader is over the square aimed at, and that a bomb falls for. */
const [OVERHEAD, FALL] = [0.56, 0.16];
/** Each plane's place behind and beside the leader, in squares. */
const FORMATION = [
  { x: -1.3, y: -1.25 },
  { x: -1.3, y: 1.25 },
  { x: 0, y: 0 },
];

export const drawAirStrike: WeaponPicture = (attack, theatre) => {
  const { report, projection, size, shareAt } = attack;
  const { painter } = theatre;
  const { cell, heading } = report;
  const spotAt = (ahead: number, aside: number, height: number) => {
    const step = turned({ x: ahead, y: aside }, heading);
    // Well past the near edge, perspective would blow a plane up.
    const y = Math.min(cell.y + 0.5 + step.y, projection.first.y + projection.rows * 1.7);
    return { ...projection.pointOf(cell.x + 0.5 + step.x, y, height), scale: projection.scaleAt(y) };
  };

  for (const shot of shotsInSight(attack)) {
    const way = turned({ x: 1, y: 0 }, heading);
    const ahead = (shot.cell.x - cell.x) * way.x + (shot.cell.y - cell.y) * way.y;
    const dropped = OVERHEAD + ahead / SPEED;
    const bomb = painter.sprite(bombArt(Math.round(size * 0.36)), spotAt(ahead, 0, ALTITUDE));
    painter.animate((now) => {
      const fallen = (shareAt(now) - dropped) / FALL;
      const { x, y } = spotAt(ahead, 0, ALTITUDE * (1 - fallen ** 2));
      bomb.setPosition(x, y).setAlpha(Number(fallen > 0 && fallen < 1));
    });
    drawLanding(attack, theatre, shot, dropped + FALL);
  }

  for (const isShadow of [true, false])
    for (const place of FORMATION) {
      const span = Math.round(clamp(size * 1.5, 48, 110));
      const plane = painter.on(isShadow ? 'smoke' : 'particles', () =>
        painter.sprite((isShadow ? planeShadowArt : planeArt)(span), attack.gun),
      );
      painter.animate((now) => {
        const share = shareAt(now);
        const ahead = place.x + (share - OVERHEAD) * SPEED;
        const height = isShadow ? 0 : ALTITUDE + Math.max(0, share - 0.75) * 4;
        const [here, next] = [spotAt(ahead, place.y, height), spotAt(ahead + 0.3, place.y, height)];
        painter.resize(plane, here.scale * (isShadow ? 0.8 : 1.1)).setPosition(here.x, here.y);
        plane
          .setRotation(Math.atan2(next.y - here.y, next.x - here.x))
          .setAlpha(clamp(Math.min(share * 8, (1.25 - share) * 5), 0, 1));
      });
    }
};
