// Draws the end of a voyage: its points, its course, the fleet with the refits in the order taken, and its seed.
import { at } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import { text } from '../../../core/text';
import type { EndingScreen } from '../../../game/modes/voyage/ending';
import { centre, centred, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../../layout/rect';
import { writeIn, writeParagraph } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours, SMALLEST_TEXT, TOUCH_SIZE } from '../../theme';
import { Fireworks } from '../../widgets/fireworks';
import { drawEntry } from '../../widgets/menu';
import { drawPanel } from '../../widgets/panel';
import { Particles } from '../../widgets/particles';
import { drawVerdict } from '../../widgets/result';
import { drawCourse, drawFleet } from './course';
import { refitArt } from './refit-art';

const MEASURES = {
  wide: { side: 40, title: 76, points: 52, course: 120, note: 34, letters: 20, button: 58, gap: 10 },
  tall: { side: 8, title: 42, points: 34, course: 62, note: 56, letters: 15, button: TOUCH_SIZE + 4, gap: 5 },
  short: { side: 10, title: 34, points: 0, course: 52, note: 20, letters: SMALLEST_TEXT, button: TOUCH_SIZE, gap: 3 },
};

export class EndingScene extends ScreenScene<EndingScreen> {
  private fireworks!: Fireworks;

  protected override open(): void {
    this.fireworks = new Fireworks(new Particles(this), createRandom('effects'));
  }

  protected draw(): void {
    const { painter, screen } = this;
    const { shape } = painter.display;
    const { cards, menu, voyage, isWon } = screen;
    const measures = MEASURES[shape];
    const { side, letters, gap } = measures;
    const rows = shape === 'tall' && cards.length > 2 ? 2 : 1;
    const page = centred(inset(this.drawPrompts(), side, gap), 1140, 760);
    const [head, below] = cutTop(page, measures.title + measures.points, gap);
    const [title, points] = measures.points ? cutTop(head, measures.title) : cutLeft(head, head.width * 0.58);
    const [course, rest] = cutTop(below, measures.course, gap);
    const [upper, buttons] = cutBottom(rest, rows * (measures.button + gap) - gap, gap);
    const [middle, seed] = cutBottom(upper, letters + 8);
    const [fleet, note] = cutBottom(middle, screen.note ? measures.note : 0);

    if (isWon) this.fireworks.show(painter);
    painter.on('sea', () => drawCourse(painter, voyage, course, null));
    drawVerdict(painter, screen.heading, title, isWon ? colours.amber : colours.hitText);
    drawVerdict(painter, screen.points, inset(points, 0, 3), colours.text);
    this.drawFleet(fleet);
    writeParagraph(painter, screen.note, note, { size: letters, colour: colours.amber, align: 'centre', middle: true });
    writeIn(painter, screen.seed, seed, { size: letters, colour: colours.muted, align: 'centre' });
    if (screen.link) painter.regions.link = centred(seed, 240);
    const strips = tiles(buttons, 1, rows, gap);
    const boxes = strips.flatMap((strip, row) =>
      rows > 1 && !row ? strip : tiles(strip, cards.length + 1 - rows, 1, gap),
    );
    cards.forEach((card, place) =>
      drawEntry(painter, card, at(boxes, place), place === menu.index, { isCentred: true }),
    );
  }

  private drawFleet(room: Rect): void {
    const { painter } = this;
    const { fleet, refits } = this.screen.voyage;
    const isUpright = painter.display.shape === 'tall';
    const columns = isUpright || refits.length < 7 ? 2 : 3;
    const lines = Math.ceil(refits.length / columns);
    const [sea, list] = !lines
      ? [room, null]
      : isUpright
        ? cutBottom(room, Math.min(room.height, lines * 30 + 12), 4)
        : cutLeft(room, room.width * 0.42);
    const unit = Math.min(sea.width / 7.5, sea.height / (fleet.length * 0.62 + 0.9));
    if (unit >= 7)
      painter.on('sea', () => drawFleet(painter, fleet, { x: centre(sea).x, y: centre(sea).y + unit * 0.3 }, unit));
    if (!list) return;
    const panel = centred(list, list.width, lines * 54 + 16);
    drawPanel(painter, panel);
    tiles(inset(panel, 10, 5), columns, lines, 1).forEach((box, place) => {
      const id = refits[place];
      if (!id) return;
      const [sign, name] = cutLeft(box, Math.min(44, box.height - 2), 7);
      painter.sprite(refitArt(id, sign.width), centre(sign));
      writeIn(painter, text.voyage.refits[id].name, name, { size: box.height > 40 ? 20 : SMALLEST_TEXT });
    });
  }
}
