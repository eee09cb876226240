// Menu scene: a heading, a menu, and a card about the current entry. Several screens are drawn this way.
// Takes any screen whose outline has a menu; draws it.
import { clamp } from '../../core/lists';
import type { Menu } from '../../game/shell/menu';
import { cutBottom, cutLeft, cutTop, type Rect } from '../layout/rect';
import { TOUCH_SIZE } from '../theme';
import { drawCard } from '../widgets/card';
import { drawHeading } from '../widgets/heading';
import { drawFaceCard } from '../widgets/large-face';
import { drawMenu, menuHeight } from '../widgets/menu';
import { showSquadron } from '../widgets/squadron';
import { ScreenScene } from './screen-scene';

const LEAST_CARD = 70;
const LEAST_PICTURE_CARD = 170;

export class MenuScene extends ScreenScene {
  protected draw(): void {
    this.drawBody(drawHeading(this.painter, this.screen.outline().heading, this.drawPrompts()));
  }

  protected drawList(menu: Menu, box: Rect): void {
    drawMenu(this.painter, menu, box);
  }

  protected drawBody(body: Rect): void {
    const { painter, screen } = this;
    const { notes = [], menu } = screen.outline();
    if (!menu) return;
    const isWide = painter.display.shape === 'wide';
    const [list, side] = notes.length || isWide ? this.split(body, menu) : [body, null];
    this.drawList(menu, list);
    if (!side) return;

    const { label, title = label, about, picture, face, isWarning } = menu.current;
    if (face) return drawFaceCard(painter, face, notes.join(' '), side);
    const [top, sea] = cutTop(side, notes.length ? 170 : 0, 24);
    const hasShips = isWide && !picture;
    const card = { title: isWide && about ? title : undefined, body: notes.join(' '), picture };
    if (notes.length)
      drawCard(painter, card, hasShips ? top : side, isWarning ? 'alarm' : screen.isListening ? 'focus' : 'plain');
    if (hasShips) showSquadron(painter, sea);
  }

  private split(body: Rect, menu: Menu): [Rect, Rect] {
    const hasPictures = menu.entries.some((entry) => entry.picture);
    const { shape } = this.painter.display;
    if (shape !== 'tall') return cutLeft(body, body.width * (hasPictures ? 0.52 : 0.62), shape === 'wide' ? 28 : 10);
    const wanted = hasPictures ? menuHeight(menu, body.height > 600 ? 56 : TOUCH_SIZE + 4) : menuHeight(menu);
    return cutBottom(
      body,
      clamp(body.height - wanted - 10, hasPictures ? LEAST_PICTURE_CARD : LEAST_CARD, body.height),
      10,
    );
  }
}
