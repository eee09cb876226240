// Fireworks for a victory: rockets that climb from the sea and burst, by turns on the left and on the right.
import { pick, type Random } from '../../core/random';
import type { Size } from '../../core/rules/coordinates';
import type { Point } from '../layout/rect';
import type { Painter } from '../paint/painter';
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

  /** Runs until the next repaint, as densely as the machine can afford. With reduced motion there are none. */
  show(painter: Painter): void {
    if (painter.isCalm) return;
    painter.animate((now) => {
      this.particles.share = painter.detail;
      this.tick(now, painter.display);
    });
  }

  private tick(now: number, sky: Size): void {
    const { particles, random } = this;
    const { peak, launchedAt } = (this.rocket ??= { peak: this.nextPeak(sky), launchedAt: now });
    const climbed = Math.abs(now - launchedAt) / CLIMB_MS;
    if (climbed < 1)
      return particles.burst('trail', 2, { x: peak.x, y: peak.y + (sky.height / 2 - peak.y) * (1 - climbed) ** 2 });

    const size = Math.min(56, Math.min(sky.width, sky.height) / 10);
    particles.burst('fire', 3, peak, size);
    particles.burst(pick(['gold', 'green', 'blue'] as const, random), STREAKS, peak, size);
    this.rocket = null;
  }

  private nextPeak({ width, height }: Size): Point {
    const fromEdge = (0.12 + this.random() * 0.3) * width;
    this.isOnLeft = !this.isOnLeft;
    return { x: this.isOnLeft ? fromEdge : width - fromEdge, y: (0.05 + this.random() * 0.18) * height };
  }
}
