// Draws a battle: the seas on the stage, the faces, fleets and prompts at its edges, and the beats over them.
import { at } from '../../core/lists';
import { createRandom } from '../../core/random';
import { nameIn } from '../../core/rules/naming';
import type { BattleScreen } from '../../game/match/battle/battle';
import { Beats } from '../beats/beats';
import type { Boards } from '../beats/picture';
import { hasControlsCorner, layOutBattle, type BattleLayout } from '../layout/battle-layout';
import { GUTTER, type Projection } from '../layout/projection';
import { centre, cutTop, rect, type Rect } from '../layout/rect';
import { SMALLEST_CELL, TOUCH_SIZE } from '../theme';
import { drawArsenal } from '../widgets/arsenal';
import { drawBanner, drawTally } from '../widgets/banner';
import { drawBoard } from '../widgets/board';
import { drawField } from '../widgets/field';
import { drawFleetPanel } from '../widgets/fleet-panel';
import { drawBriefLog, drawLog, drawLogButton, drawMessageAtTop } from '../widgets/log';
import { drawNameTag } from '../widgets/name-tag';
import { drawOverview } from '../widgets/overview';
import { Particles } from '../widgets/particles';
import { drawPortrait, drawSpeech } from '../widgets/portrait';
import { drawPromptCorner } from '../widgets/prompts';
import { ScreenScene } from './screen-scene';

const SMALLEST_WATCHED_CELL = 12;
const TALLEST_MESSAGE = 150;
const WIDEST_MESSAGE = 300;

export class BattleScene<Model extends BattleScreen = BattleScreen> extends ScreenScene<Model> {
  /** Set by `drawSeas`. An open arsenal lies at its foot. */
  protected arsenalRoom = rect(0, 0, 0, 0);
  /** Set by `drawSeas`, and clear of the sea that is aimed at. */
  protected logRoom = rect(0, 0, 0, 0);
  private beats!: Beats;

  protected override open(): void {
    this.beats = new Beats(this.painter, new Particles(this), this.screen, createRandom('effects'));
  }

  protected draw(): void {
    const { painter, screen } = this;
    this.cameraAt = this.beats.draw(this.drawSeas(), this.engine.scheduler.now());
    const { arsenal } = screen;
    if (arsenal) painter.on('overlay', () => drawArsenal(painter, arsenal, this.arsenalRoom));
    if (screen.showsLog) painter.on('overlay', () => drawLog(painter, screen.log, this.logRoom));
  }

  /** Paints whatever goes above a duel, and returns the room that is left. */
  protected drawAbove(room: Rect): Rect {
    return room;
  }

  protected drawSeas(): Boards {
    const { painter, screen, engine } = this;
    const { shape, width, height, enlargement } = painter.display;
    const { sides, view, isEven } = screen;
    const needs = { shape, arrangement: engine.settings.current.arrangement, isEven, enlargement };
    const room = hasControlsCorner(needs) ? this.drawStatus(rect(0, 0, width, height)) : this.drawPrompts();
    const layout = layOutBattle(this.drawAbove(room), needs);
    painter.scenery.horizon = layout.horizon;
    this.arsenalRoom = layout.arsenal;
    this.logRoom = layout.log;

    const boards = sides.map(({ seat, board, fleet }, place) => {
      const least = place === 0 && !isEven ? SMALLEST_CELL : SMALLEST_WATCHED_CELL;
      const projection = this.project(board, at(layout.boards, place), { least, vanishX: layout.vanishX });
      const drawn = painter.on('sea', () =>
        drawBoard(painter, board, projection, view.phase === 'battle' && screen.turn !== seat),
      );
      drawFleetPanel(
        painter,
        fleet,
        drawOverview(painter, board, projection, at(layout.fleets, place)),
        shape === 'wide',
      );
      // Only on a wide screen does each sea lie by its captain's face.
      if (isEven && shape !== 'wide') drawNameTag(painter, nameIn(view, seat), projection.water);
      return [seat, drawn] as const;
    });
    this.drawEdges(layout, at(boards, 0)[1].projection);
    return new Map(boards);
  }

  private drawEdges(layout: BattleLayout, farSea: Projection): void {
    const { painter, screen } = this;
    const { banner, field, message } = screen;
    const portraits = screen.sides.map(({ seat }) => screen.portraitOf(seat));
    const isSinking = screen.playback.beat?.kind === 'sinking';
    if (field) drawField(painter, field, layout.banner);
    else drawBanner(painter, banner, layout.banner, layout.tally === null);
    if (layout.tally) drawTally(painter, banner, layout.tally);
    if (layout.controls) drawPromptCorner(painter, this.prompts, layout.controls);
    portraits.forEach((portrait, place) => {
      const box = at(layout.portraits, place);
      // The rival's face stays in sight for a sinking, when it has most to show. Otherwise faces go as the camera leans in.
      const face = painter.on(place === 0 && isSinking ? 'overlay' : 'panels', () =>
        drawPortrait(painter, portrait, box, centre(box).x > painter.display.width / 2),
      );
      const room = layout.speech?.[place] ?? (message ? null : layout.message);
      if (portrait.line && room)
        painter.on(isSinking || !layout.speech ? 'overlay' : 'panels', () => drawSpeech(painter, portrait, room, face));
    });

    // Beside the far board, a message can use the room that perspective leaves.
    const free = layout.tally
      ? farSea.pointOf(farSea.first.x, farSea.first.y + farSea.rows * 0.5).x - GUTTER.x - 8 - layout.message.x
      : 0;
    const width = Math.max(layout.message.width, Math.min(WIDEST_MESSAGE, free));
    const box = cutTop(
      { ...layout.message, width },
      Math.min(layout.message.height, width > layout.message.width ? TALLEST_MESSAGE : Infinity),
    )[0];
    this.messageBox = box;
    if (!layout.speech) drawBriefLog(painter, screen.briefLog, message, box);
    else if (message) drawMessageAtTop(painter, message, box);
    else if (this.engine.controls.lastDevice === 'touch')
      drawLogButton(painter, { ...box, width: 2 * TOUCH_SIZE, height: TOUCH_SIZE });
  }
}
