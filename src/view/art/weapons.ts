// The weapons' signs, the charges that pay for them, and what they leave on a square. Each has a shape of its own.
import type { Box, Size } from '../../core/rules/coordinates';
import type { Effect, Heading } from '../../core/rules/moves';
import { HEADINGS } from '../../core/rules/moves';
import type { OwnWeapon, Weapon, WeaponId } from '../../core/rules/weapons';
import { disc, emblem, fill, haze, ring, stroke, TURN, type Art, type Pen } from '../paint/art';
import { colours, faded, fire } from '../theme';

/** From above, heading right. */
export const PLANE =
  'M44 0Q40-6 20-6L8-40Q2-46-3-40L-4-6-26-3-33-17H-40L-38 0-40 17H-33L-26 3-4 6-3 40Q2 46 8 40L20 6Q40 6 44 0Z';
const SHELL = 'M0-34Q10-22 10-8V26H-10V-8Q-10-22 0-34Z';
const BOLT = 'M10-48-30 8H-4L-12 48 30-12H3Z';

const SIGNS: Record<WeaponId | 'scan', (pen: Pen, ink: string) => void> = {
  'air-strike': (pen, ink) => {
    pen.rotate(-TURN / 8);
    pen.scale(0.86, 0.86);
    fill(pen, PLANE, ink);
  },
  barrage: (pen, ink) => {
    pen.translate(-50, 3);
    pen.scale(1, 0.9);
    for (const lift of [6, -10, 10]) {
      pen.translate(25, lift);
      fill(pen, SHELL, ink);
    }
  },
  flare: (pen, ink) => {
    disc(pen, 0, 0, 13, ink);
    stroke(pen, 'M0-22V-35M0 22V35M22 0H35M-22 0H-35M16 16 23 23M-16 16-23 23M16-16 23-23M-16-16-23-23', ink, 8);
  },
  torpedo: (pen, ink) => {
    pen.rotate(-TURN / 12);
    fill(pen, 'M26-11A11 11 0 0 1 26 11H-14L-26 4-32 15H-39V-15H-32L-26-4-14-11Z', ink);
  },
  'depth-charges': (pen, ink) => {
    fill(pen, 'M-19-16H19V-6H-19ZM-19-1H19V17H-19ZM-19 22H19V33H-19Z', ink);
    stroke(pen, 'M-28-27Q-19-37-9-28T9-28T28-28', ink, 7);
  },
  scan: (pen, ink) => stroke(pen, 'M-22-11Q-13 0-22 11M-5-22Q12 0-5 22M13-30Q36 0 13 30', ink, 9),
};

/** A map's own weapon shows its pattern: squares if it strikes, and dots if it lights. */
function paintPattern(pen: Pen, { pattern, effect }: OwnWeapon, ink: string): void {
  const step = 62 / Math.max(2, pattern.length, pattern[0]?.length ?? 0);
  pen.fillStyle = ink;
  pattern.forEach((row, down) =>
    Array.from(row).forEach((square, across) => {
      const [x, y] = [(across - (row.length - 1) / 2) * step, (down - (pattern.length - 1) / 2) * step];
      if (square !== 'x') return;
      if (effect === 'light') disc(pen, x, y, step * 0.44, ink);
      else pen.fillRect(x - step * 0.43, y - step * 0.43, step * 0.86, step * 0.86);
    }),
  );
}

const LOOKS = {
  ready: { ground: colours.amber, edge: colours.paper, ink: colours.night },
  short: { ground: colours.key, edge: colours.keyEdge, ink: colours.text },
  sunk: { ground: colours.panel, edge: colours.panelEdge, ink: colours.spent },
  flash: { ground: colours.night, edge: colours.flash, ink: colours.flash },
};
export type WeaponLook = keyof typeof LOOKS;

export const weaponArt = (weapon: Weapon | 'scan', size: number, look: WeaponLook): Art =>
  emblem(`weapon ${JSON.stringify(weapon)} ${look}`, size, (pen) => {
    const { ground, edge, ink } = LOOKS[look];
    disc(pen, 0, 0, 48, ground);
    ring(pen, 0, 0, 46.5, edge, 6);
    pen.save();
    if (typeof weapon === 'string') SIGNS[weapon](pen, ink);
    else paintPattern(pen, weapon, ink);
    pen.restore();
    if (look === 'sunk') stroke(pen, 'M-32 32 32-32', colours.hit, 9);
  });

/** A bolt, which is only an outline until it is earned. */
export const chargeArt = (size: number, isEarned: boolean): Art =>
  emblem(
    `charge ${isEarned}`,
    size,
    (pen) => {
      stroke(pen, BOLT, colours.abyss, 22);
      fill(pen, BOLT, isEarned ? colours.amber : colours.panel);
      stroke(pen, BOLT, isEarned ? colours.paper : colours.keyEdge, isEarned ? 4 : 7);
    },
    2,
  );

/** A sea in small, with the part of it that a flash has given away. */
export const flashMapArt = ({ left, top, right, bottom }: Box, sea: Size, size: number): Art =>
  emblem(`flash map ${[left, top, right, bottom, sea.width, sea.height].join()}`, size, (pen) => {
    const [across, down] = [88 / sea.width, 88 / sea.height];
    const [width, height] = [Math.max(24, (right - left + 1) * across), Math.max(24, (bottom - top + 1) * down)];
    fill(pen, 'M-46-46H46V46H-46Z', colours.night);
    stroke(pen, 'M-46-46H46V46H-46Z', colours.muted, 7);
    pen.fillStyle = colours.flash;
    pen.fillRect(
      ((left + right + 1) * across - width) / 2 - 44,
      ((top + bottom + 1) * down - height) / 2 - 44,
      width,
      height,
    );
  });

/** A square that the armed weapon would reach. A run shows its way. */
export const coveredArt = (cell: number, effect: Effect, heading: Heading): Art =>
  emblem(`covered ${effect} ${effect === 'run' && heading}`, cell, (pen) => {
    const colour = effect === 'light' ? colours.paper : colours.amber;
    fill(pen, 'M-47-47H47V47H-47Z', faded(colour, 0.3));
    stroke(pen, 'M-45-45H45V45H-45Z', colour, 4);
    pen.rotate((HEADINGS.indexOf(heading) * TURN) / 4);
    if (effect === 'run') stroke(pen, 'M-9-20 11 0-9 20', colour, 8);
    if (effect === 'strike') stroke(pen, 'M-13 0H13M0-13V13', colour, 6);
  });

/** The same, with its middle left free. */
export const coverOutlineArt = (cell: number, effect: Effect, heading: Heading): Art =>
  emblem(`cover outline ${effect === 'run' && heading}`, cell, (pen) => {
    const shape = `M-44-44H44V44H-44Z${effect === 'run' ? 'M28-12 40 0 28 12' : ''}`;
    pen.rotate((HEADINGS.indexOf(heading) * TURN) / 4);
    stroke(pen, shape, colours.night, 15);
    stroke(pen, shape, colours.paper, 7);
  });

/** A square under a flare: a hull in its glare, or pale and empty water. */
export const litArt = (cell: number, hasHull: boolean): Art =>
  emblem(`lit ${hasHull}`, cell, (pen) => {
    fill(pen, 'M-49-49H49V49H-49Z', hasHull ? faded(fire.bright, 0.42) : faded(colours.paper, 0.13));
    if (!hasHull) stroke(pen, 'M-22 2Q-11-9 0 0T22-2', faded(colours.paper, 0.6), 6);
  });

/** It stands on a square where a flare has found a ship. */
export const hullArt = (size: number): Art =>
  emblem(
    'lit hull',
    size,
    (pen) => {
      const hull = 'M-42 2H-17V-13H-7V-30H2V-13H13V2H44L30 24H-33Z';
      haze(pen, { x: 0, y: 0 }, 66, 56, faded(fire.core, 0.9), faded(fire.bright, 0.55), faded(fire.bright, 0));
      stroke(pen, hull, fire.core, 9);
      fill(pen, hull, colours.night);
    },
    size * 0.2,
  );
