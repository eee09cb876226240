// A broadside: shell after shell leaves the ship, and they walk across the target.
import { drawMuzzleFlash, drawShell } from '../flight';
import { drawLanding, shotsInSight, type WeaponPicture } from './attack';

/** Shares of the beat: from the first shell to the last, and one shell's flight. */
const [SALVO, FLIGHT] = [0.36, 0.56];

export const drawBarrage: WeaponPicture = (attack, theatre) => {
  const { projection, gun, size, ms, timeAt } = attack;
  const shots = shotsInSight(attack);
  shots.forEach((shot, place) => {
    const fired = (SALVO * place) / shots.length;
    const from = { x: gun.x + ((place % 3) - 1) * size * 0.35, y: gun.y };
    drawShell(theatre, projection, { startedAt: timeAt(fired), ms: ms * FLIGHT, from, cell: shot.cell });
    drawLanding(attack, theatre, shot, fired + FLIGHT, 1.15);
  });
  drawMuzzleFlash(theatre, gun, size * 1.3, timeAt(SALVO * 0.65));
};
