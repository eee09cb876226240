// The pictures of a shell landing: a column of water, or a blast that lights the sea.
import { clamp } from '../../core/lists';
import type { Coord } from '../../core/rules/coordinates';
import { text } from '../../core/text';
import { fireballArt, lightArt, plumeArt, starburstArt } from '../art/fire';
import { rippleArt } from '../art/markers';
import type { Projection } from '../layout/projection';
import { easeOut, progress } from '../motion';
import { colours, fire, timings } from '../theme';
import { squashAt } from '../widgets/board-marks';
import { drawShout } from './callouts';
import { focusOf, reportsInSight, when, type Picture, type Theatre } from './picture';

/** Sizes come in steps, so that the rows of a board share their pictures. */
const sizeAt = (projection: Projection, { y }: Coord) => clamp(Math.round(projection.markerAt(y) / 8) * 8, 16, 64);

export function drawRipple(
  { painter }: Theatre,
  projection: Projection,
  cell: Coord,
  at: number,
  colour: string,
  reach = 3.4,
): void {
  const ring = painter.sprite(
    rippleArt(Math.round(sizeAt(projection, cell) * reach), colour),
    projection.middleOf(cell),
  );
  const squash = squashAt(projection, cell.y);
  painter.animate((now) => {
    const share = progress(now, at, timings.ripple);
    const spread = 0.15 + 0.85 * easeOut(share);
    painter.resize(ring, spread, spread * squash).setAlpha(share && 1 - share);
  });
}

/** Like the blast, it may lie ahead. */
export function drawSplash(theatre: Theatre, projection: Projection, cell: Coord, at: number, scale = 1): void {
  const { painter, particles } = theatre;
  const [spot, size] = [projection.middleOf(cell), sizeAt(projection, cell)];
  for (const delay of [0, 170]) drawRipple(theatre, projection, cell, at + delay, colours.miss);
  const plume = painter
    .sprite(plumeArt(Math.round(size * 1.5)), { x: spot.x, y: spot.y + size * 0.2 })
    .setOrigin(0.5, 1);
  painter.animate((now) => {
    const share = progress(now, at, timings.splash);
    const height = share < 0.3 ? easeOut(share / 0.3) : 1 - 0.75 * ((share - 0.3) / 0.7) ** 2;
    painter
      .resize(plume, scale * (0.6 + 0.6 * share), scale * Math.max(0.01, height))
      .setAlpha(share && 1 - share ** 3);
  });
  when(theatre, at, () => particles.burst('spray', 22, { x: spot.x, y: spot.y - size * 0.4 }, size * 1.3));
}

/** `at` may lie ahead, for one of a chain. */
export function drawFireball({ painter }: Theatre, projection: Projection, cell: Coord, at: number, scale = 1): void {
  const [spot, size] = [projection.middleOf(cell), sizeAt(projection, cell)];
  const ball = painter.sprite(fireballArt(Math.round(size * 2.6)), spot).setRotation(cell.x + cell.y * 2);
  painter.animate((now) => {
    const share = progress(now, at, timings.blast);
    painter.resize(ball, scale * (0.35 + 0.65 * easeOut(share))).setAlpha(now < at ? 0 : 1 - share ** 2.5);
    ball.y = spot.y - size * (0.2 + 0.8 * share) * scale;
  });
}

/** Of a chain of blasts only one `glares`, so that the sea does not flicker. */
export function drawBlast(theatre: Theatre, projection: Projection, cell: Coord, at: number, glares = true): void {
  const { painter, particles } = theatre;
  const [spot, size] = [projection.middleOf(cell), sizeAt(projection, cell)];
  drawRipple(theatre, projection, cell, at, colours.amber, 5);
  if (glares && !painter.isCalm) {
    const width = size * 13 * particles.share;
    const art = lightArt(width, width * squashAt(projection, cell.y), fire.flame, 0.85);
    const light = painter.on('smoke', () =>
      painter.stamp(art, { x: spot.x - art.width / 2, y: spot.y - art.height / 2 }),
    );
    const flash = painter.sprite(starburstArt(size * 4), spot);
    painter.animate((now) => {
      light.setAlpha(now < at ? 0 : 1 - progress(now, at, timings.ripple));
      flash.setAlpha(now < at ? 0 : 1 - progress(now, at, timings.flash));
    });
  }
  drawFireball(theatre, projection, cell, at);
  when(theatre, at, () => {
    particles.burst('smoke', 5, spot, size * 1.3);
    particles.burst('spark', 22, spot, size * 1.3);
  });
}

/** A weapon's blasts are part of its flight. */
export const drawImpacts: Picture = (beat, theatre) => {
  for (const [report, { projection }] of reportsInSight(beat, theatre.boards))
    if (report.kind === 'shot')
      (report.outcome === 'miss' ? drawSplash : drawBlast)(theatre, projection, report.cell, beat.startedAt);
};

export const drawStreak: Picture = (beat, theatre) => {
  drawImpacts(beat, theatre);
  const spot = focusOf(beat, theatre.boards);
  if (spot)
    drawShout(
      theatre.painter,
      text.beats.streak({ hits: beat.streak }),
      spot,
      beat.startedAt,
      Math.min(5, beat.streak),
    );
};
