// Title art: the logo, the radar and the wakes of the title screen.
// Takes sizes; gives art.
import { range } from '../../core/lists';
import * as text from '../../core/text';
import { blend, disc, emblem, fill, glowing, ring, stroke, TURN, type Art } from '../paint/art';
import { colours, faded, fonts } from '../theme';

/** The name, half under water. */
export function logoArt(width: number): Art {
  const height = Math.round(width * 0.16);
  return {
    key: 'logo',
    width,
    height,
    margin: height * 0.5,
    paint(pen) {
      const name = text.common.title.toUpperCase();
      pen.font = fonts.display(100);
      const scale = width / pen.measureText(name).width;
      pen.translate(0, height / 2);
      pen.scale(scale, scale);
      pen.fillStyle = '#6b3d05';
      glowing(pen, faded(colours.amber, 0.55), 30, () => pen.fillText(name, 0, 40));
      pen.fillStyle = blend(pen.createLinearGradient(0, -36, 0, 36), '#fff7dd', colours.amber, '#f08c1d');
      pen.fillText(name, 0, 35);
      pen.clip(new Path2D(`M-10 14${'q18-9 36 0t36 0'.repeat(12)}V60H-10Z`));
      pen.fillStyle = blend(pen.createLinearGradient(0, 8, 0, 36), '#b9f2ff', '#2f9ccb');
      pen.fillText(name, 0, 35);
    },
  };
}

/** A radar's face: lit water under range rings and a bearing scale. */
export function radarArt(size: number): Art {
  return emblem(
    'radar',
    size,
    (pen) => {
      const line = 130 / size;
      const water = blend(
        pen.createRadialGradient(-8, -12, 0, 0, 0, 50),
        '#14566b',
        colours.waterLight,
        colours.waterDark,
      );
      // A gradient, because blurring so large a shadow would hold the title up.
      const halo = [0.18, 0.05, 0].map((strength) => faded(colours.sonar, strength));
      ring(pen, 0, 0, 52, blend(pen.createRadialGradient(0, 0, 49.5, 0, 0, 54), ...halo), 6);
      disc(pen, 0, 0, 49.5, water);
      for (const radius of [12.5, 25, 37.5]) ring(pen, 0, 0, radius, faded(colours.sonar, 0.22), line);
      ring(pen, 0, 0, 49.5, faded(colours.sonar, 0.8), line * 1.6);
      stroke(pen, 'M-49 0H49M0-49V49', faded(colours.sonar, 0.18), line);
      for (const tick of range(72)) {
        stroke(pen, `M${tick % 6 ? 48.3 : 46.8} 0H49.4`, faded(colours.sonar, 0.7), line);
        pen.rotate(TURN / 72);
      }
    },
    size * 0.06,
  );
}

/** The beam and its afterglow, from the bottom left corner to the right. */
export function sweepArt(radius: number): Art {
  const spread = TURN / 7;
  const height = radius * Math.sin(spread);
  return {
    key: 'sweep',
    width: radius,
    height,
    paint(pen) {
      const glow = pen.createConicGradient(-spread, 0, height);
      glow.addColorStop(0, faded(colours.sonar, 0));
      glow.addColorStop(spread / TURN, faded(colours.sonar, 0.36));
      fill(pen, `M0 ${height}L${radius * Math.cos(spread)} 0A${radius} ${radius} 0 0 1 ${radius} ${height}Z`, glow);
      stroke(pen, `M0 ${height - 1}H${radius}`, colours.sonar, 2);
    },
  };
}

/** The foam behind a ship that heads right. */
export function wakeArt(length: number, beam: number): Art {
  return {
    key: 'wake',
    width: length,
    height: beam * 2,
    paint(pen) {
      const foam = (alpha: number) =>
        blend(pen.createLinearGradient(0, 0, length, 0), faded(colours.text, 0), faded(colours.text, alpha));
      fill(pen, `M0 ${beam * 0.55}L${length} ${beam * 0.85}V${beam * 1.15}L0 ${beam * 1.45}Z`, foam(0.4));
      fill(
        pen,
        `M0 0L${length} ${beam * 0.8}L0 ${beam * 0.16}ZM0 ${beam * 2}L${length} ${beam * 1.2}L0 ${beam * 1.84}Z`,
        foam(0.8),
      );
    },
  };
}

/** The sign on a power switch. */
export const powerArt = (size: number): Art =>
  emblem('power', size, (pen) => stroke(pen, 'M-22-26A36 36 0 1 0 22-26M0-42V-2', colours.muted, 8));
