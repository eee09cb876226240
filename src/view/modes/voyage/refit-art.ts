// A refit's sign. It follows from what the refit gives, so a new refit needs no art of its own.
import { REFITS, type Refit, type RefitId } from '../../../core/voyage/refits';
import { blend, disc, emblem, fill, ring, stroke, type Art, type Pen } from '../../paint/art';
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
  shots: [colours.hitText, (pen, ink) => fill(pen, SHELLS, ink)],
  scan: [colours.sonar, (pen, ink) => stroke(pen, 'M-20-10Q-12 0-20 10M-5-20Q11 0-5 20M11-27Q32 0 11 27', ink, 8)],
  glow: light,
  ring: light,
  spy: sight,
  hull: sight,
  guns: [colours.flash, (pen, ink) => fill(pen, 'M-28 24V14A21 21 0 0 1 2-5L25-26 33-16 11 4Q14 9 14 14V24Z', ink)],
  rivals: sight,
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

function signOf({ ship, weapon, own, rivals, perk }: Refit): Sign {
  if (ship) return SIGNS.ship;
  if (weapon || own) return SIGNS.guns;
  if (rivals) return rivals.discount ? SIGNS.jam : SIGNS.rivals;
  return SIGNS[perk?.[1] ?? 'reserve'];
}

export const refitColour = (id: RefitId): string => signOf(REFITS[id])[0];

export const refitArt = (id: RefitId, size: number): Art =>
  emblem(`refit ${id}`, Math.round(size), (pen) => {
    const [colour, draw] = signOf(REFITS[id]);
    disc(pen, 0, 0, 49, colours.night);
    disc(pen, 0, 0, 45, blend(pen.createLinearGradient(-20, -45, 20, 45), colour, mixed(colour, colours.night, 0.25)));
    draw(pen, colours.night);
  });
