// Lets a scene say what is on screen from scratch at each change, while Phaser's images are kept and reused.
// Takes art and places, in drawing order; gives images, the regions for the mirror, and a tick for what moves.
import type Phaser from 'phaser-parts';
import type { Display } from '../layout/display';
import type { Point, Rect } from '../layout/rect';
import type { Art, PlacedArt } from './art';
import { Regions } from './regions';
import { marginPixels, type TextureCache } from './texture-cache';

export type Image = Phaser.GameObjects.Image;
type Animation = (now: number) => void;

/** From the bottom up. Those below `panels` are on the sea, and move with the camera. */
const LAYERS = ['sea', 'smoke', 'marks', 'effects', 'particles', 'panels', 'overlay'] as const;
export type Layer = (typeof LAYERS)[number];
const DEPTH_PER_LAYER = 100_000;

/** A scene's three cameras, as bits of their ids: on the sea, on the panels, and on the overlay. */
const CAMERAS = { sea: 1, panels: 2, overlay: 4, all: 7 };

/** Puts anything that is drawn on a layer, above so many others. */
export function putOn(layer: Layer, object: { depth: number; cameraFilter: number }, order = 0): void {
  const level = LAYERS.indexOf(layer);
  const depth = level * DEPTH_PER_LAYER + order;
  if (object.depth !== depth) object.depth = depth;
  // The filter names the cameras that leave it out.
  object.cameraFilter = CAMERAS.all - CAMERAS[layer === 'panels' || layer === 'overlay' ? layer : 'sea'];
}

/** What a screen wants of the stage under it. */
export interface Scenery {
  horizon: number;
  /** Room for a few ships under way. */
  squadron: Rect | null;
}

export class Painter {
  regions = new Regions();
  scenery: Scenery = { horizon: 0, squadron: null };
  /** The share of the effects that the machine has time for. */
  detail = 1;
  private readonly images: Image[] = [];
  private animations: Animation[] = [];
  private used = 0;
  private layer: Layer = 'panels';

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly textureCache: TextureCache,
    public display: Display,
    /** Whether the player has asked for less motion. */
    public isCalm = false,
  ) {}

  get isHighContrast(): boolean {
    return this.textureCache.isHighContrast;
  }

  /** Replaces the whole picture with what `draw` paints. */
  repaint(draw: () => void): void {
    this.regions = new Regions();
    this.scenery = { horizon: Math.round(this.display.height * 0.16), squadron: null };
    this.animations = [];
    this.used = 0;
    this.layer = 'panels';
    draw();
    for (const spare of this.images.splice(this.used)) spare.destroy();
  }

  /** What `draw` paints lies on this layer. */
  on<T>(layer: Layer, draw: () => T): T {
    const before = this.layer;
    this.layer = layer;
    const drawn = draw();
    this.layer = before;
    return drawn;
  }

  /** On the sea, what `draw` paints lies above the smoke. In a panel there is none. */
  aboveSmoke(draw: () => void): void {
    this.on(this.layer === 'sea' ? 'marks' : this.layer, draw);
  }

  /** What is painted from here on lies above everything else. */
  overlay(): void {
    this.layer = 'overlay';
  }

  /** Puts art down by its top left corner, pixel for pixel. */
  stamp(art: Art, corner: Point): Image {
    return this.moveCorner(this.nextImage(art).setOrigin(0), art, corner);
  }

  place(art: PlacedArt): Image {
    return this.stamp(art, art);
  }

  /** Gives an image that was placed another picture, in the middle of an animation. */
  replace(image: Image, art: PlacedArt): void {
    const texture = this.textureCache.textureFor(art, this.display.density);
    if (image.texture.key !== texture) this.moveCorner(image.setTexture(texture), art, art);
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

  /** Gives all the images that `draw` paints, to be moved or faded together. */
  group(draw: () => void): Image[] {
    const first = this.used;
    draw();
    return this.images.slice(first, this.used);
  }

  /** Sets an image's size as a multiple of its art's. */
  resize(image: Image, across: number, down = across): Image {
    return image.setScale(across / this.display.density, down / this.display.density);
  }

  /** The nearest whole number of pixels. Without a graphics card, a picture between two costs several times as much. */
  snap(units: number): number {
    return Math.round(units * this.display.density) / this.display.density;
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

  private moveCorner(image: Image, art: Art, { x, y }: Point): Image {
    const margin = marginPixels(art, this.display.density) / this.display.density;
    return image.setPosition(this.snap(x) - margin, this.snap(y) - margin);
  }

  private nextImage(art: Art): Image {
    const texture = this.textureCache.textureFor(art, this.display.density);
    const image = (this.images[this.used] ??= this.scene.add.image(0, 0, texture));
    if (image.texture.key !== texture) image.setTexture(texture);
    putOn(this.layer, image, this.used++);
    return this.resize(image, 1).setRotation(0).setAlpha(1);
  }
}
