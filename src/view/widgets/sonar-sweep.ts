// Sonar sweep: a scan under way: a beam goes once round its square while pings spread.
// Takes the volley and where it is aimed; paints the sweep for as long as the volley is in the air.
import { clamp } from '../../core/lists';
import type { Volley } from '../../game/match/playback';
import { rippleArt } from '../art/markers';
import { sweepArt } from '../art/title';
import type { Point } from '../layout/rect';
import { TURN } from '../paint/art';
import type { Painter } from '../paint/painter';
import { colours } from '../theme';

export function drawSonarSweep(painter: Painter, { launchedAt, flightMs }: Volley, middle: Point, cell: number): void {
  const radius = Math.max(24, cell * 1.6);
  const beam = painter.sprite(sweepArt(radius), middle).setOrigin(0, 1);
  const pings = [0, 1, 2].map(() => painter.sprite(rippleArt(radius * 2, colours.sonar), middle));
  painter.animate((now) => {
    const share = clamp((now - launchedAt) / flightMs, 0, 1);
    beam.setRotation(share * TURN * 1.25);
    pings.forEach((ping, number) =>
      painter.resize(ping, clamp(share * 1.8 - number * 0.4, 0.01, 1)).setAlpha(0.9 - number * 0.2),
    );
  });
}
