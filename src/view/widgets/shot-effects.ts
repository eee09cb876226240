// Shot effects: the drama of a shot: launch, flight, then a splash, a blast or a ship going down.
// Takes a playback and where each sea is drawn; paints what is in the air and what has just landed. It decides nothing.
import type Phaser from 'phaser-parts';
import { at, clamp } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { cellsMarked } from '../../core/rules/aiming';
import type { Report, Seat, ShotReport } from '../../core/rules/commands';
import { cellsOf } from '../../core/rules/layout';
import { fleetOf, seaOf, type View } from '../../core/rules/view';
import * as text from '../../core/text';
import type { Playback, Volley } from '../../game/match/playback';
import { glowArt, missileArt, rippleArt } from '../art/markers';
import { cellBox, isInSight, type BoardFrame } from '../layout/board-frame';
import { centre, type Point } from '../layout/rect';
import { lineArt } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, timings } from '../theme';
import { shipInSight, type DrawnBoard } from './board';
import { Particles } from './particles';
import { drawSonarSweep } from './sonar-sweep';

export type Boards = ReadonlyMap<Seat, DrawnBoard>;

/** The share of a flight after which the missile is down and there is a beat of silence. */
const TOUCHDOWN = 0.86;
const SMOKE_EVERY_MS = 170;
const SHAKE = { miss: 0, hit: 1, sunk: 2 };
const progress = (now: number, start: number, ms: number) => clamp((now - start) / ms, 0, 1);
const easeOut = (share: number) => 1 - (1 - share) ** 3;

export class ShotEffects {
  private readonly particles: Particles;
  private shown: Volley | null;
  private landedAt = -Infinity;
  private smokedAt = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly painter: Painter,
    private readonly playback: Playback,
    private readonly random: Random,
  ) {
    this.particles = new Particles(scene);
    this.shown = playback.lastLanded;
  }

  draw(boards: Boards, now: number): void {
    const { inFlight, lastLanded, view } = this.playback;
    const isNews = lastLanded !== this.shown;
    this.shown = lastLanded;
    if (isNews) this.landedAt = lastLanded?.flightMs ? now : -Infinity;

    const isFresh = now - this.landedAt < timings.sinking;
    const landed = inSight(isFresh ? lastLanded : null, boards);
    this.shake(landed.map(([report]) => report));
    this.particles.thinFor(Math.max(landed.length, inFlight?.reports.length ?? 0));
    for (const [report, board] of landed) {
      if (report.kind !== 'shot') continue;
      if (report.outcome === 'sunk') this.drawSinking(report, board, view, isNews);
      this.drawImpact(report, board.frame, isNews);
    }
    for (const [report, { frame }] of inSight(inFlight, boards)) {
      if (inFlight && report.kind === 'scan')
        drawSonarSweep(this.painter, inFlight, centre(cellBox(frame, report.cell)), frame.cell);
      else if (inFlight) this.drawMissile(inFlight, boards.get(report.seat)?.frame ?? frame, frame, report);
    }
    if (!this.painter.isCalm) this.keepSmoking(view, boards);
  }

  private drawMissile({ launchedAt, flightMs }: Volley, home: BoardFrame, frame: BoardFrame, { cell }: Report): void {
    const { painter } = this;
    const [from, to] = [centre(home.water), centre(cellBox(frame, cell))];
    const along = (share: number): Point => {
      const bow = Math.sin(share * Math.PI) * 0.2;
      return {
        x: from.x + (to.x - from.x) * share - (to.y - from.y) * bow,
        y: from.y + (to.y - from.y) * share - Math.abs(to.x - from.x) * bow,
      };
    };
    const lock = painter.sprite(rippleArt(frame.cell * 2, colours.amber), to);
    const missile = painter.sprite(missileArt(clamp(frame.cell * 1.6, 40, 70)), from);
    const puffsApart = 0.025 / this.particles.share;
    let trailed = 0;
    painter.animate((now) => {
      const share = progress(now, launchedAt, flightMs * TOUCHDOWN);
      const [here, ahead] = [along(share), along(share + 0.01)];
      missile
        .setPosition(here.x, here.y)
        .setRotation(Math.atan2(ahead.y - here.y, ahead.x - here.x))
        .setAlpha(share < 1 ? 1 : 0);
      painter.resize(missile, 0.45 + 0.55 * Math.sin(share * Math.PI));
      painter.resize(lock, 1 - 0.6 * share).setAlpha(share);
      for (trailed = Math.max(trailed, share - 0.15); trailed < share - 0.04; trailed += puffsApart)
        this.particles.burst('trail', 1, along(trailed));
    });
  }

  private drawImpact(shot: ShotReport, frame: BoardFrame, isNews: boolean): void {
    const { painter, particles, landedAt } = this;
    const { cell } = frame;
    const spot = centre(cellBox(frame, shot.cell));
    const isMiss = shot.outcome === 'miss';

    for (const delay of isMiss ? [0, 130, 260] : [0]) {
      const ring = painter.sprite(rippleArt(cell * 2.4, isMiss ? colours.miss : colours.amber), spot);
      painter.animate((now) => {
        const share = progress(now, landedAt + delay, timings.ripple - delay);
        painter.resize(ring, 0.15 + 0.85 * easeOut(share)).setAlpha(share && 1 - share);
      });
    }
    if (!isMiss && !painter.isCalm) {
      const flash = painter.sprite(glowArt(cell * 3, '#ffffff', colours.amber), spot);
      painter.animate((now) => flash.setAlpha(1 - progress(now, landedAt, timings.flash)));
    }
    if (!isNews) return;
    if (isMiss) return particles.burst('spray', 26, spot, cell);
    particles.burst('smoke', 5, spot, cell);
    particles.burst('fire', 14, spot, cell);
    particles.burst('spark', 18, spot, cell);
  }

  /** The ship lists and goes down under its name, and only then does its wreck show. */
  private drawSinking({ target, ship }: ShotReport, { frame, ships }: DrawnBoard, view: View, isNews: boolean): void {
    const { painter, landedAt } = this;
    const berth = ship === null ? null : at(at(view.captains, target).sea.ships, ship).berth;
    if (ship === null || !berth) return;
    const type = at(fleetOf(view, target), ship);
    const seen = shipInSight(frame, { type, berth });
    if (!seen) return;

    const { width, height } = seen.art;
    const middle = centre({ ...cellBox(frame, seen.start), width, height });
    const hull = painter.sprite(seen.art, middle);
    const words = lineArt(text.battle.sinking(text.shipName(type)).toUpperCase(), {
      size: clamp(Math.round(frame.cell * 0.6), 16, 26),
      font: 'display',
      colour: colours.amber,
      glow: '#000000',
    });
    const calloutX = clamp(
      middle.x,
      frame.water.x + words.width / 2,
      frame.water.x + frame.water.width - words.width / 2,
    );
    const calloutY = middle.y + (height / 2 + words.height * 0.7) * (middle.y > centre(frame.water).y ? -1 : 1);
    const callout = painter.sprite(words, { x: calloutX, y: calloutY });
    painter.animate((now) => {
      const share = progress(now, landedAt, timings.sinking);
      const [length, beam] = [1 - 0.15 * share, 1 - 0.6 * share];
      painter.resize(hull, berth.vertical ? beam : length, berth.vertical ? length : beam);
      hull.setRotation((easeOut(share) * 0.5) / Math.max(2, type.length)).setAlpha(1 - clamp(share * 2.5 - 1, 0, 1));
      ships.get(berth)?.setAlpha(clamp(share * 3 - 2, 0, 1));
      painter.resize(callout, 0.6 + 0.4 * easeOut(Math.min(1, share * 6))).setAlpha(Math.min(1, (1 - share) * 6));
    });
    for (const cell of isNews ? cellsOf(berth, type.length).filter((part) => isInSight(frame, part)) : []) {
      this.particles.burst('fire', 6, centre(cellBox(frame, cell)), frame.cell);
      this.particles.burst('bubble', 7, centre(cellBox(frame, cell)), frame.cell);
    }
  }

  /** A ship that is hit smokes until it sinks. */
  private keepSmoking(view: View, boards: Boards): void {
    const fires = [...boards].flatMap(([seat, { frame }]) =>
      cellsMarked('hit', at(view.captains, seat).sea.marks, seaOf(view, seat))
        .filter((cell) => isInSight(frame, cell))
        .map((cell) => ({ frame, cell })),
    );
    if (!fires.length) return;
    this.painter.animate((now) => {
      if (Math.abs(now - this.smokedAt) < SMOKE_EVERY_MS) return;
      this.smokedAt = now;
      const { frame, cell } = pick(fires, this.random);
      const box = cellBox(frame, cell);
      this.particles.burst('smoke', 1, { x: centre(box).x, y: box.y + box.height * 0.15 }, frame.cell);
    });
  }

  /** By whole pixels, unlike Phaser's own shake: without a graphics card, a frame between two pixels costs double. */
  private shake(reports: readonly Report[]): void {
    const { painter, landedAt, random } = this;
    const strength = Math.max(0, ...reports.map((report) => (report.kind === 'shot' ? SHAKE[report.outcome] : 0)));
    const { density } = painter.display;
    const jolt = () => Math.round((random() * 2 - 1) * 3 * strength * density) / density;
    painter.animate((now) => {
      const isShaking = !painter.isCalm && now - landedAt < timings.shake * strength;
      this.scene.cameras.main.setScroll(isShaking ? jolt() : 0, isShaking ? jolt() : 0);
    });
  }
}

function inSight(volley: Volley | null, boards: Boards): [Report, DrawnBoard][] {
  return (volley?.reports ?? []).flatMap((report) => {
    const board = boards.get(report.target);
    return board && isInSight(board.frame, report.cell) ? [[report, board]] : [];
  });
}
