// Painter: lets a scene say what is on screen from scratch at each change, while Phaser's images are kept and reused.
// Takes art and places, in drawing order; gives images, the regions for the mirror, and a tick for what moves.
import type Phaser from 'phaser-parts';
import type { Display } from '../layout/display';
import type { Point, Rect } from '../layout/rect';
import type { Art } from './art';
import { Regions } from './regions';
import { marginPixels, type TextureCache } from './texture-cache';

export type Image = Phaser.GameObjects.Image;
type Animation = (now: number) => void;

/** Particles fly between the screen's own images and whatever is laid over everything. */
export const DEPTH = { screen: 0, particles: 100_000, overlay: 200_000 };

export class Painter {
  regions = new Regions();
  private readonly images: Image[] = [];
  private animations: Animation[] = [];
  private used = 0;
  private baseDepth = DEPTH.screen;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly textureCache: TextureCache,
    public display: Display,
    /** Whether the player has asked for less motion. */
    public isCalm = false,
  ) {}

  /** Replaces the whole picture with what `draw` paints. */
  repaint(draw: () => void): void {
    this.regions = new Regions();
    this.animations = [];
    this.used = 0;
    this.baseDepth = DEPTH.screen;
    draw();
    for (const spare of this.images.splice(this.used)) spare.destroy();
  }

  /** What is painted from here on lies above the particles. */
  overlay(): void {
    this.baseDepth = DEPTH.overlay;
  }

  /** Puts art down by its top left corner, pixel for pixel. */
  stamp(art: Art, { x, y }: Point): Image {
    const { density } = this.display;
    const margin = marginPixels(art, density);
    const snap = (units: number) => (Math.round(units * density) - margin) / density;
    return this.nextImage(art).setOrigin(0).setPosition(snap(x), snap(y));
  }

  /** Puts art down by its middle, to be turned, moved or resized. */
  sprite(art: Art, { x, y }: Point): Image {
    return this.nextImage(art).setOrigin(0.5).setPosition(x, y);
  }

  /** A plain box of colour. */
  fill(box: Rect, colour: string, alpha = 1): Image {
    const paint = (pen: CanvasRenderingContext2D) => {
      pen.fillStyle = colour;
      pen.fillRect(-1, -1, 8, 8);
    };
    return this.stamp({ key: `fill ${colour}`, width: 4, height: 4, paint }, box)
      .setDisplaySize(box.width, box.height)
      .setAlpha(alpha);
  }

  /** Sets an image's size as a multiple of its art's. */
  resize(image: Image, across: number, down = across): Image {
    return image.setScale(across / this.display.density, down / this.display.density);
  }

  /** Runs on every frame until the next repaint. */
  animate(animation: Animation): void {
    this.animations.push(animation);
  }

  /** Like `animate`, for motion that only decorates: with reduced motion it stands still. */
  decorate(animation: Animation): void {
    if (this.isCalm) animation(0);
    else this.animate(animation);
  }

  tick(now: number): void {
    for (const animation of this.animations) animation(now);
  }

  private nextImage(art: Art): Image {
    const texture = this.textureCache.textureFor(art, this.display.density);
    const image = (this.images[this.used] ??= this.scene.add.image(0, 0, texture));
    const depth = this.baseDepth + this.used++;
    if (image.texture.key !== texture) image.setTexture(texture);
    if (image.depth !== depth) image.setDepth(depth);
    return this.resize(image, 1).setRotation(0).setAlpha(1);
  }
}
