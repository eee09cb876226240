// The logo, a ship's wake, and the sign on the power switch.
import { text } from '../../core/text';
import { blend, emblem, fill, glowing, stroke, type Art } from '../paint/art';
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
