// Fair play scene: each fact of the computer's pledge under its label.
// Takes the fair play screen; draws it.

import { at, sum } from '../../core/lists';
import type { FairPlayScreen } from '../../game/results/fair-play';
import { cutTop, inset } from '../layout/rect';
import { paragraphHeight, writeIn, writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { drawHeading } from '../widgets/heading';
import { drawPanel } from '../widgets/panel';
import { showSquadron } from '../widgets/squadron';
import { ScreenScene } from './screen-scene';

export class FairPlayScene extends ScreenScene<FairPlayScreen> {
  protected draw(): void {
    const { painter, screen } = this;
    const isWide = painter.display.shape === 'wide';
    let room = drawHeading(painter, screen.outline().heading, this.drawPrompts());
    const [style, label, gap] = isWide ? [{ size: 22 }, 44, 14] : [{ size: 14 }, 22, 4];
    // A hash has no spaces to wrap at, so a narrow screen shows it in halves.
    const values = screen.facts.map(({ value }) => (room.width < 560 ? value.replace(/\w{32}(?=\w)/g, '$& ') : value));
    const heights = values.map((value) => paragraphHeight(value, room.width - 2 * gap - 8, style) + label + gap);
    const squeeze = Math.min(1, room.height / (sum(heights) + gap * heights.length));
    screen.facts.forEach((fact, place) => {
      const [box, rest] = cutTop(room, at(heights, place) * squeeze, gap);
      const [head, body] = cutTop(inset(box, gap + 4, 0), label);
      drawPanel(painter, box);
      writeIn(painter, fact.label, head, { size: isWide ? 17 : 14, colour: colours.amber });
      writeParagraph(painter, at(values, place), body, style);
      room = rest;
    });
    showSquadron(painter, room);
  }
}
