// Placement scene: the sea with the fleet on it, the list of ships, and a word on what to do.
// Takes the placement screen; draws it.
import { isPointer } from '../../game/input/actions';
import type { PlacementScreen } from '../../game/match/placement/placement';
import { cutTop, inset } from '../layout/rect';
import { layOutWorkbench } from '../layout/workbench';
import { writeParagraph } from '../paint/lettering';
import { drawPanel } from '../widgets/panel';
import { drawBoard } from '../widgets/board';
import { drawField } from '../widgets/field';
import { drawTitle } from '../widgets/heading';
import { drawMessage } from '../widgets/log';
import { drawOverview } from '../widgets/overview';
import { drawRoster } from '../widgets/roster';
import { ScreenScene } from './screen-scene';

export class PlacementScene extends ScreenScene<PlacementScreen> {
  protected draw(): void {
    const { painter, screen } = this;
    const { picture, complaint, field, editor, offenders } = screen;
    const isWide = painter.display.shape === 'wide';
    const { title, sea, side, horizon } = layOutWorkbench(this.drawPrompts(), painter.display.shape);
    const [note, rest] = cutTop(side, (isWide ? 100 : 57) + (side.width < 340 ? 18 : 0), isWide ? 14 : 4);
    const frame = this.project(picture, sea);
    this.messageBox = note;

    if (field) drawField(painter, field, title);
    else drawTitle(painter, screen.outline().heading, title);
    painter.scenery.horizon = horizon;
    painter.on('sea', () => drawBoard(painter, picture, frame, true));
    if (complaint) drawMessage(painter, { tone: 'refusal', text: complaint }, note);
    else {
      const words = screen.explanation(isPointer(this.engine.controls.lastDevice));
      drawPanel(painter, note);
      writeParagraph(painter, words, inset(note, isWide ? 12 : 6, 1), { size: isWide ? 17 : 14, middle: true });
    }

    const ships = screen.plan.rules.fleet.map((type, ship) => ({
      type,
      offending: offenders.has(ship),
      isAshore: !editor.berths[ship],
    }));
    drawRoster(painter, ships, editor.selected, drawOverview(painter, picture, frame, rest));
  }
}
