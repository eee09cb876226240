// Splash scene: whatever covers the game: the hand-over, the pause menu, or a question.
// Takes one of those screens; draws it.
import { HandOverScreen } from '../../game/match/splash/hand-over';
import type { MenuScreen } from '../../game/shell/menu-screen';
import { ribbonArt } from '../art/surfaces';
import { centred, cutBottom, cutLeft, cutTop, inset, type Rect } from '../layout/rect';
import { writeIn, writeParagraph } from '../paint/lettering';
import { drawDialog, ON_RIBBON } from '../widgets/dialog';
import { drawLargeFace } from '../widgets/large-face';
import { TONES } from '../widgets/log';
import { drawPanel } from '../widgets/panel';
import { ScreenScene } from './screen-scene';

export class SplashScene extends ScreenScene<HandOverScreen | MenuScreen> {
  protected draw(): void {
    const { screen } = this;
    const page = this.drawPrompts();
    const room = inset(page, 12, 6);
    if (screen instanceof HandOverScreen) this.drawHandOver(screen, centred(room, 820, 620));
    else drawDialog(this.painter, screen.outline(), page);
  }

  private drawHandOver({ heading, instruction, lastShots, portrait, isPicking }: HandOverScreen, page: Rect): void {
    const { painter } = this;
    const isShort = painter.display.shape === 'short';
    const height = (instruction.length > 70 ? 160 : 130) + lastShots.length * 30;
    const [sea, rest] = isShort ? cutLeft(page, page.width * 0.36, 16) : cutBottom(page, height + 20, 16);
    const [shots, words] = cutTop(centred(rest, rest.width, height), lastShots.length * 30);
    const [title, note] = cutTop(words, 74);
    drawLargeFace(painter, portrait, sea, isPicking);
    const ribbon = inset(title, 4, 6);
    drawPanel(painter, inset({ ...shots, height }, -6, -8));
    painter.stamp(ribbonArt(ribbon, 'call'), ribbon);
    lastShots.forEach(({ sentence, tone }, line) => {
      writeIn(
        painter,
        sentence,
        { ...shots, y: shots.y + line * 30, height: 30 },
        { size: 22, colour: TONES[tone], align: 'centre' },
      );
    });
    writeIn(painter, heading.toUpperCase(), inset(ribbon, 22, 0), { ...ON_RIBBON, size: 44 });
    writeParagraph(painter, instruction, note, { size: 20, align: 'centre', middle: true });
  }
}
