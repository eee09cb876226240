// Draws the beats that are playing or still fading, and moves the camera as the timeline says. It decides nothing.
import { clamp } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { shotsOf } from '../../core/rules/commands';
import type { BattleScreen } from '../../game/match/battle/battle';
import type { PlayedBeat } from '../../game/match/playback';
import { TIMELINE, type BeatKind } from '../../game/match/timeline';
import { between, easeInOut, progress } from '../motion';
import type { Painter } from '../paint/painter';
import { AT_REST, type CameraPose } from '../stage/camera';
import { timings } from '../theme';
import { markedSquares } from '../widgets/board-marks';
import type { Particles } from '../widgets/particles';
import { drawAlarm, drawLastShip } from './callouts';
import { drawLaunch, drawSlowMotion, drawSweep } from './flight';
import { drawImpacts, drawStreak } from './impact';
import { focusOf, type Boards, type Picture, type Theatre } from './picture';
import { drawFinale, drawSinking, survivors } from './sinking';
import { drawVersus } from './versus';
import { drawWeapon, drawWeaponAndSalvo } from './weapons';

const drawLastShot: Picture = (beat, theatre) => {
  drawWeapon(beat, theatre);
  drawSlowMotion(beat, theatre);
};

/** Each kind's picture, and for how long after its beat it may still be fading. */
const PICTURES: Record<BeatKind, readonly [Picture | null, afterglow: number]> = {
  versus: [drawVersus, 0],
  launch: [drawLaunch, 0],
  lastShot: [drawLastShot, timings.afterglow],
  'air-strike': [drawWeaponAndSalvo, timings.afterglow],
  barrage: [drawWeaponAndSalvo, timings.afterglow],
  flare: [drawWeaponAndSalvo, timings.afterglow],
  torpedo: [drawWeaponAndSalvo, timings.afterglow],
  'depth-charges': [drawWeaponAndSalvo, timings.afterglow],
  sweep: [drawSweep, 0],
  contact: [null, 0],
  silence: [null, 0],
  miss: [drawImpacts, timings.ripple],
  hit: [drawImpacts, timings.ripple],
  streak: [drawStreak, timings.callout],
  sinking: [drawSinking, timings.ripple],
  lastShip: [drawLastShip, 0],
  finale: [drawFinale, Infinity],
};

const SMOKE_EVERY_MS = 260;
const MOST_SMOKING = 5;
/** A lean takes this share of its beat to come, and as long to go. */
const LEAN_SHARE = 0.3;

export class Beats {
  private readonly drawn = new WeakSet<PlayedBeat>();
  private smokedAt = 0;
  /** A lean scales every picture, which is the dearest of all effects. It is settled while the camera is at rest. */
  private mayLean = true;

  constructor(
    private readonly painter: Painter,
    private readonly particles: Particles,
    private readonly screen: BattleScreen,
    private readonly random: Random,
  ) {
    // What played on an earlier screen has had its particles.
    for (const beat of screen.playback.played) if (beat !== screen.playback.beat) this.drawn.add(beat);
  }

  /** Gives the camera's pose at any moment. */
  draw(boards: Boards, now: number): (now: number) => CameraPose {
    const { painter, particles, screen } = this;
    const { played, beat: current } = screen.playback;
    const isFading = (beat: PlayedBeat) =>
      now < beat.startedAt + beat.ms + PICTURES[beat.kind][1] && PICTURES[beat.kind][1] > 0;
    const beats = played.filter((beat) => beat === current || isFading(beat));
    const theatre = (beat?: PlayedBeat): Theatre => ({
      painter,
      particles,
      boards,
      screen,
      isNew: beat !== undefined && !this.drawn.has(beat),
    });
    particles.thinFor(Math.max(1, ...beats.map(({ reports }) => reports.flatMap(shotsOf).length)), painter.detail);
    if (!current || !TIMELINE[current.kind].camera.lean) this.mayLean = painter.detail > 0.5;
    if (screen.isOnLastShip) painter.on('effects', () => drawAlarm(painter, () => 0.4));
    // The referee shows every fleet with the last shot, but the survivors wait for their own beat.
    if (screen.view.phase === 'over' && current && current.kind !== 'finale')
      for (const [{ berth }, { ships }] of survivors(theatre())) ships.get(berth)?.setAlpha(0);
    for (const beat of beats) {
      painter.on('effects', () => PICTURES[beat.kind][0]?.(beat, theatre(beat)));
      this.drawn.add(beat);
    }
    if (!painter.isCalm) this.keepSmoking(boards);
    return current && !painter.isCalm ? this.cameraFor(current, played.at(-2), boards) : () => AT_REST;
  }

  private cameraFor(beat: PlayedBeat, previous: PlayedBeat | undefined, boards: Boards): (now: number) => CameraPose {
    const { painter, random } = this;
    const { lean = 1, holdsLean, shake = 0 } = TIMELINE[beat.kind].camera;
    const before = previous && TIMELINE[previous.kind].camera;
    const from = (before?.holdsLean && before.lean) || 1;
    const { width, height } = painter.display;
    const spot = focusOf(beat, boards) ?? { x: width / 2, y: height / 2 };
    // To lean about a point further out is to bring the spot towards the middle.
    const focus = {
      x: clamp(between(width / 2, spot.x, 1.8), 0, width),
      y: clamp(between(height / 2, spot.y, 1.8), 0, height),
    };
    const jolt = () => (random() * 2 - 1) * 3 * shake;
    return (now) => {
      const share = progress(now, beat.startedAt, beat.ms);
      const leaning = between(
        from,
        Math.max(from, lean),
        easeInOut(holdsLean ? share : progress(share, 0, LEAN_SHARE)),
      );
      const zoom = holdsLean ? leaning : between(leaning, 1, easeInOut(progress(share, 1 - LEAN_SHARE, LEAN_SHARE)));
      const isShaking = now - beat.startedAt < timings.shake * shake;
      return {
        zoom: this.mayLean ? zoom : 1,
        lean: zoom,
        focus,
        shake: isShaking ? { x: jolt(), y: jolt() } : AT_REST.shake,
      };
    };
  }

  /** A ship that is hit smokes until it sinks. */
  private keepSmoking(boards: Boards): void {
    const fires = [...boards.values()].flatMap(({ projection, picture }) =>
      markedSquares(projection, picture).flatMap(([cell, mark]) => (mark === 'hit' ? [{ projection, cell }] : [])),
    );
    if (!fires.length) return;
    this.painter.animate((now) => {
      if (Math.abs(now - this.smokedAt) < SMOKE_EVERY_MS / Math.min(MOST_SMOKING, fires.length) / this.painter.detail)
        return;
      this.smokedAt = now;
      const { projection, cell } = pick(fires, this.random);
      this.particles.burst('smoke', 1, projection.middleOf(cell, 0.45), projection.markerAt(cell.y) * 1.2);
    });
  }
}
