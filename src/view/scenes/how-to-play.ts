// How to play scene: all pages side by side where there is room, and one at a time where there is not.
// Takes the pages; draws them as cards.
import { at } from '../../core/lists';
import { text } from '../../core/text';
import type { HowToPlayScreen } from '../../game/menus/how-to-play';
import { centred, cutBottom, tiles } from '../layout/rect';
import { drawCaption, drawCard } from '../widgets/card';
import { drawHeading } from '../widgets/heading';
import { ScreenScene } from './screen-scene';

export class HowToPlayScene extends ScreenScene<HowToPlayScreen> {
  protected draw(): void {
    const { painter } = this;
    const { pages, index } = this.screen;
    const body = drawHeading(painter, text.howToPlay.heading, this.drawPrompts(), 1216);
    const [cards, foot] = cutBottom(body, painter.display.shape === 'wide' ? 34 : 24, 4);
    drawCaption(painter, text.howToPlay.page({ page: index + 1, pages: pages.length }), centred(foot, 110));
    if (painter.display.shape !== 'wide' || cards.width < 940)
      return drawCard(painter, at(pages, index), centred(cards, 760, 600), 'focus');
    tiles(centred(cards, cards.width, 470), pages.length, 1, 16).forEach((box, page) =>
      drawCard(painter, at(pages, page), box, page === index ? 'focus' : 'plain'),
    );
  }
}
