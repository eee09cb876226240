// Welcome scene: the title screen: the logo, the main menu, and a squadron under way.
// Takes the title menu; draws it.
import { clamp } from '../../core/lists';
import * as text from '../../core/text';
import type { MenuScreen } from '../../game/shell/menu-screen';
import { logoArt } from '../art/title';
import { centred, cutBottom, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { writeIn } from '../paint/lettering';
import { colours, TOUCH_SIZE } from '../theme';
import { drawMenu, menuHeight } from '../widgets/menu';
import { showSquadron } from '../widgets/squadron';
import { ScreenScene } from './screen-scene';

export class WelcomeScene extends ScreenScene<MenuScreen> {
  protected draw(): void {
    const room = this.drawPrompts();
    const { shape } = this.painter.display;
    if (shape === 'tall') this.drawTall(centred(inset(room, 20, 10), 440));
    else if (shape === 'short') this.drawShort(centred(inset(room, 14, 8), 860));
    else this.drawWide(centred(inset(room, 40, 18), 1180, 720));
  }

  private drawWide(page: Rect): void {
    const [left, sea] = cutLeft(page, page.width * 0.46, 24);
    const logoHeight = left.width * 0.16 + 46;
    const [title, menu] = cutTop(
      centred(left, left.width, logoHeight + 24 + menuHeight(this.screen.menu)),
      logoHeight,
      24,
    );
    showSquadron(this.painter, sea, 0.42);
    this.drawTitle(title);
    drawMenu(this.painter, this.screen.menu, { ...menu, width: Math.min(menu.width, 380) });
  }

  private drawTall(page: Rect): void {
    const least = menuHeight(this.screen.menu, TOUCH_SIZE);
    const [top, menu] = cutBottom(
      page,
      clamp(page.height * 0.42, Math.min(least, page.height - 110), menuHeight(this.screen.menu)),
      12,
    );
    this.drawCrest(top);
    drawMenu(this.painter, this.screen.menu, menu);
  }

  private drawShort(page: Rect): void {
    const [left, menu] = cutLeft(page, page.width * 0.54, 18);
    this.drawCrest(left);
    drawMenu(this.painter, this.screen.menu, centred(menu, menu.width, menuHeight(this.screen.menu)));
  }

  /** The title, over the ships if there is room for them. */
  private drawCrest(box: Rect): void {
    const [title, sea] = cutTop(box, box.width * 0.16 + 34, 4);
    showSquadron(this.painter, sea, 0.1);
    this.drawTitle(this.painter.scenery.squadron ? title : centred(box, box.width, title.height));
  }

  private drawTitle(box: Rect): void {
    const logo = logoArt(Math.round(box.width));
    const isWide = this.painter.display.shape === 'wide';
    this.painter.stamp(logo, box);
    const style = { size: isWide ? 21 : 15, colour: colours.text, align: isWide ? 'left' : 'centre' } as const;
    writeIn(this.painter, text.common.tagline.toUpperCase(), cutTop(box, logo.height)[1], style);
  }
}
