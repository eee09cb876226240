// Lobby scene: the lobby's menus, the wait for a rival, and a link with its QR code.
// Takes one of those screens; draws it.

import { at } from '../../../core/lists';
import { text } from '../../../core/text';
import type { LinkScreen } from '../../../game/modes/online/link-screen';
import { centre, centred, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../../layout/rect';
import type { Art } from '../../paint/art';
import { textWidth, writeIn, writeParagraph } from '../../paint/lettering';
import { MenuScene } from '../../scenes/menu';
import { colours, SMALLEST_TEXT, TOUCH_SIZE } from '../../theme';
import { drawCard } from '../../widgets/card';
import { drawDialog, HEADLINE } from '../../widgets/dialog';
import { drawHeading } from '../../widgets/heading';
import { drawMenu, menuHeight } from '../../widgets/menu';
import { drawPanel } from '../../widgets/panel';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 3;

/** Each module is a whole number of pixels, so that no seams show between them. */
function qrArt(qr: NonNullable<LinkScreen['qr']>, link: string, room: number, density: number): Art {
  const modules = qr.length + 2 * QUIET_ZONE;
  const step = Math.max(1, Math.floor((room * density) / modules)) / density;
  return {
    key: `qr ${link}`,
    width: modules * step,
    height: modules * step,
    paint(pen) {
      pen.fillStyle = colours.miss;
      pen.roundRect(0, 0, modules * step, modules * step, step * 1.5);
      pen.fill();
      pen.fillStyle = colours.night;
      qr.forEach((row, y) =>
        row.forEach(
          (isDark, x) => isDark && pen.fillRect((x + QUIET_ZONE) * step, (y + QUIET_ZONE) * step, step, step),
        ),
      );
    },
  };
}

export class LobbyScene extends MenuScene {
  protected override draw(): void {
    const outline = this.screen.outline();
    if (outline.link) this.drawLink(this.screen as LinkScreen);
    else if (outline.menu?.current.picture) super.draw();
    else drawDialog(this.painter, outline, this.drawPrompts());
  }

  private drawLink(screen: LinkScreen): void {
    const { painter } = this;
    const { qr, shown, menu } = screen;
    const { shape, density } = painter.display;
    const body = drawHeading(painter, shown.heading, this.drawPrompts());
    const [picture, words] =
      shape === 'tall'
        ? cutBottom(body, 206 + menuHeight(menu, TOUCH_SIZE), 6)
        : cutLeft(body, Math.min(body.height, body.width * (qr || shape === 'wide' ? 0.4 : 0.3)), 20);
    if (qr) {
      const art = qrArt(qr, shown.link, Math.min(picture.width, picture.height, 400), density);
      painter.stamp(art, { x: centre(picture).x - art.width / 2, y: centre(picture).y - art.height / 2 });
    } else {
      drawCard(painter, { body: text.lobby.noQr }, centred(picture, 400, 140), 'tip');
    }
    this.drawWords(screen, centred(words, words.width, 440));
  }

  private drawWords({ shown: { headline, link, note }, menu }: LinkScreen, box: Rect): void {
    const { painter } = this;
    const isWide = painter.display.shape === 'wide';
    const [top, buttons] = cutBottom(box, menuHeight(menu, isWide ? 56 : TOUCH_SIZE), 6);
    const [headlineBox, rest] = cutTop(top, Math.min(top.height * 0.38, top.height - 80));
    const [linkBox, noteBox] = cutTop(rest, Math.max(40, top.height * 0.2));
    drawPanel(painter, inset(top, -6, 0));
    writeIn(painter, headline, headlineBox, { ...HEADLINE, size: Math.round(headlineBox.height * 0.75) });
    const isLong = textWidth(link, { size: SMALLEST_TEXT }) > linkBox.width;
    const half = Math.ceil(link.length / 2);
    const lines = isLong ? [link.slice(0, half), link.slice(half)] : [link];
    const style = { size: isWide ? 24 : 16, colour: colours.grid, align: 'centre' } as const;
    tiles(linkBox, 1, lines.length).forEach((row, place) => writeIn(painter, at(lines, place), row, style));
    writeParagraph(painter, note, noteBox, { ...style, size: isWide ? 19 : 15, colour: colours.muted, middle: true });
    painter.regions.link = linkBox;
    drawMenu(painter, menu, centred(buttons, 320));
  }
}
