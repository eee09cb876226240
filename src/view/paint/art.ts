// Art: a picture described by code, to be baked into a texture once and stamped from then on.
// Takes a 2D context; gives the type, and strokes that many pictures share.

import type { Point, Rect } from '../layout/rect';

export type Pen = CanvasRenderingContext2D;

export interface Art {
  /** Pictures with the same key and size are the same picture. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** Room outside the picture's box for glows and shadows. */
  readonly margin?: number;
  /** It covers every pixel of its box, so it can be copied rather than blended. */
  readonly isOpaque?: boolean;
  paint(pen: Pen): void;
}

/** Art that knows where on the screen its top left corner belongs. */
export interface PlacedArt extends Art, Point {}

/** Art that is painted in the screen's own coordinates, within a box. */
export const placed = (key: string, box: Rect, margin: number, draw: (pen: Pen) => void): PlacedArt => ({
  ...box,
  key,
  margin,
  paint(pen) {
    pen.translate(-box.x, -box.y);
    draw(pen);
  },
});

export const TURN = Math.PI * 2;

/** A blank canvas of this many pixels, with its pen. */
export function blankPen(width: number, height: number, isOpaque = false): Pen {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, Math.ceil(width)),
    height: Math.max(1, Math.ceil(height)),
  });
  const pen = canvas.getContext('2d', { alpha: !isOpaque });
  if (!pen) throw new Error('The browser has no canvas to spare');
  return pen;
}

/** Canvas pixels per unit under the pen's transform. Shadows ignore the transform, so they need it. */
export function densityOf(pen: Pen): number {
  const { a, b } = pen.getTransform();
  return Math.hypot(a, b);
}

/** Gives whatever `draw` paints a halo. */
export function glowing(pen: Pen, colour: string, blur: number, draw: () => void): void {
  pen.save();
  pen.shadowColor = colour;
  pen.shadowBlur = blur * densityOf(pen);
  draw();
  pen.restore();
}

export function disc(pen: Pen, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

export function ring(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  colour: string | CanvasGradient,
  width: number,
): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** Strokes an SVG path. */
export function stroke(pen: Pen, path: string, colour: string | CanvasGradient, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

/** Fills an SVG path. */
export function fill(pen: Pen, path: string, colour: string | CanvasGradient): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

/** The SVG path of a line through these points. */
export const lineThrough = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
export const polygon = (points: readonly Point[]): string => `${lineThrough(points)}Z`;

/** A soft oval of light, which fades through these colours from its middle to its edge. */
export function haze(pen: Pen, { x, y }: Point, across: number, down: number, ...shades: string[]): void {
  pen.save();
  pen.transform(across, 0, 0, down, x, y);
  disc(pen, 0, 0, 1, blend(pen.createRadialGradient(0, 0, 0, 0, 0, 1), ...shades));
  pen.restore();
}

/** Spreads colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
  return gradient;
}

/** A square picture that is drawn on a grid from -50 to 50, whatever its size. */
export function emblem(key: string, size: number, draw: (pen: Pen) => void, margin = 0): Art {
  return {
    key,
    width: size,
    height: size,
    margin,
    paint(pen) {
      pen.translate(size / 2, size / 2);
      pen.scale(size / 100, size / 100);
      draw(pen);
    },
  };
}
