// Aim: one captain's cursor, zoom and salvo marks. They stay as they were left from turn to turn.
// Takes steps and squares; gives the square aimed at.
import { wrap } from '../../../core/lists';
import type { Coord, Size } from '../../../core/rules/coordinates';
import { Zoom } from '../zoom';

export class Aim {
  cursor: Coord;
  /** The squares chosen for a salvo. */
  marked: readonly Coord[] = [];
  readonly zoom: Zoom;

  constructor(private readonly sea: Size) {
    this.zoom = new Zoom(sea);
    this.cursor = { x: Math.floor((sea.width - 1) / 2), y: Math.floor((sea.height - 1) / 2) };
  }

  /** Wraps at the edges. */
  moveBy(step: Coord): void {
    this.cursor = { x: wrap(this.cursor.x + step.x, this.sea.width), y: wrap(this.cursor.y + step.y, this.sea.height) };
  }
}
