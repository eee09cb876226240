// Wraps a drawing context so that it swaps each colour by a table, which is how art is baked in high contrast.

import type { Pen } from './art';

/** By colour. A key with no transparency also stands for that colour at any transparency. */
export type Palette = Readonly<Record<string, string>>;

export function recolour(pen: Pen, palette: Palette): Pen {
  const swap = (colour: string) =>
    palette[colour] ?? (palette[colour.slice(0, 7)] ?? colour.slice(0, 7)) + colour.slice(7);
  const prototype: object = Object.getPrototypeOf(pen);

  for (const property of ['fillStyle', 'strokeStyle', 'shadowColor']) {
    const set = (style: unknown) =>
      Reflect.set(prototype, property, typeof style === 'string' ? swap(style) : style, pen);
    Object.defineProperty(pen, property, { set });
  }
  for (const method of ['createLinearGradient', 'createRadialGradient'] as const) {
    const create = pen[method].bind(pen) as (...shape: number[]) => CanvasGradient;
    pen[method] = (...shape: number[]) => {
      const gradient = create(...shape);
      const addColorStop = gradient.addColorStop.bind(gradient);
      gradient.addColorStop = (offset, colour) => addColorStop(offset, swap(colour));
      return gradient;
    };
  }
  return pen;
}
