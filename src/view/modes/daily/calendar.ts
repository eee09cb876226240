// Draws a month of daily seas, each day with a sign of how it went, and a card on the chosen one.
import { addDays, weekdayOf } from '../../../core/daily/dates';
import { at, range } from '../../../core/lists';
import { dates } from '../../../core/text';
import type { CalendarScreen, DayState } from '../../../game/modes/daily/calendar';
import { centre, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../../layout/rect';
import { disc, emblem, ring, stroke, type Pen } from '../../paint/art';
import { writeIn, writeParagraph } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours, faded, SMALLEST_TEXT } from '../../theme';
import { drawHeading } from '../../widgets/heading';
import { drawPanel } from '../../widgets/panel';

const TICK = 'M-22 2-6 18 24-16';

/** They differ in shape as well as in colour. */
const SIGNS: Record<DayState, ((pen: Pen) => void) | null> = {
  won(pen) {
    disc(pen, 0, 0, 48, colours.amber);
    stroke(pen, TICK, colours.night, 14);
  },
  wonLate: (pen) => stroke(pen, TICK, colours.sonar, 14),
  lost: (pen) => stroke(pen, 'M-24-24 24 24M-24 24 24-24', colours.hitText, 14),
  begun(pen) {
    pen.setLineDash([22, 16]);
    ring(pen, 0, 0, 36, colours.text, 12);
  },
  new: null,
};

export class CalendarScene extends ScreenScene<CalendarScreen> {
  protected draw(): void {
    const { painter, screen } = this;
    const { shape } = painter.display;
    const body = drawHeading(painter, screen.outline().heading, this.drawPrompts());
    const [month, side] = shape === 'tall' ? cutBottom(body, 130, 8) : cutLeft(body, body.width * 0.66, 14);
    this.drawMonth(cutTop(month, Math.min(month.height, month.width * 1.2))[0]);

    const card = cutTop(side, Math.min(side.height, 240))[0];
    const [about, rest] = cutTop(inset(card, 14, 8), (card.height - 16) * 0.55);
    const [day = '', ...standing] = screen.lines;
    const size = shape === 'wide' ? 22 : 16;
    drawPanel(painter, card);
    writeParagraph(painter, day, about, { size, middle: true });
    tiles(rest, 1, standing.length).forEach((box, line) =>
      writeIn(painter, at(standing, line), box, { size, colour: line ? colours.muted : colours.amber }),
    );
  }

  private drawMonth(room: Rect): void {
    const { painter, screen } = this;
    const { shownDates, menu, today } = screen;
    const first = weekdayOf(at(shownDates, 0));
    const [head, grid] = cutTop(room, 22, 2);
    const boxes = tiles(grid, 7, Math.ceil((first + shownDates.length) / 7), 3);
    const [open, current] = [new Set(menu.entries.map(({ id }) => id)), menu.current.id];
    for (const day of range(7)) {
      const name = dates.weekday(addDays(at(shownDates, 0), day - first));
      writeIn(painter, name, at(tiles(head, 7, 1, 3), day), { size: SMALLEST_TEXT + 1, align: 'centre' });
    }
    shownDates.forEach((date, place) => {
      const box = at(boxes, first + place);
      const state = screen.stateOf(date);
      const sign = open.has(date) && SIGNS[state];
      const [number, mark] =
        box.width > box.height * 1.3 ? cutLeft(box, box.width * 0.55) : cutTop(box, box.height * 0.52);
      const colour = !open.has(date) ? faded(colours.muted, 0.6) : date === today ? colours.amber : colours.text;
      drawPanel(painter, box, date === current ? 'focus' : open.has(date) ? 'key' : 'plain');
      const size = Math.max(15, Math.round(Math.min(number.width, number.height) * 0.55));
      writeIn(painter, String(place + 1), sign ? number : box, {
        size,
        colour,
        font: date === today ? 'display' : 'body',
        align: 'centre',
      });
      if (sign)
        painter.sprite(
          emblem(`day ${state}`, Math.round(Math.min(mark.width, mark.height) * 0.72), sign),
          centre(mark),
        );
      if (open.has(date)) painter.regions.entries.set(date, box);
    });
  }
}
