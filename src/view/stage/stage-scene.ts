// The sea and the sky, which lie under every screen and outlive them all. Its horizon glides to where each screen wants it.
import Phaser from 'phaser-parts';
import { at } from '../../core/lists';
import type { Sky } from '../../game/shell/screen';
import type { Display } from '../layout/display';
import { rect } from '../layout/rect';
import { between, easeInOut, progress } from '../motion';
import { blend, type Art } from '../paint/art';
import { Painter, type Scenery } from '../paint/painter';
import { TextureCache } from '../paint/texture-cache';
import { engineOf } from '../scenes/registry';
import { skies, timings } from '../theme';
import { AT_REST, poseCamera, type CameraPose } from './camera';
import type { drawSeascape } from './seascape';

export interface StageLook extends Scenery {
  readonly display: Display;
  readonly isCalm: boolean;
  readonly isHighContrast: boolean;
  readonly sky: Sky | null;
  /** `null` until it has loaded. */
  readonly seascape: typeof drawSeascape | null;
}

/** One column of colours, to be stretched: all that there is time for before the first frame. */
const shadesArt = (shades: readonly string[]): Art => ({
  key: `shades ${shades.join()}`,
  width: 4,
  height: 64,
  isOpaque: true,
  paint(pen) {
    pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 64), ...shades);
    pen.fillRect(0, 0, 5, 65);
  },
});

export class StageScene extends Phaser.Scene {
  /** Set by the screen's scene, on each frame. */
  pose: CameraPose = AT_REST;
  detail = 1;
  private painter: Painter | undefined;
  private textureCache: TextureCache | undefined;
  private sky: Sky = 'clear';
  private glide = { from: 0, to: 0, at: -Infinity };
  private painted = '';

  constructor() {
    super({ plugins: [] });
  }

  private get now(): number {
    return engineOf(this).scheduler.now();
  }

  override update(): void {
    const { painter } = this;
    if (!painter) return;
    painter.detail = this.detail;
    painter.tick(this.now);
    // It does not shake, which would bare the canvas's edges.
    poseCamera(this.cameras.main, painter, { ...this.pose, shake: AT_REST.shake });
  }

  /** Paints it afresh only if it would look different. */
  show(
    { display, isCalm, isHighContrast, sky, horizon, squadron: room, seascape }: StageLook,
    mayGlide: boolean,
  ): void {
    const { now } = this;
    this.sky = sky ?? this.sky;
    if (horizon !== this.glide.to)
      this.glide = { from: this.horizonAt(now), to: horizon, at: mayGlide && !isCalm ? now : -Infinity };
    const look = JSON.stringify([display, isCalm, isHighContrast, this.sky, room, seascape !== null, document.hidden]);
    if (look === this.painted) return;
    this.painted = look;
    const squadron = room && { room, since: now };
    const textureCache = (this.textureCache ??= new TextureCache(this.textures, 'stage'));
    const painter = Object.assign((this.painter ??= new Painter(this, textureCache, display)), { display, isCalm });
    painter.repaint(() =>
      painter.on('sea', () => {
        if (seascape && !isHighContrast)
          seascape(painter, { sky: this.sky, horizon: (time) => this.horizonAt(time), squadron });
        else this.drawPlain(painter, isHighContrast);
      }),
    );
    textureCache.sweep(false);
    this.update();
  }

  private horizonAt(now: number): number {
    const { from, to, at: began } = this.glide;
    return between(from, to, easeInOut(progress(now, began, timings.glide)));
  }

  private drawPlain(painter: Painter, isHighContrast: boolean): void {
    const { width, height } = painter.display;
    if (isHighContrast) return void painter.fill(rect(0, 0, width + 1, height + 1), '#000000');
    const { air, water } = skies[this.sky];
    const [above, below] = [[at(air, 0), at(air, 0), ...air], water].map((shades) =>
      painter.stamp(shadesArt(shades), { x: 0, y: 0 }),
    );
    painter.animate((now) => {
      const horizon = this.horizonAt(now);
      above?.setDisplaySize(width + 1, horizon + 1);
      below?.setY(horizon).setDisplaySize(width + 1, height - horizon + 1);
    });
  }
}
