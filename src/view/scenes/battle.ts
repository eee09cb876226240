// Battle scene: a duel or a party round, put together from widgets and a layout.
// Takes a battle screen; draws the seas, the panels round them, and the shots between them.

import { at } from '../../core/lists';
import { createRandom } from '../../core/random';
import type { BattleScreen } from '../../game/screens/battle/battle';
import type { PartyBattleScreen } from '../../game/screens/party/battle';
import { layOutBattle } from '../layout/battle-layout';
import { frameBoard } from '../layout/board-frame';
import { layOutParty } from '../layout/party-layout';
import { rect, right, type Rect } from '../layout/rect';
import { SMALLEST_CELL } from '../theme';
import { drawBadges } from '../widgets/badges';
import { drawBanner } from '../widgets/banner';
import { drawBoard } from '../widgets/board';
import { drawCrewCard, drawPartyBanner } from '../widgets/crew';
import { drawField } from '../widgets/field';
import { drawFleetPanel } from '../widgets/fleet-panel';
import { drawLog, drawMessage } from '../widgets/log';
import { drawNameTag } from '../widgets/name-tag';
import { drawOverview } from '../widgets/overview';
import { drawPromptPanel } from '../widgets/prompts';
import { ShotEffects, type Boards } from '../widgets/shot-effects';
import { ScreenScene } from './screen-scene';

const SMALLEST_WATCHED_CELL = 12;

const isParty = (screen: BattleScreen): screen is PartyBattleScreen => screen.view.party !== undefined;

export class BattleScene extends ScreenScene<BattleScreen> {
  private effects!: ShotEffects;

  protected override open(): void {
    this.effects = new ShotEffects(this, this.painter, this.screen.playback, createRandom('effects'));
  }

  protected draw(): void {
    const { screen } = this;
    this.effects.draw(isParty(screen) ? this.drawParty(screen) : this.drawDuel(), this.engine.scheduler.now());
  }

  /** Paints whatever goes above a duel, and returns the room that is left. */
  protected drawAbove(room: Rect): Rect {
    return room;
  }

  private drawDuel(): Boards {
    const { painter, screen, prompts, engine } = this;
    const { shape, width, height } = painter.display;
    const { sides, view, isEven } = screen;
    const room = this.drawAbove(
      shape === 'wide' ? drawBadges(painter, engine.badges, rect(0, 0, width, height)) : this.drawPrompts(),
    );
    const { arrangement } = engine.settings.current;
    const layout = layOutBattle(room, { shape, arrangement, prompts: prompts.length, isEven });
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
      drawFleetPanel(painter, fleet, drawOverview(painter, board, frame, at(layout.fleets, place)));
      const drawn = drawBoard(painter, board, frame, view.phase === 'battle' && view.turn !== seat);
      // Only on a wide screen does each sea lie beside the panel that names it.
      if (isEven && shape !== 'wide') drawNameTag(painter, at(view.captains, seat).name, frame.water);
      return [seat, drawn] as const;
    });
    return new Map(boards);
  }

  private drawParty(screen: PartyBattleScreen): Boards {
    const { painter } = this;
    const { sides, crew } = screen;
    const target = at(sides, 0);
    const layout = layOutParty(this.drawPrompts(), painter.display.shape, crew.length);
    const onTurn = crew.find((captain) => captain.isOnTurn) ?? at(crew, 0);
    if (screen.field) drawField(painter, screen.field, layout.banner);
    else drawPartyBanner(painter, screen, onTurn, layout.banner);
    const { log, fleet } = layout;
    if (screen.message && painter.display.shape === 'wide') {
      // News takes the whole strip, in letters that carry across a room.
      drawMessage(painter, screen.message, { ...log, width: right(fleet) - log.x }, 34);
    } else {
      drawLog(painter, screen.log, screen.message, log);
      drawFleetPanel(painter, target.fleet, fleet);
    }

    const small = sides.map(({ seat, board }) => {
      const room = drawCrewCard(painter, at(crew, seat), at(layout.cards, seat));
      return [seat, drawBoard(painter, board, frameBoard(room, board.sea, false), seat === target.seat)] as const;
    });
    // Drawn last, the large sea is the one that the twin and the shots take for that captain's.
    const large = drawBoard(painter, target.board, this.frameSea(target.board, layout.sea), true);
    return new Map([...small, [target.seat, large]]);
  }
}
