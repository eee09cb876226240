// Load game scene: the list of saves, the boards of one of them, or the question before it is deleted.
// Takes one of those screens; draws it.
import { at } from '../../core/lists';
import { SavePreviewScreen } from '../../game/home/load-game';
import { QuestionScreen } from '../../game/shell/question';
import { flatProjection } from '../layout/projection';
import { bottom, centre, cutBottom, cutTop, rect, tiles } from '../layout/rect';
import { writeIn, writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { drawBoard } from '../widgets/board';
import { drawDialog } from '../widgets/dialog';
import { drawHeading } from '../widgets/heading';
import { MenuScene } from './menu';

const CAPTION = 24;

export class LoadGameScene extends MenuScene {
  protected override draw(): void {
    const { painter, screen } = this;
    if (screen instanceof QuestionScreen) return drawDialog(painter, screen.outline(), this.drawPrompts());
    if (!(screen instanceof SavePreviewScreen)) return super.draw();
    const { shape } = painter.display;
    const body = drawHeading(painter, screen.outline().heading, this.drawPrompts());
    const [words, seas] = cutTop({ ...body, y: body.y - 6 }, shape === 'tall' ? 40 : 22, shape === 'wide' ? 12 : 2);
    writeParagraph(painter, screen.description, words, { size: shape === 'wide' ? 17 : 15, colour: colours.muted });
    const count = screen.boards.length;
    (shape === 'tall' ? tiles(seas, Math.ceil(count / 2), 2, 2) : tiles(seas, count, 1, 16))
      .slice(0, count)
      .forEach((box, place) => {
        const picture = at(screen.boards, place);
        const frame = flatProjection(cutBottom(box, CAPTION)[0], picture.sea);
        const { water } = frame;
        drawBoard(painter, picture, frame);
        writeIn(painter, picture.label, rect(centre(water).x - box.width / 2, bottom(water) + 2, box.width, CAPTION), {
          size: 17,
          align: 'centre',
        });
      });
  }
}
