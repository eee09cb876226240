// What the chart and the refit share: a heading, the course on the open sea, and cards to choose from.
import { at, clamp } from '../../../core/lists';
import type { CourseScreen } from '../../../game/modes/voyage/course';
import type { Entry } from '../../../game/shell/menu';
import { centred, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../../layout/rect';
import { ScreenScene } from '../../scenes/screen-scene';
import { drawCaption } from '../../widgets/card';
import { drawTitle } from '../../widgets/heading';
import { drawCourse } from './course';

const MEASURES = {
  wide: { side: 32, title: 58, gap: 20, course: 150 },
  tall: { side: 8, title: 38, gap: 7, course: 46 },
  short: { side: 10, title: 40, gap: 8, course: 0 },
};
const WIDEST_CARD = 600;
const LEAST_COURSE = 40;

export abstract class CourseScene<Card extends Entry> extends ScreenScene<CourseScreen<Card>> {
  private since = 0;

  protected override open(): void {
    this.since = this.engine.scheduler.now();
  }

  /** The height that one card wants. */
  protected abstract get cardHeight(): number;
  protected abstract drawCard(card: Card, box: Rect, isCurrent: boolean): void;

  protected draw(): void {
    const { painter, screen } = this;
    const { shape } = painter.display;
    const { heading, note, cards, menu, voyage } = screen;
    const measures = MEASURES[shape];
    const { side, title, gap } = measures;
    const isStacked = shape === 'tall';
    const page = centred(inset(this.drawPrompts(), side, gap / 2), 1216, 900);
    const [head, body] = cutTop(page, title + (isStacked && note ? 46 : 0), 2);
    const [plate, beside] = isStacked ? cutTop(head, title) : cutLeft(head, head.width * 0.42, gap);
    const [columns, rows] = isStacked ? [1, cards.length] : [cards.length, 1];
    const wanted = rows * (this.cardHeight + gap) - gap;
    const [sea, table] = cutBottom(body, clamp(body.height - measures.course, 0, wanted), gap / 2);

    if (sea.height >= LEAST_COURSE) painter.on('sea', () => drawCourse(painter, voyage, sea, this.since));
    drawTitle(painter, heading, plate);
    if (note) drawCaption(painter, note, isStacked ? cutTop(beside, 3)[1] : beside);
    tiles(centred(table, columns * WIDEST_CARD), columns, rows, gap).forEach((box, place) => {
      const card = at(cards, place);
      painter.regions.entries.set(card.id, box);
      this.drawCard(card, box, place === menu.index);
    });
  }
}
