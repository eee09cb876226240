// Lobby scene: the lobby's menus, the wait for a rival, and an invitation with its QR code.
// Takes one of those screens; draws it.

import * as text from '../../../core/text';
import type { InvitationScreen } from '../../../game/modes/online/invitation';
import { centre, centred, cutBottom, cutLeft, cutTop, type Rect } from '../../layout/rect';
import type { Art } from '../../paint/art';
import { writeIn, writeParagraph } from '../../paint/lettering';
import { MenuScene } from '../../scenes/menu';
import { colours, TOUCH_SIZE } from '../../theme';
import { drawDialog, HEADLINE } from '../../widgets/dialog';
import { drawHeading } from '../../widgets/heading';
import { drawMenu } from '../../widgets/menu';

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 3;

/** Each module is a whole number of pixels, so that no seams show between them. */
function qrArt({ qr, link }: InvitationScreen, room: number, density: number): Art {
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
    if (outline.link) this.drawInvitation(this.screen as InvitationScreen);
    else if (outline.menu?.current.picture) super.draw();
    else drawDialog(this.painter, outline, this.drawPrompts());
  }

  private drawInvitation(screen: InvitationScreen): void {
    const { painter } = this;
    const { shape, density } = painter.display;
    const body = drawHeading(painter, text.lobby.inviting, this.drawPrompts());
    const [picture, words] =
      shape === 'tall' ? cutBottom(body, 250, 6) : cutLeft(body, Math.min(body.height, body.width * 0.4), 20);
    const art = qrArt(screen, Math.min(picture.width, picture.height, 400), density);
    painter.stamp(art, { x: centre(picture).x - art.width / 2, y: centre(picture).y - art.height / 2 });
    this.drawWords(screen, centred(words, words.width, 400));
  }

  private drawWords({ code, link, whoCanOpen, menu }: InvitationScreen, box: Rect): void {
    const { painter } = this;
    const isWide = painter.display.shape === 'wide';
    const [top, button] = cutBottom(box, isWide ? 56 : TOUCH_SIZE, 6);
    const [codeLine, rest] = cutTop(top, top.height * 0.38);
    const [linkLine, note] = cutTop(rest, Math.max(40, top.height * 0.2));
    writeIn(painter, code, codeLine, { ...HEADLINE, size: Math.round(codeLine.height * 0.75) });
    writeIn(painter, link, linkLine, { size: isWide ? 24 : 16, colour: colours.grid, align: 'centre' });
    writeParagraph(painter, whoCanOpen, note, {
      size: isWide ? 19 : 15,
      colour: colours.muted,
      align: 'centre',
      middle: true,
    });
    painter.regions.link = linkLine;
    drawMenu(painter, menu, centred(button, 320));
  }
}
