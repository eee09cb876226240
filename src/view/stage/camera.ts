// Where the camera stands over the sea at a moment, and how a Phaser camera is put there.
import type Phaser from 'phaser-parts';
import type { Point } from '../layout/rect';
import type { Painter } from '../paint/painter';

export interface CameraPose {
  /** 1 shows the whole screen. */
  readonly zoom: number;
  /** The zoom that the beat asks for. A slow machine does without it. */
  readonly lean: number;
  /** The point that stays where it is as the camera leans in. */
  readonly focus: Point;
  readonly shake: Point;
}

const ORIGIN = { x: 0, y: 0 };
export const AT_REST: CameraPose = { zoom: 1, lean: 1, focus: ORIGIN, shake: ORIGIN };

export function poseCamera(
  camera: Phaser.Scene['cameras']['main'],
  painter: Painter,
  { zoom, focus, shake }: CameraPose,
): void {
  const { width, height, density } = painter.display;
  const scroll = (axis: 'x' | 'y') => painter.snap(focus[axis] * (1 - 1 / zoom) + shake[axis]);
  camera
    .setSize(Math.ceil(width * density), Math.ceil(height * density))
    .setOrigin(0)
    .setZoom(density * zoom)
    .setScroll(scroll('x'), scroll('y'));
}
