// Battle scene: the seas of a battle, put together from widgets and a layout.
// Takes a battle screen; draws the seas, the panels round them, and the shots between them.

import { at } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { BattleScreen } from '../../game/match/battle/battle';
import { layOutBattle } from '../layout/battle-layout';
import { cutTop, rect, type Rect } from '../layout/rect';
import { SMALLEST_CELL } from '../theme';
import { drawBanner } from '../widgets/banner';
import { drawBoard } from '../widgets/board';
import { drawField } from '../widgets/field';
import { drawFleetPanel } from '../widgets/fleet-panel';
import { drawLog } from '../widgets/log';
import { drawNameTag } from '../widgets/name-tag';
import { drawOverview } from '../widgets/overview';
import { drawPromptPanel } from '../widgets/prompts';
import { ShotEffects, type Boards } from '../widgets/shot-effects';
import { ScreenScene } from './screen-scene';

const SMALLEST_WATCHED_CELL = 12;
const TALLEST_NOTICE = 110;

export class BattleScene<Model extends BattleScreen = BattleScreen> extends ScreenScene<Model> {
  private effects!: ShotEffects;

  protected override open(): void {
    this.effects = new ShotEffects(this, this.painter, this.screen.playback, createRandom('effects'));
  }

  protected draw(): void {
    this.effects.draw(this.drawSeas(), this.engine.scheduler.now());
  }

  /** Paints whatever goes above a duel, and returns the room that is left. */
  protected drawAbove(room: Rect): Rect {
    return room;
  }

  protected drawSeas(): Boards {
    const { painter, screen, prompts, engine } = this;
    const { shape, width, height } = painter.display;
    const { sides, view, isEven } = screen;
    const room = this.drawAbove(shape === 'wide' ? this.drawStatus(rect(0, 0, width, height)) : this.drawPrompts());
    const { arrangement } = engine.settings.current;
    const layout = layOutBattle(room, { shape, arrangement, prompts: prompts.length, isEven });
    if (screen.field) drawField(painter, screen.field, layout.banner);
    else drawBanner(painter, screen.banner, layout.banner);
    drawLog(painter, shape === 'wide' ? screen.log : screen.briefLog, screen.message, layout.log);
    this.messageBox = cutTop(layout.log, Math.min(layout.log.height, TALLEST_NOTICE))[0];
    if (layout.controls) drawPromptPanel(painter, prompts, layout.controls);

    const boards = sides.map(({ seat, board, fleet }, place) => {
      const frame = this.frameSea(
        board,
        at(layout.boards, place),
        place === 0 && !isEven ? SMALLEST_CELL : SMALLEST_WATCHED_CELL,
      );
      drawFleetPanel(painter, fleet, drawOverview(painter, board, frame, at(layout.fleets, place)));
      const drawn = drawBoard(painter, board, frame, view.phase === 'battle' && view.turn !== seat);
      // Only on a wide screen does each sea lie beside the panel that names it.
      if (isEven && shape !== 'wide') drawNameTag(painter, at(view.captains, seat).name, frame.water);
      return [seat, drawn] as const;
    });
    return new Map(boards);
  }
}
