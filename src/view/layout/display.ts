// Display: how the window's size becomes layout units, and which of three shapes of layout it calls for.
// Takes the window's size and pixel ratio; gives the size in units and the scales between units and pixels.

/** `wide` has room for panels on both sides; `tall` is an upright phone or cabinet; `short` is a phone on its side. */
export type Shape = 'wide' | 'tall' | 'short';

export interface Display {
  readonly width: number;
  readonly height: number;
  readonly shape: Shape;
  /** CSS pixels per unit. */
  readonly zoom: number;
  /** How much larger a unit is for large text. Squares need not grow with it, and give their room to the words. */
  readonly enlargement: number;
  /** Canvas pixels per unit. */
  readonly density: number;
}

/** Past this, more pixels cost frames and cannot be seen. */
const MOST_PIXELS = 3840 * 2160;
const MOST_PIXEL_RATIO = 3;
/** Large text is a layout for a smaller screen, enlarged. */
const LARGE_TEXT = 4 / 3;
/** How much further than usual a layout is then squeezed, so that a phone gains too. */
const LARGE_SQUEEZE = 1.2;

/** Layouts reflow between the least and the most units that they are made for, and are scaled outside them. */
export function measureDisplay(cssWidth: number, cssHeight: number, pixelRatio: number, isLarge = false): Display {
  const isUpright = cssHeight > cssWidth;
  const scaleTo = (width: number, height: number) => Math.min(cssWidth / width, cssHeight / height);
  const [least, most] = isUpright ? [scaleTo(320, 520), scaleTo(480, 854)] : [scaleTo(560, 330), scaleTo(1280, 720)];
  const usual = Math.min(least, Math.max(1, most));
  const zoom = isLarge ? Math.min(least * LARGE_SQUEEZE, usual * LARGE_TEXT) : usual;
  const [width, height] = [cssWidth / zoom, cssHeight / zoom];
  const ratio = Math.min(pixelRatio, MOST_PIXEL_RATIO, Math.sqrt(MOST_PIXELS / (cssWidth * cssHeight)));
  const shape = isUpright ? 'tall' : width >= 760 && height >= 560 ? 'wide' : height >= 560 ? 'tall' : 'short';
  return { width, height, shape, zoom, enlargement: zoom / usual, density: zoom * ratio };
}
