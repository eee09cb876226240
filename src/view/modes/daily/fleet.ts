// The ships of a daily sea, each as a row of squares so that its length can be counted. Sunk ones are struck out.
import { range, sum } from '../../../core/lists';
import type { FleetRow, FleetSummary } from '../../../game/match/battle/summaries';
import { centred, cutTop, inset, type Rect } from '../../layout/rect';
import { fill, stroke, type Art } from '../../paint/art';
import type { Painter } from '../../paint/painter';
import { colours, faded } from '../../theme';
import { drawPanel, drawTitledPanel } from '../../widgets/panel';

/** In squares, between ships and between rows. */
const GAP = 0.55;
const LARGEST = 34;

const shipArt = (length: number, size: number, isSunk: boolean): Art => ({
  key: `ship to find ${isSunk}`,
  width: length * size,
  height: size,
  margin: 2,
  paint(pen) {
    const [width, round] = [length * size, size / 2];
    const hull = `M${round} 0H${width - round}a${round} ${round} 0 0 1 0 ${size}H${round}a${round} ${round} 0 0 1 0 ${-size}Z`;
    fill(pen, hull, isSunk ? faded(colours.wreck, 0.55) : colours.muted);
    for (const part of range(length - 1)) stroke(pen, `M${(part + 1) * size} 1V${size - 1}`, colours.panel, 2);
    if (isSunk) stroke(pen, `M1 ${size - 1}L${width - 1} 1`, colours.hitText, 2);
  },
});

const spanOf = (ships: readonly FleetRow[]) => sum(ships.map(({ type }) => type.length + GAP)) - GAP;

/** The ships in order, in rows of no more than this many squares. */
function inRows(ships: readonly FleetRow[], most: number): FleetRow[][] {
  const rows: FleetRow[][] = [];
  for (const ship of ships) {
    const row = rows.at(-1);
    if (row && spanOf([...row, ship]) <= most) row.push(ship);
    else rows.push([ship]);
  }
  return rows;
}

export function drawShipsToFind(painter: Painter, { title, rows: ships }: FleetSummary, room: Rect): void {
  const panel = cutTop(room, Math.min(room.height, 250))[0];
  const isTitled = panel.height >= 90;
  if (!isTitled) drawPanel(painter, panel);
  const box = isTitled ? inset(drawTitledPanel(painter, panel, title), 4) : inset(panel, 10, 4);
  const heightOf = (size: number) => (inRows(ships, box.width / size).length * (1 + GAP) - GAP) * size;
  const size = range(LARGEST).findLast((tried) => heightOf(tried + 1) <= box.height) ?? 1;
  const rows = inRows(ships, box.width / size);
  const top = centred(box, box.width, heightOf(size)).y;
  rows.forEach((row, line) => {
    const { x: left } = centred(box, spanOf(row) * size);
    row.forEach(({ type, sunk }, place) => {
      const x = left + (spanOf(row.slice(0, place)) + GAP) * size;
      painter.stamp(shipArt(type.length, size, sunk), { x, y: top + line * (1 + GAP) * size });
    });
  });
}
