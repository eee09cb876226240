// Regions: where a scene drew the things that can be pointed at. The mirror lays its elements exactly over them.
// Takes boxes from widgets; gives them to the mirror.
import type { Coord } from '../../core/rules/coordinates';
import type { Intent } from '../../game/input/actions';
import type { Projection } from '../layout/projection';
import type { Rect } from '../layout/rect';

/** A spot for pointers only: the keyboard has its own way to the same thing. */
export interface Hotspot {
  readonly box: Rect;
  readonly intent: Intent;
}

export class Regions {
  /** By entry id. An entry that is scrolled out of sight has none. */
  readonly entries = new Map<string, Rect>();
  /** By button. */
  readonly prompts = new Map<string, Rect>();
  /** By board id. */
  readonly boards = new Map<string, Projection>();
  /** By the id of the board that each gives an overview of. */
  readonly overviews = new Map<string, Projection>();
  /** By board id: slides a sea that a drag should scroll, by so many squares. */
  readonly pans = new Map<string, (by: Coord) => void>();
  readonly hotspots: Hotspot[] = [];
  field: Rect | null = null;
  link: Rect | null = null;
  selectable: Rect | null = null;
}
