// Battle scene: put together from widgets and a layout.
// Takes a battle screen; draws both seas, the panels round them, and the shots between them.
import { at } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { BattleScreen } from '../../game/screens/battle/battle';
import { layOutBattle } from '../layout/battle-layout';
import { rect } from '../layout/rect';
import { SMALLEST_CELL } from '../theme';
import { drawBadges } from '../widgets/badges';
import { drawBanner } from '../widgets/banner';
import { drawBoard } from '../widgets/board';
import { drawField } from '../widgets/field';
import { drawFleetPanel } from '../widgets/fleet-panel';
import { drawLog } from '../widgets/log';
import { drawOverview } from '../widgets/overview';
import { drawPromptPanel } from '../widgets/prompts';
import { ShotEffects } from '../widgets/shot-effects';
import { ScreenScene } from './screen-scene';

const SMALLEST_WATCHED_CELL = 12;

export class BattleScene extends ScreenScene<BattleScreen> {
  private effects!: ShotEffects;

  constructor() {
    super('Battle');
  }

  protected override open(): void {
    this.effects = new ShotEffects(this, this.painter, this.screen.playback, createRandom('effects'));
  }

  protected draw(): void {
    const { painter, screen, prompts, engine } = this;
    const { shape, width, height } = painter.display;
    const { sides, view, isEven } = screen;
    const room = shape === 'wide' ? drawBadges(painter, engine.badges, rect(0, 0, width, height)) : this.drawPrompts();

    const layout = layOutBattle(room, {
      shape,
      arrangement: engine.settings.current.arrangement,
      prompts: prompts.length,
      isEven,
    });

    if (screen.field) drawField(painter, screen.field, layout.banner);
    else drawBanner(painter, screen.banner, layout.banner);
    drawLog(painter, shape === 'wide' ? screen.log : screen.briefLog, screen.message, layout.log);
    if (layout.controls) drawPromptPanel(painter, prompts, layout.controls);

    const boards = sides.map(({ seat, board, fleet }, place) => {
      const frame = this.frameSea(
        board,
        at(layout.boards, place),
        place === 0 && !isEven ? SMALLEST_CELL : SMALLEST_WATCHED_CELL,
      );
      const isUnderFire = view.phase === 'battle' && view.turn !== seat;
      drawFleetPanel(painter, fleet, drawOverview(painter, board, frame, at(layout.fleets, place)));
      return [seat, drawBoard(painter, board, frame, isUnderFire)] as const;
    });
    this.effects.draw(new Map(boards), engine.scheduler.now());
  }
}
