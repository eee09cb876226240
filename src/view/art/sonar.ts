// Sonar art: scans, before and after, counts, pencil marks, hints, and the marks of a salvo.
// Takes the size of a square; gives art. A yes and a no differ in shape as well as colour.
import { characters } from '../../core/names';
import { disc, emblem, fill, glowing, ring, stroke, TURN, type Art } from '../paint/art';
import { colours, faded, fonts } from '../theme';

/** A square that a scan would cover. */
export const scanPreviewArt = (cell: number): Art =>
  emblem('scan preview', cell, (pen) => {
    fill(pen, 'M-48-48H48V48H-48Z', faded(colours.sonar, 0.12));
    pen.setLineDash([10, 11]);
    stroke(pen, 'M-43-43H43V43H-43Z', faded(colours.sonar, 0.85), 3.5);
  });

/** A square that a scan has covered: lit after a yes, hatched after a no. */
export const scannedArt = (cell: number, found: boolean): Art =>
  emblem(`scanned ${found}`, cell, (pen) => {
    fill(pen, 'M-49-49H49V49H-49Z', found ? faded(colours.sonar, 0.3) : faded(colours.night, 0.45));
    if (found) ring(pen, 0, 0, 9, faded(colours.sonar, 0.9), 4);
    else stroke(pen, 'M-48 0 0-48M-48 48 48-48M0 48 48 0', faded(colours.muted, 0.35), 3);
  });

/** The answer, in the corner of the scan's own square, where a shot's marker leaves it in sight. */
export const answerArt = (cell: number, found: boolean): Art =>
  emblem(
    `answer ${found}`,
    cell,
    (pen) => {
      pen.translate(30, -30);
      glowing(pen, colours.night, 8, () => disc(pen, 0, 0, 24, found ? colours.sonar : colours.muted));
      stroke(pen, found ? 'M-11 0-3 9 11-9' : 'M-11 0H11', colours.night, 7);
    },
    cell * 0.2,
  );

/** What a line's count stands on: a bright disc, which goes dark and takes a tick once the count is met. */
export const countArt = (size: number, isMet: boolean, isFocus: boolean): Art =>
  emblem(
    `count ${isMet} ${isFocus}`,
    size,
    (pen) => {
      disc(pen, 0, 0, 48, isMet ? faded(colours.night, 0.8) : isFocus ? colours.amber : colours.sonar);
      if (!isMet) return;
      ring(pen, 0, 0, 46, isFocus ? colours.amber : faded(colours.muted, 0.3), 5);
      stroke(pen, 'M20 34 32 46 54 18', colours.night, 20);
      stroke(pen, 'M20 34 32 46 54 18', colours.sonar, 10);
    },
    size * 0.2,
  );

/** A square that is pencilled as water. */
export const pencilArt = (cell: number): Art =>
  emblem('pencil', cell, (pen) => {
    fill(pen, 'M-49-49H49V49H-49Z', faded(colours.night, 0.5));
    stroke(pen, 'M-24 0Q-12-16 0 0T24 0', colours.muted, 7);
  });

/** A square that a hint rests on. */
export const groundsArt = (cell: number): Art =>
  emblem('grounds', cell, (pen) => fill(pen, 'M-49-49H49V49H-49Z', faded(colours.paper, 0.26)));

/** A square that a hint settles: a solid frame for a ship, a broken one for water. */
export const settledArt = (cell: number, isShip: boolean): Art =>
  emblem(`settled ${isShip}`, cell, (pen) => {
    if (isShip) fill(pen, 'M-42-42H42V42H-42Z', faded(colours.amber, 0.4));
    else pen.setLineDash([12, 16]);
    stroke(pen, 'M-42-42H42V42H-42Z', isShip ? colours.amber : colours.paper, 7);
  });

/** A square marked for a salvo. */
export const salvoMarkArt = (cell: number): Art =>
  emblem('salvo mark', cell, (pen) => {
    glowing(pen, colours.amber, 10, () => stroke(pen, 'M0-32 32 0 0 32-32 0Z', colours.amber, 8));
    disc(pen, 0, 0, 9, colours.amber);
  });

/** A tag for the ship that a hit is known to be on: its number if its name ends in one, else two letters. */
export function nameTagArt(name: string): Art {
  const tag =
    /\d{1,2}$/.exec(name)?.[0] ??
    characters(name.split(' ').at(-1) ?? '')
      .slice(0, 2)
      .join('');
  return {
    key: `tag ${tag}`,
    width: 22,
    height: 13,
    margin: 3,
    paint(pen) {
      pen.fillStyle = colours.night;
      pen.roundRect(0, -2, 22, 14, 4);
      pen.fill();
      Object.assign(pen, { font: fonts.body(14), fillStyle: colours.text, textAlign: 'center' });
      pen.fillText(tag, 11, 10, 21);
    },
  };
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
