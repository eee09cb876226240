// A refit's sign. It follows from what the refit gives and when, so a new refit needs no art of its own.
import type { Trigger } from '../../../core/rules/fittings';
import { REFITS, type Refit, type RefitId } from '../../../core/voyage/refits';
import { blend, disc, emblem, fill, ring, stroke, TURN, type Art, type Pen } from '../../paint/art';
import { characterColours, colours, mixed } from '../../theme';

const SHELLS = 'M-14-30Q-5-19-5-6V26H-23V-6Q-23-19-14-30ZM14-30Q23-19 23-6V26H5V-6Q5-19 14-30Z';
const RAYS = 'M0-21V-32M0 21V32M21 0H32M-21 0H-32M15 15 22 22M-15 15-22 22M15-15 22-22M-15-15-22-22';
const EYE = 'M-32 0Q0-34 32 0Q0 34-32 0Z';

type Sign = readonly [colour: string, draw: (pen: Pen, ink: string) => void];

const light: Sign = [
  colours.paper,
  (pen, ink) => {
    disc(pen, 0, 0, 12, ink);
    stroke(pen, RAYS, ink, 7);
  },
];
const sight: Sign = [
  colours.sonar,
  (pen, ink) => {
    stroke(pen, EYE, ink, 7);
    disc(pen, 0, 0, 9, ink);
  },
];
const SIGNS = {
  charges: [colours.amber, (pen, ink) => fill(pen, 'M7-34-21 6H-3L-8 34 21-8H2Z', ink)],
  shots: [
    colours.hitText,
    (pen, ink) => {
      pen.rotate(TURN / 8);
      fill(pen, SHELLS, ink);
    },
  ],
  weapon: [
    colours.flash,
    (pen, ink) => fill(pen, 'M-4-30H4V8H-4ZM-26-22-19-25-7 8H-15ZM26-22 19-25 7 8H15ZM-24 27V19Q0 0 24 19V27Z', ink),
  ],
  discount: [
    colours.flash,
    (pen, ink) => fill(pen, 'M-31-17H29V-7Q12-4 10 8L19 17V24H-17V17L-8 8Q-8-1-14-4-26-6-31-17Z', ink),
  ],
  flashless: [
    colours.flash,
    (pen, ink) => {
      light[1](pen, ink);
      stroke(pen, 'M-28 28 28-28', colours.flash, 15);
      stroke(pen, 'M-28 28 28-28', ink, 6);
    },
  ],
  scan: [colours.sonar, (pen, ink) => stroke(pen, 'M-20-10Q-12 0-20 10M-5-20Q11 0-5 20M11-27Q32 0 11 27', ink, 8)],
  glow: light,
  ring: light,
  spy: sight,
  hull: [colours.sonar, (pen, ink) => stroke(pen, 'M-26-6H18V16H4L-4 8-12 16H-26ZM28-28V14Q28 28 10 28', ink, 7)],
  guns: [colours.flash, (pen, ink) => fill(pen, 'M-28 24V14A21 21 0 0 1 2-5L25-26 33-16 11 4Q14 9 14 14V24Z', ink)],
  rivals: [colours.sonar, (pen, ink) => stroke(pen, 'M-28-15H12L29 0 12 15H-28ZM-16 0H6', ink, 7)],
  jam: [characterColours.inky, (pen, ink) => stroke(pen, 'M-31 0H-20L-12-22 0 24 10-14 17 0H31', ink, 7)],
  ship: [characterColours.finn, (pen, ink) => fill(pen, 'M-32 2H-13V-10H-5V-24H2V-10H10V2H33L23 19H-25Z', ink)],
  reserve: [
    characterColours.lily,
    (pen, ink) => {
      ring(pen, 0, -23, 6, ink, 5);
      stroke(pen, 'M0-16V29M-12-7H12M-26 8Q-22 29 0 29T26 8', ink, 7);
    },
  ],
} satisfies Record<string, Sign>;

/** In a corner: a flag for the start, a burst, a wave, an arrow down, a bolt, a cross, and a 1 for the last ship. */
const MOMENTS: Record<Trigger, string> = {
  start: 'M-5 9V-9L8-4-5 1',
  hit: 'M0-9V9M-8-5 8 5M8-5-8 5',
  miss: 'M-10 2Q-5-7 0 0T10-2',
  sinking: 'M0-9V9M-7 2 0 9 7 2',
  weapon: 'M3-10-5 1H5L-3 10',
  loss: 'M-7-7 7 7M7-7-7 7',
  'last-ship': 'M-4-4 2-9V9',
};

function signOf({ ship, weapon, own, rivals, perk }: Refit): Sign {
  if (ship) return SIGNS.ship;
  if (weapon) return SIGNS.weapon;
  if (own) return own.discount ? SIGNS.discount : own.isFlashless ? SIGNS.flashless : SIGNS.guns;
  if (rivals) return rivals.discount ? SIGNS.jam : SIGNS.rivals;
  return SIGNS[perk?.[1] ?? 'reserve'];
}

export const refitColour = (id: RefitId): string => signOf(REFITS[id])[0];

export const refitArt = (id: RefitId, size: number): Art =>
  emblem(`refit ${id}`, Math.round(size), (pen) => {
    const [colour, draw] = signOf(REFITS[id]);
    disc(pen, 0, 0, 49, colours.night);
    disc(pen, 0, 0, 45, blend(pen.createLinearGradient(-20, -45, 20, 45), colour, mixed(colour, colours.night, 0.25)));
    const moment = REFITS[id].perk?.[0];
    pen.save();
    draw(pen, colours.night);
    pen.restore();
    if (!moment) return;
    pen.translate(32, 32);
    disc(pen, 0, 0, 18, colours.night);
    stroke(pen, MOMENTS[moment], colour, 4.5);
  });
