// The letters along a board's far edge, and the numbers down its left.
import { range } from '../../core/lists';
import { columnName, type Coord } from '../../core/rules/coordinates';
import { GUTTER, type Projection } from '../layout/projection';
import { textWidth, write } from '../paint/lettering';
import type { Painter } from '../paint/painter';
import { colours, SMALLEST_TEXT } from '../theme';

export function drawLabels(painter: Painter, projection: Projection, focus: Coord | undefined): void {
  const { first, columns, rows, cell } = projection;
  const { width, height } = projection.sizeAt(first.y);
  const size = width >= 36 && height >= 24 ? 16 : SMALLEST_TEXT;
  const style = (isFocus: boolean) => ({
    size,
    colour: isFocus ? colours.amber : colours.muted,
    align: 'centre' as const,
  });
  // On small squares there is room for only every second or third label.
  const spacing = cell < 16 && Math.max(columns, rows) > 10 ? 1.6 : 1;
  const widest = textWidth(columnName(first.x + columns - 1).replace(/./g, 'H'), { size });
  const [everyColumn, everyRow] = [Math.ceil((widest * spacing) / width), Math.ceil(((size - 2) * spacing) / height)];
  for (const x of range(columns).map((column) => first.x + column)) {
    const edge = projection.pointOf(x + 0.5, first.y);
    if (x % everyColumn === 0)
      write(painter, columnName(x), { x: edge.x, y: edge.y - GUTTER.y / 2 - 1 }, style(focus?.x === x));
  }
  for (const y of range(rows).map((row) => first.y + row)) {
    const edge = projection.pointOf(first.x, y + 0.5);
    const x = edge.x - GUTTER.x / 2 - (projection.far < 0.85 ? 5 : 1);
    if (y % everyRow === 0) write(painter, String(y + 1), { x, y: edge.y }, style(focus?.y === y));
  }
}
