// Replay scene: the battle as it was, under a timeline that can be dragged.
// Takes the replay screen; draws it with the battle's own parts.

import { at } from '../../core/lists';
import { TIMELINE, type ReplayScreen } from '../../game/results/replay';
import { centre, cutTop, inset, rect, tiles, type Rect } from '../layout/rect';
import { disc, emblem, fill, ring } from '../paint/art';
import { writeIn } from '../paint/lettering';
import { colours, TOUCH_SIZE } from '../theme';
import { Projection } from '../layout/projection';
import { BattleScene } from './battle';

const KNOB = 20;
const knobArt = emblem('knob', KNOB, (pen) => {
  disc(pen, 0, 0, 46, colours.amber);
  ring(pen, 0, 0, 46, colours.night, 8);
});
const flagArt = emblem('costly', 14, (pen) => fill(pen, 'M-50-45H50L0 50Z', colours.hitText));

export class ReplayScene extends BattleScene {
  protected override drawAbove(room: Rect): Rect {
    const { painter } = this;
    const { session, costlyTurns, pupil, lives } = this.screen as ReplayScreen;
    const [strip, rest] = cutTop(room, painter.display.shape === 'wide' ? 34 : 26);
    const track = inset(strip, 30, 0);
    const cell = track.width / (session.turns + 1);
    const y = centre(strip).y + 6;
    const xOf = (turn: number) => track.x + (turn + 0.5) * cell;
    painter.fill(rect(xOf(0), y - 3, xOf(session.turns) - xOf(0), 6), colours.panelEdge);
    painter.fill(rect(xOf(0), y - 3, xOf(session.turn) - xOf(0), 6), colours.amber);
    painter.sprite(knobArt, { x: xOf(session.turn), y });
    for (const turn of costlyTurns.get(pupil) ?? []) painter.sprite(flagArt, { x: xOf(turn), y: y - 11 });
    // To a pointer it is an overview one turn to the column, a finger high.
    painter.regions.overviews.set(TIMELINE, new Projection({ ...track, height: TOUCH_SIZE }, session.turns + 1, 1));
    if (!lives.length) return rest;
    const [line, below] = cutTop(rest, 22);
    tiles(inset(line, 6, 0), lives.length, 1, 6).forEach((box, seat) =>
      writeIn(painter, at(lives, seat), box, { size: 14, colour: colours.text, align: 'centre' }),
    );
    return below;
  }
}
