// Fireworks: rockets that climb from the bottom of the screen and burst, for a victory.
// Takes particles and randomness, then a tick on every frame; gives the show.
import { pick, type Random } from '../../core/random';
import type { Size } from '../../core/rules/coordinates';
import type { Point } from '../layout/rect';
import type { Particles } from './particles';

/** Under three bursts a second. */
const CLIMB_MS = 420;
const STREAKS = 70;

export class Fireworks {
  private rocket: { readonly peak: Point; readonly launchedAt: number } | null = null;
  private isOnLeft = false;

  constructor(
    private readonly particles: Particles,
    private readonly random: Random,
  ) {}

  tick(now: number, sky: Size): void {
    const { particles, random } = this;
    const { peak, launchedAt } = (this.rocket ??= { peak: this.nextPeak(sky), launchedAt: now });
    const climbed = Math.abs(now - launchedAt) / CLIMB_MS;
    if (climbed < 1)
      return particles.burst('trail', 2, { x: peak.x, y: peak.y + (sky.height - peak.y) * (1 - climbed) ** 2 });

    const size = Math.min(56, Math.min(sky.width, sky.height) / 10);
    particles.burst('fire', 3, peak, size);
    particles.burst(pick(['gold', 'green', 'blue'] as const, random), STREAKS, peak, size);
    this.rocket = null;
  }

  /** Left and right by turns, where the sky is not covered by the result. */
  private nextPeak({ width, height }: Size): Point {
    const fromEdge = (0.06 + this.random() * 0.18) * width;
    this.isOnLeft = !this.isOnLeft;
    return { x: this.isOnLeft ? fromEdge : width - fromEdge, y: (0.08 + this.random() * 0.4) * height };
  }
}
