// Viewport: the part of a sea that is in sight. A sea too large for its room scrolls with the cursor.
// Takes a board picture and its room; gives a frame, and remembers how far each board has scrolled.
import { clamp } from '../../core/lists';
import { sameCoord, shifted, type Coord } from '../../core/rules/coordinates';
import { focusOf, type BoardPicture } from '../../game/shell/board-picture';
import { WHOLE_SEA } from '../../game/shell/zoom';
import { flatProjection, GUTTER, type Projection } from './projection';
import type { Rect } from './rect';

const ZOOM_STEP = 1.4;

/** Scrolls no further than keeps the focus `margin` squares from the edge. After a leap, it is centred. */
function follow(first: number | undefined, focus: number, shown: number, total: number, margin: number): number {
  const edge = Math.min(margin, Math.floor((shown - 1) / 2));
  const hasLeapt = first === undefined || focus < first - 2 || focus > first + shown + 1;
  const wanted = hasLeapt ? focus - Math.floor(shown / 2) : clamp(first, focus + edge - shown + 1, focus - edge);
  return clamp(wanted, 0, total - shown);
}

export class Viewports {
  private readonly scrolled = new Map<
    string,
    { first: Coord; readonly cell: number; readonly focus: Coord; isPanned: boolean }
  >();

  /** Slides a sea by hand. It then stays put, whatever is out of sight, until its focus moves. */
  pan(id: string, by: Coord): void {
    const scroll = this.scrolled.get(id);
    if (scroll) Object.assign(scroll, { first: shifted(scroll.first, by), isPanned: true });
  }

  /** `least` is the smallest square to show. A pointer wants no margin: the sea must not slide away beneath it. */
  frame(picture: BoardPicture, room: Rect, least: number, margin: number): Projection {
    const { id, sea, zoom = 0 } = picture;
    const whole = flatProjection(room, sea);
    const cell = Math.round(Math.max(whole.cell, least) * ZOOM_STEP ** zoom);
    if (zoom === WHOLE_SEA || cell <= whole.cell) return whole;

    const fitting = (length: number, total: number) => clamp(Math.floor(length / cell), 1, total);
    const [columns, rows] = [fitting(room.width - GUTTER.x, sea.width), fitting(room.height - GUTTER.y, sea.height)];
    const before = this.scrolled.get(id);
    const was = before?.cell === cell ? before.first : undefined;
    const focus = focusOf(picture) ?? picture.lookAt ?? { x: 0, y: 0 };
    const isPanned = Boolean(was && before?.isPanned && sameCoord(before.focus, focus));
    const first =
      was && isPanned
        ? { x: clamp(was.x, 0, sea.width - columns), y: clamp(was.y, 0, sea.height - rows) }
        : {
            x: follow(was?.x, focus.x, columns, sea.width, margin),
            y: follow(was?.y, focus.y, rows, sea.height, margin),
          };
    this.scrolled.set(id, { first, cell, focus, isPanned });
    return flatProjection(room, { width: columns, height: rows }, true, cell).scrolledTo(first);
  }
}

/** Whether part of the sea is out of sight. */
export const isScrolled = ({ columns, rows }: Projection, { sea }: BoardPicture): boolean =>
  columns < sea.width || rows < sea.height;
