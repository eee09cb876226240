// Leaderboard scene: a top ten as a table, with medals, and the new row lit.
// Takes the leaderboard screen; draws it, leaving out the columns that a narrow screen has no room for.
import { at, range } from '../../core/lists';
import { createRandom } from '../../core/random';
import { text } from '../../core/text';
import { TABLE_LENGTH } from '../../game/career/score-tables';
import type { OpponentFilter, ScoreRow, TopTen } from '../../game/menus/leaderboard';
import type { Screen } from '../../game/shell/screen';
import { medalArt } from '../art/honours';
import { arrowArt } from '../art/surfaces';
import {
  bottom,
  centre,
  centred,
  cutBottom,
  cutLeft,
  cutRight,
  cutTop,
  inset,
  rect,
  tiles,
  type Rect,
} from '../layout/rect';
import { writeIn, writeParagraph } from '../paint/lettering';
import { colours, medalColours, TOUCH_SIZE } from '../theme';
import { Fireworks } from '../widgets/fireworks';
import { drawPanel } from '../widgets/panel';
import { Particles } from '../widgets/particles';
import { drawVerdict } from '../widgets/result';
import { ScreenScene } from './screen-scene';

const ONE_LINE_WIDTH = 520;
const TWO_LINE_HEIGHT = 32;
const WIDEST_FILTER = 150;

/** On a narrow screen the opponent and the date go under the name, or the date goes if the row is too low for that. */
function columnsOf(row: Rect) {
  const [rank, rest] = cutLeft(inset(row, 8, 0), 36, 8);
  if (row.width < ONE_LINE_WIDTH) {
    const [left, figure] = cutRight(rest, 56, 4);
    if (row.height < TWO_LINE_HEIGHT) {
      const [name, opponent] = cutLeft(left, left.width * 0.6, 4);
      return { rank, name, figure, opponent, day: null };
    }
    const [name, small] = cutTop(inset(left, 0, 2), left.height / 2 - 2);
    const [opponent, day] = cutRight(small, 92, 4);
    return { rank, name, figure, opponent, day };
  }
  const [name, afterName] = cutLeft(rest, rest.width * 0.39);
  const [figure, afterFigure] = cutLeft(afterName, 76, rest.width * 0.06);
  const [opponent, day] = cutRight(afterFigure, 112, 6);
  return { rank, name, figure, opponent, day };
}

export class LeaderboardScene extends ScreenScene<Screen & TopTen> {
  private fireworks!: Fireworks;

  protected override open(): void {
    this.fireworks = new Fireworks(new Particles(this), createRandom('effects'));
  }

  protected draw(): void {
    const { painter } = this;
    const { title, remark, rows, filters } = this.screen;
    const { shape } = painter.display;
    const isWide = shape === 'wide';
    const page = centred(inset(this.drawPrompts(), 8, 4), 920, 860);
    // On a phone on its side, all but the rows goes beside them.
    const [above, panel] =
      shape === 'short'
        ? cutLeft(page, page.width * 0.3, 8)
        : cutTop(page, (isWide ? 104 : remark ? 88 : 66) + (filters.length ? TOUCH_SIZE + 4 : 0), 4);
    const filterRows = shape === 'short' ? Math.ceil(filters.length / 2) : Math.min(1, filters.length);
    const [words, tabs] = cutBottom(above, filterRows * (TOUCH_SIZE + 4));
    const [heading, caption] = cutTop(words, isWide ? 70 : shape === 'tall' ? 44 : 32);
    const style = { size: isWide ? 21 : 16, align: 'centre', middle: true } as const;
    const halves = !remark ? [caption] : isWide ? tiles(caption, 2, 1) : tiles(caption, 1, 2);
    painter.scenery.horizon = Math.round(shape === 'short' ? bottom(heading) : bottom(words));
    if (rows.some((row) => row.isNew)) this.fireworks.show(painter);
    drawVerdict(painter, text.scores.heading, heading);
    writeParagraph(painter, title, at(halves, 0), style);
    if (remark) writeParagraph(painter, remark, at(halves, 1), { ...style, colour: colours.amber });
    if (filterRows) this.drawFilters(filters, inset(tabs, 0, 2), filterRows);

    drawPanel(painter, panel);
    const [head, lines] = cutTop(inset(panel, 6, 4), isWide ? 28 : 19);
    this.drawHead(head);
    const boxes = tiles(lines, 1, TABLE_LENGTH);
    for (const place of range(TABLE_LENGTH)) this.drawRow(place, rows[place], at(boxes, place));
  }

  private drawFilters(filters: readonly OpponentFilter[], room: Rect, rows: number): void {
    const { painter } = this;
    const columns = Math.ceil(filters.length / rows);
    const boxes = tiles(centred(room, columns * WIDEST_FILTER), columns, rows, 4);
    filters.forEach(({ id, label, isCurrent }, place) => {
      const box = at(boxes, place);
      const colour = isCurrent ? colours.amber : colours.text;
      drawPanel(painter, box, isCurrent ? 'focus' : 'key');
      writeIn(painter, label, inset(box, 3), {
        size: box.width > 100 ? 19 : 14,
        font: 'display',
        colour,
        align: 'centre',
      });
      if (isCurrent) painter.fill(rect(box.x + 12, bottom(box) - 7, box.width - 24, 2), colour);
      painter.regions.hotspots.push({ box, intent: { kind: 'entry', id, gesture: 'tap' } });
    });
  }

  private drawHead(box: Rect): void {
    const style = { size: 14, colour: colours.muted };
    const { name, figure, opponent, day } = columnsOf(box);
    writeIn(this.painter, this.screen.columns.name, { ...name, y: box.y, height: box.height }, style);
    writeIn(this.painter, this.screen.columns.figure, figure, { ...style, align: 'right' });
    if (box.width < ONE_LINE_WIDTH) return;
    writeIn(this.painter, this.screen.columns.opponent, opponent, style);
    if (day) writeIn(this.painter, this.screen.columns.date, day, { ...style, align: 'right' });
  }

  private drawRow(place: number, row: ScoreRow | undefined, box: Rect): void {
    const { painter } = this;
    const cells = columnsOf(box);
    const size = Math.round(Math.max(14, Math.min(22, cells.name.height * 0.75)));
    const small = { size: Math.max(14, size - 5), colour: colours.muted };
    const medal = row && box.height >= 19 ? medalColours[place] : undefined;
    const colour = row?.isNew ? colours.amber : colours.text;
    if (row) painter.regions.hotspots.push({ box, intent: { kind: 'entry', id: String(place), gesture: 'tap' } });
    if (row?.isNew || row?.isSelected) drawPanel(painter, box, row.isNew ? 'focus' : 'key');
    else painter.fill(rect(box.x + 8, box.y, box.width - 16, 1), colours.panelEdge, 0.5);
    if (medal) painter.sprite(medalArt(Math.min(38, Math.floor(box.height - 1)), medal), centre(cells.rank));
    writeIn(painter, String(place + 1), cells.rank, {
      size: small.size,
      font: 'display',
      align: 'centre',
      colour: medal ?? colours.muted,
    });
    if (!row) return;
    if (row.isSelected) painter.sprite(arrowArt('right', 14, colours.amber), { x: box.x + 7, y: centre(box).y });
    writeIn(painter, row.name, cells.name, { size, colour });
    writeIn(painter, String(row.figure), cells.figure, {
      size: Math.max(14, Math.min(24, Math.round(box.height * 0.75))),
      font: 'display',
      colour,
      align: 'right',
    });
    writeIn(painter, row.opponent, cells.opponent, small);
    if (cells.day) writeIn(painter, row.day, cells.day, { ...small, align: 'right' });
  }
}
