// Draws a daily sea as it is played: the board with its counts, a word of advice, and the ships still to find.
import { at } from '../../../core/lists';
import type { DailyScreen } from '../../../game/modes/daily/battle';
import type { Boards } from '../../beats/picture';
import { cutTop, inset } from '../../layout/rect';
import { writeParagraph } from '../../paint/lettering';
import { BattleScene } from '../../scenes/battle';
import { drawBoard } from '../../widgets/board';
import { drawField } from '../../widgets/field';
import { drawTitle } from '../../widgets/heading';
import { drawMessage } from '../../widgets/log';
import { drawPanel } from '../../widgets/panel';
import { drawShipsToFind } from './fleet';
import { layOutDaily } from './layout';

/** The whole sea must stay in sight to be reasoned about, so its squares may be smaller than a battle's. */
const LEAST = { tilted: 32, flat: 12 };
const NOTE_HEIGHT = { wide: 210, tall: 100, short: 130 };
const LEAST_FLEET = 40;

export class DailyScene extends BattleScene<DailyScreen> {
  protected override drawSeas(): Boards {
    const { painter, screen } = this;
    const { shape } = painter.display;
    const { seat, board, fleet } = at(screen.sides, 0);
    const room = this.drawPrompts();
    const noteHeight = Math.min(NOTE_HEIGHT[shape], room.height * (shape === 'tall' ? 0.19 : 0.45));
    const { title, sea, side, horizon } = layOutDaily(room, shape, noteHeight + LEAST_FLEET);
    const [note, ships] = cutTop(side, noteHeight, shape === 'wide' ? 12 : 3);
    const projection = this.project(board, sea, { least: LEAST.tilted }, LEAST.flat);
    const drawn = painter.on('sea', () => drawBoard(painter, board, projection, true));
    const size = shape === 'wide' ? 21 : 16;
    painter.scenery.horizon = horizon;
    this.messageBox = note;
    this.logRoom = side;

    if (screen.field) drawField(painter, screen.field, title);
    else drawTitle(painter, screen.banner.title, title);
    if (screen.message) drawMessage(painter, screen.message, note, size);
    else {
      drawPanel(painter, note, board.hint ? 'tip' : 'plain');
      writeParagraph(painter, screen.advice, inset(note, shape === 'wide' ? 16 : 8, 1), { size, middle: true });
    }
    drawShipsToFind(painter, fleet, ships);
    return new Map([[seat, drawn]]);
  }
}
