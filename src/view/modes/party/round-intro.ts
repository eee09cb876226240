// The round intro: the next map stands on the sea, with its name and rules on a half-transparent dark box before it.

import { sum } from '../../../core/lists';
import type { RoundIntroScreen } from '../../../game/modes/party/round-intro';
import { centred, cutBottom, cutLeft, cutTop, inset } from '../../layout/rect';
import { paragraphHeight, writeParagraph, type TextStyle } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours } from '../../theme';
import { drawOpenSea } from '../../widgets/card';
import { HEADLINE } from '../../widgets/dialog';
import { drawPanel } from '../../widgets/panel';

export class RoundIntroScene extends ScreenScene<RoundIntroScreen> {
  protected draw(): void {
    const { painter } = this;
    const { picture, words } = this.screen;
    const { round, mapName, about, terms, goal } = words;
    const room = inset(this.drawPrompts(), 10);
    const { shape } = painter.display;
    const scale = shape === 'wide' ? 1.3 : 1;
    const [left, right] = cutLeft(room, room.width * 0.46, 8);
    const page = shape === 'short' ? right : room;

    const style = (size: number, more: Partial<TextStyle> = {}) =>
      ({ ...more, size: Math.round(size * scale), align: 'centre', middle: true }) as const;
    const paragraphs = [
      [round.toUpperCase(), style(16, { font: 'display' })],
      [mapName.toUpperCase(), style(40, HEADLINE)],
      [about, style(17)],
      [terms, style(14)],
      [goal, style(16, { colour: colours.sonar })],
    ] as const;
    const width = Math.min(page.width, 700 * scale) - 32;
    const heights = paragraphs.map(([words, look]) => (words ? paragraphHeight(words, width, look) + 6 * scale : 0));
    const [above, foot] = cutBottom(page, Math.min(page.height, sum(heights) + 20 * scale), 8);
    const box = centred(shape === 'short' ? page : foot, width + 32, foot.height);
    drawOpenSea(painter, picture, shape === 'short' ? left : cutTop(above, above.height * 0.12)[1]);
    const squeeze = Math.min(1, (box.height - 20 * scale) / sum(heights));
    drawPanel(painter, box);
    let rest = inset(box, 16, 10 * scale);
    paragraphs.forEach(([words, look], place) => {
      const [line, below] = cutTop(rest, (heights[place] ?? 0) * squeeze);
      writeParagraph(painter, words, line, look);
      rest = below;
    });
  }
}
