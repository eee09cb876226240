// Aim: one captain's cursor. It stays where they left it from turn to turn.
// Takes steps and squares; gives the square aimed at.
import { wrap } from '../../../core/lists';
import type { Coord, Size } from '../../../core/rules/coordinates';

export class Aim {
  cursor: Coord;

  constructor(private readonly sea: Size) {
    this.cursor = { x: Math.floor((sea.width - 1) / 2), y: Math.floor((sea.height - 1) / 2) };
  }

  /** Wraps at the edges. */
  moveBy(step: Coord): void {
    this.cursor = { x: wrap(this.cursor.x + step.x, this.sea.width), y: wrap(this.cursor.y + step.y, this.sea.height) };
  }
}
