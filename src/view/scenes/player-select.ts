// PlayerSelect: a card for each way to play, the sea of the chosen rules over their options, and a line on the current entry.
import { at } from '../../core/lists';
import type { MenuScreen } from '../../game/shell/menu-screen';
import { layOutModeCards } from '../layout/mode-cards';
import { paragraphHeight } from '../paint/lettering';
import { SMALLEST_TEXT } from '../theme';
import { drawCaption, drawOpenSea } from '../widgets/card';
import { drawHeading } from '../widgets/heading';
import { drawEntry } from '../widgets/menu';
import { drawModeCard } from '../widgets/mode-card';
import { MenuScene } from './menu';

const LEAST_SEA = 50;

export class PlayerSelectScene extends MenuScene {
  protected override draw(): void {
    const { painter } = this;
    const { menu } = this.screen as MenuScreen;
    const { entries, index, current } = menu;
    const body = drawHeading(painter, this.screen.outline().heading, this.drawPrompts(), 1216);
    const cards = entries.filter((entry) => entry.isMain).length;
    const words = Math.max(
      ...entries.map(({ about = '' }) => paragraphHeight(about, body.width - 20, { size: SMALLEST_TEXT })),
    );
    const layout = layOutModeCards(body, painter.display.shape, cards, entries.length - cards, words + 6);
    if (!layout) return this.drawBody(body);
    if (current.picture && layout.sea.height >= LEAST_SEA) drawOpenSea(painter, current.picture, layout.sea);
    entries.forEach((entry, place) => {
      const box = at(layout.entries, place);
      if (entry.isMain) drawModeCard(painter, entry, box, place === index);
      else drawEntry(painter, entry, box, place === index, { isTable: true });
    });
    drawCaption(painter, current.about ?? '', layout.caption, current.isWarning ? 'alarm' : 'plain');
    menu.places = painter.regions.entries;
  }
}
