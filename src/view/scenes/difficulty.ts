// Draws the computer's levels as four captains to challenge, each with the player's record against them.
import { at, range } from '../../core/lists';
import { LEVELS } from '../../core/rules/commands';
import type { Challenger, DifficultyScreen } from '../../game/modes/duel/difficulty';
import { entryText, type Entry } from '../../game/shell/menu';
import { cardArt, signArt } from '../art/captains';
import { centre, centred, cutBottom, cutLeft, cutTop, inset, tiles, type Rect } from '../layout/rect';
import { writeIn, writeParagraph } from '../paint/lettering';
import { characterColours, colours, TOUCH_SIZE } from '../theme';
import { drawHeading } from '../widgets/heading';
import { drawPanel } from '../widgets/panel';
import { drawFace } from '../widgets/portrait';
import { ScreenScene } from './screen-scene';

const MEASURES = {
  wide: { gap: 16, about: 60, letters: 20, columns: 4 },
  tall: { gap: 6, about: 76, letters: 15, columns: 2 },
  short: { gap: 6, about: 38, letters: 15, columns: 4 },
};
const TALLEST_CARDS = 600;
const UNLIT_STAR = 0.2;

export class DifficultyScene extends ScreenScene<DifficultyScreen> {
  protected draw(): void {
    const { painter, screen } = this;
    const { menu, challengers } = screen;
    const { gap, about, letters, columns } = MEASURES[painter.display.shape];
    const { heading, notes = [] } = screen.outline();
    const extras = menu.entries.slice(challengers.length);
    const body = drawHeading(painter, heading, this.drawPrompts(), 1160);
    const [upper, row] = cutBottom(body, extras.length ? TOUCH_SIZE : 0, extras.length ? gap / 2 : 0);
    const [cards, words] = cutBottom(upper, about, gap / 2);
    const room = centred(cards, cards.width, columns > 2 ? Math.min(TALLEST_CARDS, cards.width * 0.42) : TALLEST_CARDS);
    tiles(room, columns, challengers.length / columns, gap).forEach((box, place) =>
      this.drawChallenger(at(challengers, place), box),
    );
    writeParagraph(painter, notes.join(' '), words, { size: letters, align: 'centre', middle: true });
    tiles(centred(row, extras.length * 300), extras.length, 1, gap).forEach((box, place) =>
      this.drawExtra(at(extras, place), box),
    );
    menu.places = painter.regions.entries;
  }

  private drawChallenger({ level, character, label, name, record }: Challenger, box: Rect): void {
    const { painter } = this;
    const isCurrent = this.screen.menu.current.id === level;
    const isRoomy = box.height > 280;
    const inner = inset(box, isRoomy ? 12 : 5);
    const isLying = inner.width > inner.height * 1.35;
    const [top, caption] = isLying
      ? cutLeft(inner, Math.min(inner.height, inner.width * (inner.width < 120 ? 0.3 : 0.46)), 2)
      : cutBottom(inner, (isRoomy ? 27 : 16) * (record ? 4.4 : 3.4), 2);
    painter.regions.entries.set(level, box);
    painter.stamp(cardArt(box, character, isCurrent), box);

    const size = Math.floor(Math.min(top.width, top.height) * (isCurrent ? 1 : 0.86));
    drawFace(painter, { character, expression: isCurrent ? 'gloating' : 'calm' }, centred(top, size, size), isCurrent);

    const line = Math.min(isRoomy ? 27 : 16, (caption.height + 8) / (record ? 4.4 : 3.4));
    const [title, below] = cutTop(centred(caption, caption.width, line * (record ? 4.4 : 3.4)), line * 1.4);
    const [who, stars, score] = tiles({ ...below, height: line * 3 }, 1, 3);
    const style = { size: isRoomy ? 20 : 14, align: 'centre' } as const;
    writeIn(painter, label.toUpperCase(), title, {
      ...style,
      size: isRoomy ? 36 : 20,
      font: 'display',
      colour: isCurrent ? colours.amber : colours.text,
    });
    if (who) writeIn(painter, name, who, { ...style, font: 'display', colour: characterColours[character] });
    if (stars) this.drawStars(LEVELS.indexOf(level) + 1, stars);
    if (score && record) writeIn(painter, record, score, { ...style, colour: colours.muted });
  }

  private drawStars(lit: number, box: Rect): void {
    const size = Math.round(box.height * 0.8);
    const { x, y } = centre(box);
    for (const star of range(LEVELS.length))
      this.painter
        .stamp(signArt('round', size), { x: x + (star - LEVELS.length / 2) * (size + 2), y: y - size / 2 })
        .setAlpha(star < lit ? 1 : UNLIT_STAR);
  }

  private drawExtra(entry: Entry, box: Rect): void {
    const { painter } = this;
    const isCurrent = this.screen.menu.current.id === entry.id;
    painter.regions.entries.set(entry.id, box);
    drawPanel(painter, box, isCurrent ? 'focus' : 'plain');
    writeIn(painter, entryText(entry), inset(box, 8, 0), {
      size: 17,
      align: 'centre',
      colour: isCurrent ? colours.amber : colours.text,
    });
  }
}
