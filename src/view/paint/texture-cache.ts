// Bakes art into textures at the screen's own density, and throws away those no longer shown.
// Baked colours and glows look the same on Canvas and WebGL.
import type Phaser from 'phaser-parts';
import { HIGH_CONTRAST } from '../theme';
import { blankPen, type Art } from './art';
import { recolour } from './palette';

/** Textures kept beyond those on screen, so that a cursor going back and forth bakes nothing. */
const SPARES = 120;
/** Phaser's own empty texture. */
const BLANK = '__DEFAULT';

export class TextureCache {
  isHighContrast = false;
  /** The language, and how many font files have come. What was baked for others may have stand-in letters. */
  alphabets = '';
  /** The drawing in which each texture was last used, least recent first. */
  private readonly lastUse = new Map<string, number>();
  private drawing = 0;

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    /** Keeps its keys apart from another cache's. */
    private readonly name: string,
  ) {}

  /** A hidden tab is laid out, for its mirror's sake, but nothing is baked for it. */
  textureFor(art: Art, density: number): string {
    if (document.hidden) return BLANK;
    const key = `${this.name} ${art.key}|${art.width}x${art.height}@${density} ${this.isHighContrast} ${this.alphabets}`;
    if (!this.lastUse.delete(key)) this.bake(key, art, density);
    this.lastUse.set(key, this.drawing);
    return key;
  }

  /** Ends a drawing. After a change of screen or size nothing old is worth keeping. */
  sweep(keepSpares: boolean): void {
    const unused = [...this.lastUse].filter(([, drawing]) => drawing !== this.drawing);
    for (const [key] of keepSpares ? unused.slice(0, -SPARES) : unused) this.discard(key);
    this.drawing++;
  }

  /** Throws away every texture in the game, also those that scenes have added. The scene must then be made anew. */
  clear(): void {
    for (const key of this.textures.getTextureKeys()) this.discard(key);
  }

  private discard(key: string): void {
    const picture = this.textures.get(key).getSourceImage();
    this.lastUse.delete(key);
    this.textures.remove(key);
    if (picture instanceof HTMLCanvasElement) freeCanvas(picture);
  }

  private bake(key: string, art: Art, density: number): void {
    const margin = marginPixels(art, density);
    const pen = blankPen(art.width * density + 2 * margin, art.height * density + 2 * margin, art.isOpaque);
    pen.setTransform(density, 0, 0, density, margin, margin);
    // A small window can squeeze a box to less than nothing.
    if (art.width > 0 && art.height > 0) art.paint(this.isHighContrast ? recolour(pen, HIGH_CONTRAST) : pen);
    addTexture(this.textures, key, pen.canvas);
  }
}

/** Phaser's `addCanvas` would read every pixel back, for editing that is never done. The build leaves it out. */
export function addTexture(textures: Phaser.Textures.TextureManager, key: string, canvas: HTMLCanvasElement): void {
  textures.addImage(key, canvas as unknown as HTMLImageElement);
}

/** A whole number of pixels, so that the picture inside stays on the pixel grid. */
export function marginPixels(art: Art, density: number): number {
  return Math.ceil((art.margin ?? 0) * density);
}

/** Until it is collected, a canvas counts by its size against the memory that iOS allows a page. */
export function freeCanvas(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}
