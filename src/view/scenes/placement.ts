// Placement scene: the sea with the fleet on it, the list of ships, and a word on what to do.
// Takes the placement screen; draws it.
import { isPointer } from '../../game/input/actions';
import type { PlacementScreen } from '../../game/match/placement/placement';
import { cutTop } from '../layout/rect';
import { layOutWorkbench } from '../layout/workbench';
import { writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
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
    const { title, sea, side } = layOutWorkbench(this.drawPrompts(), painter.display.shape);
    const [note, rest] = cutTop(side, (isWide ? 78 : 57) + (side.width < 340 ? 18 : 0), isWide ? 14 : 4);
    const frame = this.frameSea(picture, sea);
    this.messageBox = note;

    if (field) drawField(painter, field, title);
    else drawTitle(painter, screen.outline().heading, title);
    drawBoard(painter, picture, frame, true);
    if (complaint) drawMessage(painter, { tone: 'refusal', text: complaint }, note);
    else
      writeParagraph(painter, screen.explanation(isPointer(this.engine.controls.lastDevice)), note, {
        size: isWide ? 18 : 14,
        colour: colours.muted,
        middle: true,
      });

    const ships = screen.plan.rules.fleet.map((type, ship) => ({
      type,
      offending: offenders.has(ship),
      isAshore: !editor.berths[ship],
    }));
    drawRoster(painter, ships, editor.selected, drawOverview(painter, picture, frame, rest));
  }
}
