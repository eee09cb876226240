// The signs of a stealth ship, a crossed-out sonar wave, and of a civilian one, a white flag.
import type { Trait } from '../../core/rules/fleet-text';
import { disc, emblem, fill, stroke, type Art } from '../paint/art';
import { colours } from '../theme';

export const traitArt = (trait: Trait, size: number): Art =>
  emblem(`trait ${trait}`, size, (pen) => {
    disc(pen, 0, 0, 50, trait === 'stealth' ? '#4a34b8' : colours.key);
    if (trait === 'civilian') {
      stroke(pen, 'M-20-30V34', colours.text, 9);
      return fill(pen, 'M-20-32Q-6-40 6-30T32-28V6Q18 12 6 3T-20 2Z', colours.miss);
    }
    stroke(pen, 'M-20-13Q-10 0-20 13M-4-24Q14 0-4 24M14-32Q38 0 14 32', colours.sonar, 9);
    stroke(pen, 'M-30 30 30-30', colours.miss, 10);
  });
