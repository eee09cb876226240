// The title screen: the logo, the main menu, and a squadron under way.
import { at, clamp } from '../../core/lists';
import { text } from '../../core/text';
import type { MenuScreen } from '../../game/shell/menu-screen';
import { logoArt } from '../art/title';
import { centred, cutBottom, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { layOutTitleMenu, titleMenuHeights } from '../layout/title-menu';
import { writeIn } from '../paint/lettering';
import { colours } from '../theme';
import { drawEntry, drawMenu } from '../widgets/menu';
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

  /** How many entries lead straight to playing, and how many do not. */
  private get counts(): [number, number] {
    const { entries } = this.screen.menu;
    const main = entries.filter((entry) => entry.isMain).length;
    return [main, entries.length - main];
  }

  private drawWide(page: Rect): void {
    const [left, sea] = cutLeft(page, page.width * 0.46, 24);
    const logoHeight = left.width * 0.16 + 46;
    const wanted = titleMenuHeights(...this.counts).most;
    const [title, menu] = cutTop(centred(left, left.width, logoHeight + 130 + wanted), logoHeight, 16);
    showSquadron(this.painter, sea, 0.42);
    this.drawTitle(title);
    this.drawEntries(cutBottom({ ...menu, width: Math.min(menu.width, 460) }, Math.min(menu.height, wanted))[1]);
  }

  private drawTall(page: Rect): void {
    const { most, least } = titleMenuHeights(...this.counts);
    // With large text the ships give way to the menu.
    const wanted = this.painter.display.enlargement > 1 ? page.height - 110 : page.height * 0.5;
    const [top, menu] = cutBottom(page, clamp(wanted, Math.min(least, page.height - 110), most), 12);
    this.drawCrest(top);
    this.drawEntries(menu);
  }

  private drawShort(page: Rect): void {
    const [left, menu] = cutLeft(page, page.width * 0.48, 14);
    this.drawCrest(left);
    this.drawEntries(centred(menu, menu.width, titleMenuHeights(...this.counts).most));
  }

  private drawEntries(box: Rect): void {
    const { painter } = this;
    const { menu } = this.screen;
    const { entries, index } = menu;
    const boxes = layOutTitleMenu(box, ...this.counts);
    if (!boxes) return drawMenu(painter, menu, box);
    entries.forEach((entry, place) =>
      drawEntry(painter, { ...entry, detail: entry.detail ?? entry.about ?? '' }, at(boxes, place), place === index, {
        isCentred: true,
      }),
    );
    menu.places = painter.regions.entries;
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
