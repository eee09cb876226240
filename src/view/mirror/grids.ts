// Grids: the boards of the twin, square for square over those on the canvas.
// Takes board pictures and their frames; gives ARIA grids, and the square under a pointer.
import { clamp, range } from '../../core/lists';
import { sameCoord, type Coord } from '../../core/rules/coordinates';
import { describeCell, focusOf, type BoardPicture } from '../../game/screens/board-picture';
import { cellBox, type BoardFrame } from '../layout/board-frame';
import type { Point } from '../layout/rect';
import { element, patchChildren, place, setAttribute, setText } from './dom';

/** A large sea is mirrored as a window of this many squares each way, round the cursor. */
const WINDOW = 20;

function windowOf(first: number, count: number, focus: number | undefined): number[] {
  const size = Math.min(WINDOW, count);
  const start = clamp((focus ?? first) - WINDOW / 2, first, first + count - size);
  return range(size).map((step) => start + step);
}

export class Grids {
  readonly root = element('div');
  private frames: ReadonlyMap<string, BoardFrame> = new Map();
  private zoom = 1;

  /** Returns the cursor's cell, if a board has one. */
  update(pictures: readonly BoardPicture[], frames: ReadonlyMap<string, BoardFrame>, zoom: number): HTMLElement | null {
    this.frames = new Map(pictures.flatMap(({ id }) => (frames.has(id) ? [[id, frames.get(id) as BoardFrame]] : [])));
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

  /** The board at a point of the page. */
  boardAt(point: Point): string | null {
    for (const [id, { first, columns, rows }] of this.frames) {
      const cell = this.cellAt(id, point);
      if (cell && cell.x >= first.x && cell.y >= first.y && cell.x < first.x + columns && cell.y < first.y + rows)
        return id;
    }
    return null;
  }

  /** The square of a board at a point of the page. It may lie off the sea. */
  cellAt(board: string, { x, y }: Point): Coord | null {
    const frame = this.frames.get(board);
    if (!frame) return null;
    const { water, cell, first } = frame;
    return {
      x: first.x + Math.floor((x / this.zoom - water.x) / cell),
      y: first.y + Math.floor((y / this.zoom - water.y) / cell),
    };
  }

  private patchGrid(grid: HTMLElement, picture: BoardPicture): void {
    const frame = this.frames.get(picture.id);
    if (!frame) return;
    const focus = focusOf(picture);
    const columns = windowOf(frame.first.x, frame.columns, focus?.x);
    const rows = windowOf(frame.first.y, frame.rows, focus?.y);
    const corner = cellBox(frame, { x: columns[0] ?? 0, y: rows[0] ?? 0 });
    setAttribute(grid, 'aria-label', picture.label);
    place(grid, { ...corner, width: columns.length * frame.cell, height: rows.length * frame.cell }, this.zoom);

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
            setAttribute(node, 'aria-selected', focus && sameCoord(focus, { x, y }) ? 'true' : null);
          },
        );
      },
    );
  }
}
