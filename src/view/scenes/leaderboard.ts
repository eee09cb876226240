// Leaderboard scene: a top ten as a table, with medals, and the new row lit.
// Takes the leaderboard screen; draws it, leaving out the columns that a narrow screen has no room for.
import { at, range } from '../../core/lists';
import * as text from '../../core/text';
import { TABLE_LENGTH } from '../../game/career/score-tables';
import type { LeaderboardScreen, ScoreRow } from '../../game/menus/leaderboard';
import { arrowArt } from '../art/surfaces';
import { centre, cutLeft, cutRight, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { disc, emblem, ring } from '../paint/art';
import { writeIn } from '../paint/lettering';
import { colours } from '../theme';
import { drawHeading } from '../widgets/heading';
import { drawPanel } from '../widgets/panel';
import { ScreenScene } from './screen-scene';

const MEDALS = [colours.amber, '#d5dfe6', '#e09a62'];
const ONE_LINE_WIDTH = 520;

const medalArt = (colour: string, size: number) =>
  emblem(`medal ${colour}`, size, (pen) => {
    disc(pen, 0, 0, 48, colour);
    ring(pen, 0, 0, 40, '#00000040', 4);
  });

/** On a narrow screen the opponent and the date go under the name. */
function columnsOf(row: Rect) {
  const [rank, rest] = cutLeft(inset(row, 8, 0), 36, 8);
  if (row.width < ONE_LINE_WIDTH) {
    const [left, missiles] = cutRight(rest, 56, 4);
    const [name, small] = cutTop(inset(left, 0, 2), left.height / 2 - 2);
    const [opponent, day] = cutRight(small, 92, 4);
    return { rank, name, missiles, opponent, day };
  }
  const [name, afterName] = cutLeft(rest, rest.width * 0.39);
  const [missiles, afterMissiles] = cutLeft(afterName, 76, rest.width * 0.06);
  const [opponent, day] = cutRight(afterMissiles, 112, 6);
  return { rank, name, missiles, opponent, day };
}

export class LeaderboardScene extends ScreenScene<LeaderboardScreen> {
  protected draw(): void {
    const { painter } = this;
    const { title, remark, rows } = this.screen;
    const body = drawHeading(painter, text.scores.heading, this.drawPrompts(), 920);
    const isWide = painter.display.shape === 'wide';
    const isNarrow = body.width < ONE_LINE_WIDTH;
    const [caption, panel] = cutTop(
      { ...body, y: body.y - 6, height: body.height + 4 },
      isNarrow && remark ? 44 : isWide ? 30 : 20,
      4,
    );
    const [left, right] = !remark
      ? [caption, caption]
      : isNarrow
        ? cutTop(caption, 22)
        : cutLeft(caption, caption.width * 0.45);
    writeIn(painter, title, left, { size: isWide ? 21 : 16 });
    if (remark)
      writeIn(painter, remark, right, {
        size: isWide ? 19 : 15,
        colour: colours.amber,
        align: isNarrow ? 'left' : 'right',
      });

    drawPanel(painter, panel);
    const [head, lines] = cutTop(inset(panel, 6, 4), isWide ? 34 : 19);
    this.drawHead(head, isNarrow);
    const boxes = tiles(lines, 1, TABLE_LENGTH);
    for (const place of range(TABLE_LENGTH)) this.drawRow(place, rows[place], at(boxes, place));
  }

  private drawHead(box: Rect, isNarrow: boolean): void {
    const style = { size: 14, colour: colours.muted };
    const { name, missiles, opponent, day } = columnsOf(box);
    writeIn(this.painter, text.scores.columns.name, { ...name, y: box.y, height: box.height }, style);
    writeIn(this.painter, text.scores.columns.missiles, missiles, { ...style, align: 'right' });
    if (isNarrow) return;
    writeIn(this.painter, text.scores.columns.opponent, opponent, style);
    writeIn(this.painter, text.scores.columns.date, day, { ...style, align: 'right' });
  }

  private drawRow(place: number, row: ScoreRow | undefined, box: Rect): void {
    const { painter } = this;
    const cells = columnsOf(box);
    const size = Math.round(Math.max(14, Math.min(22, cells.name.height * 0.75)));
    const small = { size: Math.max(14, size - 5), colour: colours.muted };
    const medal = row && box.height >= 19 ? MEDALS[place] : undefined;
    const colour = row?.isNew ? colours.amber : colours.text;
    if (row) painter.regions.hotspots.push({ box, intent: { kind: 'entry', id: String(place), gesture: 'tap' } });
    if (row?.isNew || row?.isSelected) drawPanel(painter, box, row.isNew ? 'focus' : 'key');
    else painter.fill(rect(box.x + 8, box.y, box.width - 16, 1), colours.panelEdge, 0.5);
    if (medal) painter.sprite(medalArt(medal, Math.min(32, Math.floor(box.height - 1))), centre(cells.rank));
    writeIn(painter, String(place + 1), cells.rank, {
      size: small.size,
      font: 'display',
      align: 'centre',
      colour: medal ? colours.night : colours.muted,
    });
    if (!row) return;
    if (row.isSelected) painter.sprite(arrowArt('right', 14, colours.amber), { x: box.x + 7, y: centre(box).y });
    writeIn(painter, row.name, cells.name, { size, colour });
    writeIn(painter, String(row.missiles), cells.missiles, {
      size: Math.max(14, Math.min(24, Math.round(box.height * 0.75))),
      font: 'display',
      colour,
      align: 'right',
    });
    writeIn(painter, row.opponent, cells.opponent, small);
    writeIn(painter, row.day, cells.day, { ...small, align: 'right' });
  }
}
