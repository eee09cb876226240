// Draws the chart's routes as cards: the rival, the sea, the objective, a hint, their ships and the prize.
import { sum } from '../../../core/lists';
import type { ShipClass } from '../../../core/rules/rule-set';
import type { RouteCard } from '../../../game/modes/voyage/chart';
import { cardArt } from '../../art/captains';
import { shipArt } from '../../art/ships';
import { weaponArt } from '../../art/weapons';
import { centre, centred, cutBottom, cutLeft, cutRight, cutTop, inset, type Rect } from '../../layout/rect';
import { paragraphHeight, writeIn, writeParagraph } from '../../paint/lettering';
import { characterColours, colours, SMALLEST_TEXT } from '../../theme';
import { drawSea } from '../../widgets/card';
import { drawFace } from '../../widgets/portrait';
import { CourseScene } from './course-scene';

const ROOMY_HEIGHT = 260;
const WORDS_WIDTH = 172;

export class ChartScene extends CourseScene<RouteCard> {
  protected get cardHeight(): number {
    return { wide: 330, tall: 186, short: 170 }[this.painter.display.shape];
  }

  protected drawCard(card: RouteCard, box: Rect, isCurrent: boolean): void {
    const { painter } = this;
    const isRoomy = box.height >= ROOMY_HEIGHT && box.width > 400;
    const inner = inset(box, isRoomy ? 20 : 9, isRoomy ? 14 : 6);
    const [upper, foot] = cutBottom(inner, isRoomy ? 38 : 22, 2);
    const paragraphs = [card.objective, card.hint].filter(Boolean);
    const heightsAt = (size: number) => paragraphs.map((words) => paragraphHeight(words, inner.width, { size }));
    const size =
      isRoomy && sum(heightsAt(20)) < upper.height - 110
        ? 20
        : upper.height - sum(heightsAt(16)) > 70
          ? 16
          : SMALLEST_TEXT;
    const [top, text] = cutTop(
      upper,
      Math.max(38, Math.min(upper.height * 0.6, upper.height - sum(heightsAt(size)) - (isRoomy ? 20 : 4))),
      isRoomy ? 10 : 2,
    );
    painter.stamp(cardArt(box, card.face, isCurrent), box);
    this.drawTop(card, top, isCurrent);

    const taken = writeParagraph(painter, card.objective, text, { size, colour: colours.amber });
    if (card.hint) writeParagraph(painter, card.hint, cutTop(text, taken, isRoomy ? 6 : 1)[1], { size });
    const style = {
      size: isRoomy ? 22 : SMALLEST_TEXT,
      font: 'display',
      colour: colours.sonar,
      align: 'right',
    } as const;
    this.drawShips(card.fleet, cutRight(foot, writeIn(painter, card.prize, foot, style), 8)[0]);
  }

  private drawTop({ face, label, kind, isHard, sea, picture }: RouteCard, top: Rect, isCurrent: boolean): void {
    const { painter } = this;
    // The face leaves room for the sea.
    const side = Math.min(top.height, Math.max(44, top.width - WORDS_WIDTH - 58));
    const [portrait, rest] = cutLeft(top, side, side > 80 ? 14 : 7);
    const [words, water] = cutRight(rest, Math.min(top.height * 1.3, rest.width - WORDS_WIDTH), 4);
    const line = Math.min(top.height / 3.5, 28);
    const isLow = line < 16;
    const [name, small] = cutTop(
      { ...words, y: centre(words).y - (isLow ? 19 : line * 1.75) },
      isLow ? 21 : line * 1.5,
    );
    const [first, second] = isLow ? [name, small] : cutTop(small, line);
    const style = { size: Math.max(SMALLEST_TEXT, Math.round(line * 0.68)) };
    drawFace(
      painter,
      { character: face, expression: isCurrent ? 'gloating' : 'calm' },
      centred(portrait, side, side),
      isCurrent,
    );
    const width = writeIn(painter, label.toUpperCase(), name, {
      size: Math.max(17, Math.round(line * 1.3)),
      font: 'display',
      colour: characterColours[face],
    });
    writeIn(painter, kind, isLow ? cutLeft(first, width, 8)[1] : first, {
      ...style,
      colour: isHard ? colours.hitText : colours.sonar,
    });
    writeIn(painter, sea, { ...second, height: Math.max(17, line) }, { ...style, colour: colours.muted });
    if (water.width >= 36) drawSea(painter, picture, water, 8);
  }

  private drawShips(fleet: readonly ShipClass[], row: Rect): void {
    const { painter } = this;
    const cell = Math.floor(Math.min(row.height * 0.7, row.width / sum(fleet.map(({ length }) => length + 0.5))));
    const badge = Math.max(12, Math.round(cell * 0.9));
    const { y } = centre(row);
    let { x } = row;
    for (const type of fleet) {
      painter.stamp(shipArt(type, cell), { x, y: y - cell / 2 });
      if (type.weapon)
        painter.sprite(weaponArt(type.weapon, badge, 'short'), { x: x + (type.length * cell) / 2, y: y - cell * 0.3 });
      x += (type.length + 0.5) * cell;
    }
  }
}
