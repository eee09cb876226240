// Grids: the boards of the mirror, square for square over those on the canvas.
// Takes board pictures and their frames; gives ARIA grids, and the square under a pointer.
import { clamp, range } from '../../core/lists';
import { sameCoord, type Coord } from '../../core/rules/coordinates';
import { describeCell, focusOf, type BoardPicture } from '../../game/shell/board-picture';
import { cssOf, type Projection } from '../layout/projection';
import type { Point } from '../layout/rect';
import type { Regions } from '../paint/regions';
import { element, patchChildren, place, setAttribute, setStyle, setText } from './dom';

/** A large sea is mirrored as a window of this many squares each way, round the cursor. */
const WINDOW = 20;

function windowOf(first: number, count: number, focus: number | undefined): number[] {
  const size = Math.min(WINDOW, count);
  const start = clamp((focus ?? first) - WINDOW / 2, first, first + count - size);
  return range(size).map((step) => start + step);
}

export interface Spot {
  readonly board: string;
  readonly isOverview: boolean;
  readonly cell: Coord;
  readonly isInSight: boolean;
}

export class Grids {
  readonly root = element('div');
  /** Which square each cell's element stands for. */
  readonly spots = new WeakMap<Element, Spot>();
  private frames: ReadonlyMap<string, Projection> = new Map();
  private overviews: ReadonlyMap<string, Projection> = new Map();
  private pans: Regions['pans'] = new Map();
  private pictures: readonly BoardPicture[] = [];
  private zoom = 1;

  /** Returns the cursor's cell, if a board has one. */
  update(
    pictures: readonly BoardPicture[],
    { boards: frames, overviews, pans }: Regions,
    zoom: number,
  ): HTMLElement | null {
    this.frames = new Map([...frames].filter(([id]) => pictures.some((picture) => picture.id === id)));
    this.overviews = overviews;
    this.pans = pans;
    this.pictures = pictures;
    this.zoom = zoom;
    const drawn = pictures.filter((picture) => frames.has(picture.id));
    patchChildren(
      this.root,
      drawn,
      () => element('div', { role: 'grid', class: 'ghost' }),
      (grid, picture) => this.patchGrid(grid, picture),
    );
    return this.root.querySelector('[aria-selected="true"]');
  }

  /** The board or overview at a point of the page, and its square there. */
  spotAt(point: Point): Spot | null {
    const surfaces = [
      ...[...this.frames.keys()].map((board) => ({ board, isOverview: false })),
      ...[...this.overviews.keys()].map((board) => ({ board, isOverview: true })),
    ];
    return surfaces.flatMap((surface) => this.spotOn(surface, point) ?? []).find((spot) => spot.isInSight) ?? null;
  }

  /** The square of one board or overview at a point of the page. It may lie out of sight, or off the sea. */
  spotOn({ board, isOverview }: Pick<Spot, 'board' | 'isOverview'>, { x, y }: Point): Spot | null {
    const frame = (isOverview ? this.overviews : this.frames).get(board);
    if (!frame) return null;
    const cell = frame.cellAt({ x: x / this.zoom, y: y / this.zoom });
    // A finger that strays from an overview goes on dragging along its edge.
    const nearest = { x: clamp(cell.x, 0, frame.columns - 1), y: clamp(cell.y, 0, frame.rows - 1) };
    return { board, isOverview, cell: isOverview ? nearest : cell, isInSight: frame.isInSight(cell) };
  }

  takesDrags({ board, isOverview }: Spot): boolean {
    return !isOverview && this.pictures.some(({ id, takesDrags }) => id === board && takesDrags);
  }

  /** Slides a large sea until the square that was grabbed lies where `to` is now. Returns whether that sea slides. */
  pan({ board, isOverview, cell }: Spot, to: Coord): boolean {
    const slide = isOverview ? undefined : this.pans.get(board);
    slide?.({ x: cell.x - to.x, y: cell.y - to.y });
    return slide !== undefined;
  }

  private patchGrid(grid: HTMLElement, picture: BoardPicture): void {
    const frame = this.frames.get(picture.id);
    if (!frame) return;
    const focus = focusOf(picture);
    const columns = windowOf(frame.first.x, frame.columns, focus?.x);
    const rows = windowOf(frame.first.y, frame.rows, focus?.y);
    const corner = { x: columns[0] ?? 0, y: rows[0] ?? 0 };
    const box = {
      ...frame.pointOf(corner.x, corner.y),
      width: columns.length * frame.cell,
      height: rows.length * frame.cell,
    };
    setAttribute(grid, 'aria-label', picture.label);
    place(grid, frame.isFlat ? box : frame.water, this.zoom);
    setStyle(grid, cssOf(frame, this.zoom));

    patchChildren(
      grid,
      rows,
      () => element('div', { role: 'row' }),
      (row, y) => {
        patchChildren(
          row,
          columns,
          () => element('div', { role: 'gridcell' }),
          (node, x) => {
            setText(node, describeCell(picture, { x, y }));
            this.spots.set(node, { board: picture.id, isOverview: false, cell: { x, y }, isInSight: true });
            setAttribute(node, 'aria-selected', focus && sameCoord(focus, { x, y }) ? 'true' : null);
          },
        );
      },
    );
  }
}
