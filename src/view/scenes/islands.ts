// Islands scene: a draft's sea to draw on, with the verdict on its fleet beside it.
// Takes the islands screen; draws it.
import { text } from '../../core/text';
import type { IslandsScreen } from '../../game/menus/rules/islands';
import { cutTop } from '../layout/rect';
import { layOutWorkbench } from '../layout/workbench';
import { writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { drawBoard } from '../widgets/board';
import { drawTitle } from '../widgets/heading';
import { drawMessage } from '../widgets/log';
import { drawOverview } from '../widgets/overview';
import { ScreenScene } from './screen-scene';

export class IslandsScene extends ScreenScene<IslandsScreen> {
  protected draw(): void {
    const { painter } = this;
    const { picture, draft } = this.screen;
    const isWide = painter.display.shape === 'wide';
    const { title, sea, side, horizon } = layOutWorkbench(this.drawPrompts(), painter.display.shape);
    const frame = this.project(picture, sea);
    const [verdict, rest] = cutTop(side, isWide ? 84 : 58, isWide ? 14 : 6);
    drawTitle(painter, text.editor.islands, title);
    painter.scenery.horizon = horizon;
    painter.on('sea', () => drawBoard(painter, picture, frame, true));
    drawMessage(painter, { tone: draft.fit.ok ? 'tip' : 'refusal', text: draft.verdict }, verdict);
    writeParagraph(painter, text.editor.islandsHelp, drawOverview(painter, picture, frame, rest), {
      size: isWide ? 18 : 14,
      colour: colours.muted,
    });
  }
}
