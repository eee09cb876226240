// Menu scene: a heading, a menu, and a card about the current entry. Several screens are drawn this way.
// Takes a menu screen; draws it.
import { clamp } from '../../core/lists';
import type { MenuScreen } from '../../game/screens/menu-screen';
import { centre, cutBottom, cutLeft, cutTop, type Rect } from '../layout/rect';
import { TOUCH_SIZE } from '../theme';
import { drawCard } from '../widgets/card';
import { drawHeading } from '../widgets/heading';
import { menuHeight, MenuWidget } from '../widgets/menu';
import { drawRadar } from '../widgets/radar';
import { ScreenScene } from './screen-scene';

const LEAST_CARD = 70;

export class MenuScene extends ScreenScene<MenuScreen> {
  private menu = new MenuWidget();

  protected override open(): void {
    this.menu = new MenuWidget();
  }

  protected draw(): void {
    const { painter, screen } = this;
    const body = drawHeading(painter, screen.outline().heading, this.drawPrompts());
    const [list, card] = this.split(body);
    const { label, about, picture } = screen.menu.current;
    this.menu.draw(painter, screen.menu, list);
    if (!about) return;
    const isWide = painter.display.shape === 'wide';
    const [words, sea] = cutTop(card, 170, 24);
    const hasRadar = isWide && !picture;
    drawCard(painter, { title: isWide ? label : undefined, body: about, picture }, hasRadar ? words : card);
    if (hasRadar) drawRadar(painter, centre(sea), Math.min(sea.width, sea.height) / 2);
  }

  private split(body: Rect): [Rect, Rect] {
    const { menu } = this.screen;
    const hasPictures = menu.entries.some((entry) => entry.picture);
    const { shape } = this.painter.display;
    if (shape !== 'tall') return cutLeft(body, body.width * (hasPictures ? 0.52 : 0.62), shape === 'wide' ? 28 : 10);
    const wanted = hasPictures ? menuHeight(menu, body.height > 600 ? 56 : TOUCH_SIZE + 4) : menuHeight(menu);
    return cutBottom(body, clamp(body.height - wanted - 10, LEAST_CARD, body.height), 10);
  }
}
