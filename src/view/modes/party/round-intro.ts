// Round intro scene: the map, with its details and rules on a half-transparent dark box over it.
// Takes the round intro screen; draws it.

import { sum } from '../../../core/lists';
import type { RoundIntroScreen } from '../../../game/modes/party/round-intro';
import { flatProjection } from '../../layout/projection';
import { centred, cutTop, inset } from '../../layout/rect';
import { paragraphHeight, writeParagraph, type TextStyle } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours } from '../../theme';
import { drawBoard } from '../../widgets/board';
import { HEADLINE } from '../../widgets/dialog';

const SHADE = 0.78;

export class RoundIntroScene extends ScreenScene<RoundIntroScreen> {
  protected draw(): void {
    const { painter } = this;
    const { round, mapName, about, terms, goal, picture } = this.screen;
    const room = inset(this.drawPrompts(), 10);
    const scale = painter.display.shape === 'wide' ? 1.6 : 1;
    drawBoard(painter, picture, flatProjection(room, picture.sea, false, 160));

    const style = (size: number, more: Partial<TextStyle> = {}) =>
      ({ ...more, size: Math.round(size * scale), align: 'centre', middle: true }) as const;
    const paragraphs = [
      [round.toUpperCase(), style(16, { font: 'display' })],
      [mapName.toUpperCase(), style(40, HEADLINE)],
      [about, style(17)],
      [terms, style(14)],
      [goal, style(16, { colour: colours.sonar })],
    ] as const;
    const width = Math.min(room.width, 600 * scale) - 32;
    const heights = paragraphs.map(([words, look]) => (words ? paragraphHeight(words, width, look) + 6 * scale : 0));
    const box = centred(room, width + 32, sum(heights) + 20 * scale);
    const squeeze = Math.min(1, (box.height - 20 * scale) / sum(heights));
    painter.fill(box, colours.night, SHADE);
    let rest = inset(box, 16, 10 * scale);
    paragraphs.forEach(([words, look], place) => {
      const [line, below] = cutTop(rest, (heights[place] ?? 0) * squeeze);
      writeParagraph(painter, words, line, look);
      rest = below;
    });
  }
}
