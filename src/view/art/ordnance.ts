// What the weapons send over the sea: aircraft, bombs, torpedoes with their wakes, barrels and flares.
import { blend, disc, emblem, fill, haze, stroke, TURN, type Art } from '../paint/art';
import { range } from '../../core/lists';
import { createRandom } from '../../core/random';
import { colours, faded, fire, shipColours } from '../theme';
import { PLANE } from './weapons';

const MIDDLE = { x: 0, y: 0 };

/** From above, heading right. */
export const planeArt = (size: number): Art =>
  emblem(
    'plane',
    size,
    (pen) => {
      stroke(pen, PLANE, colours.abyss, 5);
      fill(
        pen,
        PLANE,
        blend(
          pen.createLinearGradient(0, -44, 0, 44),
          shipColours.hull,
          colours.text,
          shipColours.steel,
          shipColours.deck,
        ),
      );
      stroke(pen, 'M-24 0H36', faded(colours.miss, 0.7), 3);
      stroke(pen, 'M12 0H22', colours.dusk, 7);
      for (const side of [-1, 1]) {
        disc(pen, 4.5, side * 28, 5, colours.amber);
        haze(pen, { x: 3, y: side * 43 }, 9, 9, side < 0 ? colours.hit : colours.sonar, faded(colours.night, 0));
      }
      haze(pen, { x: 45, y: 0 }, 4, 19, colours.miss, faded(colours.miss, 0.4), faded(colours.miss, 0));
    },
    size * 0.06,
  );

export const planeShadowArt = (size: number): Art =>
  emblem('plane shadow', size, (pen) => fill(pen, PLANE, faded(colours.abyss, 0.5)));

/** Nose down. */
export const bombArt = (size: number): Art =>
  emblem('bomb', size, (pen) => {
    const bomb = 'M0 48Q22 36 20 4L8-22 20-34V-48L0-38-20-48V-34L-8-22-20 4Q-22 36 0 48Z';
    fill(pen, bomb, shipColours.dark);
    stroke(pen, bomb, shipColours.steel, 6);
    stroke(pen, 'M-17 14H17', colours.amber, 9);
  });

export const barrelArt = (size: number): Art =>
  emblem('barrel', size, (pen) => {
    const barrel = 'M-28-38H28Q36 0 28 38H-28Q-36 0-28-38Z';
    fill(
      pen,
      barrel,
      blend(pen.createLinearGradient(-32, 0, 32, 0), shipColours.dark, shipColours.steel, shipColours.dark),
    );
    stroke(pen, barrel, colours.abyss, 6);
    stroke(pen, 'M-30-17H30M-30 17H30', colours.hit, 9);
  });

/** Under water, heading right, in a ring of foam. */
export const torpedoArt = (size: number): Art =>
  emblem('torpedo', size, (pen) => {
    const body = 'M30-8A8 8 0 0 1 30 8H-24L-34 3-40 11H-46V-11H-40L-34-3-24-8Z';
    haze(
      pen,
      { x: 4, y: 0 },
      48,
      24,
      faded(colours.sonar, 0.85),
      faded(shipColours.foam, 0.4),
      faded(shipColours.foam, 0),
    );
    fill(pen, body, blend(pen.createLinearGradient(0, -8, 0, 8), colours.text, shipColours.dark));
    fill(pen, 'M24-8H30A8 8 0 0 1 30 8H24Z', colours.hit);
    stroke(pen, 'M8-22Q46-14 47 0Q46 14 8 22', faded(colours.miss, 0.85), 3);
  });

/** It spreads and fades to the left of its point, and is stretched to any length. */
export const wakeArt = (length: number, beam: number): Art => ({
  key: 'wake',
  width: length,
  height: beam,
  paint(pen) {
    const random = createRandom('wake');
    const foam = (alpha: number) =>
      blend(pen.createLinearGradient(0, 0, length, 0), faded(shipColours.foam, 0), faded(colours.miss, alpha));
    fill(pen, `M0 0L${length} ${beam * 0.42}V${beam * 0.58}L0 ${beam}Z`, foam(0.45));
    stroke(pen, `M0 1L${length} ${beam * 0.42}M0 ${beam - 1}L${length} ${beam * 0.58}`, foam(0.9), 1.5);
    stroke(pen, `M0 ${beam / 2}H${length}`, foam(1), beam * 0.14);
    for (const _ of range(90)) {
      const along = random();
      disc(
        pen,
        along * length,
        beam * (0.5 + (random() - 0.5) * (0.95 - along * 0.75)),
        0.6 + random() * 1.3,
        faded(colours.miss, along),
      );
    }
  },
});

/** A white star that burns under a small parachute. */
export const flareArt = (size: number): Art =>
  emblem('flare', size, (pen) => {
    haze(pen, MIDDLE, 50, 50, ...[1, 0.5, 0.18, 0.06, 0].map((alpha) => faded(fire.core, alpha)));
    stroke(pen, 'M0 0-11-27M0 0 11-27M0 0V-29', faded(colours.paper, 0.7), 0.7);
    fill(pen, 'M-12-27A12 12 0 0 1 12-27Q6-31 0-28Q-6-31-12-27Z', colours.paper);
    for (const ray of range(8)) {
      pen.rotate(TURN / 8);
      fill(pen, `M0-1.6 ${ray % 2 ? 30 : 15} 0 0 1.6Z`, colours.miss);
    }
    disc(pen, 0, 0, 4.5, colours.miss);
  });
