// Load game scene: the list of saves, the boards of one of them, or the question before it is deleted.
// Takes one of those screens; draws it.
import { at } from '../../core/lists';
import { SavePreviewScreen } from '../../game/home/load-game';
import { QuestionScreen } from '../../game/shell/question';
import { flatProjection, tiltedProjection } from '../layout/projection';
import { bottom, centre, cutBottom, cutTop, rect, tiles } from '../layout/rect';
import { drawBoard } from '../widgets/board';
import { besideCounts } from '../widgets/board-sonar';
import { drawCaption } from '../widgets/card';
import { drawDialog } from '../widgets/dialog';
import { drawHeading } from '../widgets/heading';
import { keepHorizonAbove } from '../widgets/squadron';
import { MenuScene } from './menu';

const CAPTION = 28;

export class LoadGameScene extends MenuScene {
  protected override draw(): void {
    const { painter, screen } = this;
    if (screen instanceof QuestionScreen) return drawDialog(painter, screen.outline(), this.drawPrompts());
    if (!(screen instanceof SavePreviewScreen)) return super.draw();
    const { shape } = painter.display;
    const body = drawHeading(painter, screen.outline().heading, this.drawPrompts());
    const [words, seas] = cutTop({ ...body, y: body.y - 6 }, shape === 'short' ? 24 : 42, shape === 'wide' ? 12 : 2);
    drawCaption(painter, screen.description, words);
    const isStaged = this.engine.settings.current.view === 'stage';
    const count = screen.boards.length;
    (shape === 'tall' ? tiles(seas, Math.ceil(count / 2), 2, 2) : tiles(seas, count, 1, 16))
      .slice(0, count)
      .forEach((box, place) => {
        const picture = at(screen.boards, place);
        const room = besideCounts(cutBottom(box, CAPTION + 4)[0], picture);
        const projection =
          (isStaged && tiltedProjection(room, picture.sea, { least: 14 })) || flatProjection(room, picture.sea);
        const { water } = projection;
        const width = Math.min(box.width, 260);
        drawBoard(painter, picture, projection);
        keepHorizonAbove(painter, water);
        drawCaption(painter, picture.label, rect(centre(water).x - width / 2, bottom(water) + 4, width, CAPTION));
      });
  }
}
