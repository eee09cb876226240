// Draws how a daily sea went: the sea as it was left, the verdict, the figures, and the ways on.
import { at } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import type { DailyResultScreen } from '../../../game/modes/daily/result';
import { centred, cutBottom, cutTop, inset, tiles } from '../../layout/rect';
import { writeIn } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours, TOUCH_SIZE } from '../../theme';
import { drawBoard } from '../../widgets/board';
import { Fireworks } from '../../widgets/fireworks';
import { drawEntry } from '../../widgets/menu';
import { drawPanel } from '../../widgets/panel';
import { Particles } from '../../widgets/particles';
import { drawVerdict } from '../../widgets/result';
import { layOutDaily } from './layout';

const MEASURES = {
  wide: { figures: 190, button: 60, gap: 10 },
  tall: { figures: 100, button: TOUCH_SIZE, gap: 4 },
  short: { figures: 92, button: TOUCH_SIZE, gap: 3 },
};
const INKS = [colours.muted, colours.text, colours.amber, colours.muted];

export class DailyResultScene extends ScreenScene<DailyResultScreen> {
  private fireworks!: Fireworks;

  protected override open(): void {
    this.fireworks = new Fireworks(new Particles(this), createRandom('effects'));
  }

  protected draw(): void {
    const { painter, screen } = this;
    const { board, menu, lines, isWon } = screen;
    const { entries, index } = menu;
    const { shape } = painter.display;
    const { figures, button, gap } = MEASURES[shape];
    const columns = shape !== 'wide' && entries.length > 2 ? 2 : 1;
    const rows = Math.ceil(entries.length / columns);
    const buttonsHeight = rows * (button + gap);
    const { title, sea, side, horizon } = layOutDaily(this.drawPrompts(), shape, figures + buttonsHeight);
    const [panel, buttons] = cutBottom(
      cutTop(side, Math.min(side.height, figures + buttonsHeight + 20))[0],
      buttonsHeight - gap,
      gap,
    );
    const projection = this.project(board, sea, { least: 32 }, 12);

    if (isWon) this.fireworks.show(painter);
    painter.scenery.horizon = horizon;
    painter.on('sea', () => drawBoard(painter, board, projection));
    drawVerdict(painter, screen.heading, title, isWon ? colours.amber : colours.hitText);
    drawPanel(painter, panel);
    tiles(inset(panel, 10, panel.height * 0.06), 1, lines.length).forEach((box, line) => {
      const isLoud = INKS[line] !== colours.muted;
      const size = Math.round(box.height * (isLoud ? 0.7 : 0.48));
      writeIn(painter, at(lines, line), box, { size: Math.max(15, size), colour: at(INKS, line), align: 'centre' });
    });
    const boxes = tiles(buttons, rows > 1 ? columns : entries.length, rows, gap);
    entries.forEach((entry, place) =>
      drawEntry(painter, entry, at(boxes, place), place === index, { isCentred: true }),
    );
    menu.places = painter.regions.entries;
    painter.regions.selectable = centred(sea, 420, 170);
  }
}
