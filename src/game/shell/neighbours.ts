// Finds the entry that lies beside or above another on the screen.
import type { Coord, Size } from '../../core/rules/coordinates';

type Box = Coord & Size;
/** By entry id. */
export type Places = ReadonlyMap<string, Box>;

/** The free space between two boxes along one axis. Less than none where they overlap. */
const gapAcross = (a: Box, b: Box) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
const gapDown = (a: Box, b: Box) => Math.max(a.y - b.y - b.height, b.y - a.y - a.height);

/** The nearest entry in a direction, of those in line with this one. Of two as near, the one that starts nearer. */
export function neighbourOf(id: string, places: Places, step: Coord): string | undefined {
  const from = places.get(id);
  if (!from) return undefined;
  const [ahead, aside] = step.x ? [gapAcross, gapDown] : [gapDown, gapAcross];
  const isThatWay = ({ x, y }: Box) => (x - from.x) * step.x + (y - from.y) * step.y > 0;
  const distance = (box: Box) => Math.hypot(box.x - from.x, box.y - from.y);
  return [...places]
    .filter(([, box]) => isThatWay(box) && ahead(from, box) >= 0 && aside(from, box) < 0)
    .sort(([, a], [, b]) => Math.round(ahead(from, a) - ahead(from, b)) || distance(a) - distance(b))[0]?.[0];
}
