// Draws `Continue?`: the seconds that are left, beside the rival who has emptied the reserve.
import { at } from '../../../core/lists';
import type { ContinueScreen } from '../../../game/modes/voyage/continue';
import { centred, cutBottom, cutTop, inset, tiles } from '../../layout/rect';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours } from '../../theme';
import { drawCaption } from '../../widgets/card';
import { drawEntry } from '../../widgets/menu';
import { drawFace } from '../../widgets/portrait';
import { drawVerdict } from '../../widgets/result';

export class ContinueScene extends ScreenScene<ContinueScreen> {
  protected draw(): void {
    const { painter, screen } = this;
    const page = centred(inset(this.drawPrompts(), 10, 8), 720, 620);
    const row = Math.max(48, Math.min(72, page.height * 0.13));
    const [title, rest] = cutTop(page, Math.min(page.height * 0.2, page.width * 0.17));
    const [upper, buttons] = cutBottom(rest, row, 8);
    const [middle, note] = cutBottom(upper, row * 0.85, 8);
    const [face, count] = tiles(centred(middle, middle.width, middle.width / 2), 2, 1);
    const rival = screen.voyage.legs.at(-1)?.route.rival;
    drawVerdict(painter, screen.heading, title);
    if (face && rival) drawFace(painter, { character: rival, expression: 'gloating' }, inset(face, 8), true);
    if (count) drawVerdict(painter, String(screen.seconds), inset(count, 0, count.height * 0.1), colours.hitText);
    drawCaption(painter, screen.note, note);
    const { cards, menu } = screen;
    tiles(buttons, cards.length, 1, 10).forEach((box, place) =>
      drawEntry(painter, at(cards, place), box, place === menu.index, { isCentred: true }),
    );
  }
}
