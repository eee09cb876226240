// Chart: a whole sea in one small picture, for squares too tiny to draw one by one.
// Takes a board picture and a size; gives art with a speck for each ship, island and shot.
import { along } from '../../core/rules/layout';
import type { Mark } from '../../core/rules/view';
import type { BoardPicture } from '../../game/shell/board-picture';
import type { Art } from '../paint/art';
import { colours, faded } from '../theme';

const SPECKS: Record<Exclude<Mark, 'unknown'>, string> = {
  miss: faded(colours.miss, 0.7),
  hit: colours.hit,
  sunk: colours.hit,
  clear: faded(colours.muted, 0.3),
  island: colours.grass,
};

/** Marks are never changed in place, so a number for each list tells one chart from another. */
const editions = new WeakMap<readonly Mark[], number>();
let editionsMade = 0;

export function chartArt({ sea, marks, ships }: BoardPicture, cell: number): Art {
  if (!editions.has(marks)) editions.set(marks, ++editionsMade);
  const fleet = ships.map(({ berth, type, selected, offending }) => [
    berth.x,
    berth.y,
    +berth.vertical,
    type.length,
    selected,
    offending,
  ]);
  return {
    key: `chart ${editions.get(marks)} ${fleet.join()}`,
    width: sea.width * cell,
    height: sea.height * cell,
    paint(pen) {
      const speck = Math.max(1.5, cell);
      for (const { berth, type, selected, offending } of ships) {
        const end = along(berth, type.length - 1);
        pen.fillStyle = offending ? colours.hit : selected ? colours.amber : colours.text;
        pen.fillRect(
          berth.x * cell,
          berth.y * cell,
          (end.x - berth.x) * cell + speck,
          (end.y - berth.y) * cell + speck,
        );
      }
      for (const [mark, colour] of Object.entries(SPECKS)) {
        // Misses are smaller than hits, so that they differ in more than colour.
        const size = mark === 'miss' || mark === 'clear' ? Math.max(1.3, cell * 0.6) : Math.max(2.4, cell);
        pen.fillStyle = colour;
        for (let index = marks.indexOf(mark as Mark); index >= 0; index = marks.indexOf(mark as Mark, index + 1)) {
          pen.fillRect(
            ((index % sea.width) + 0.5) * cell - size / 2,
            (Math.floor(index / sea.width) + 0.5) * cell - size / 2,
            size,
            size,
          );
        }
      }
    },
  };
}
