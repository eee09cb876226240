// Player setup scene: a card for each seat of a party, open or taken, and a word on what to do.
// Takes the screen on which people join, or that on which they take their seats again; draws it.

import { at } from '../../../core/lists';
import { text } from '../../../core/text';
import type { SeatCard, SeatsScreen } from '../../../game/modes/party/seats';
import { cardArt } from '../../art/captains';
import { arrowArt } from '../../art/surfaces';
import { centre, centred, cutBottom, cutLeft, cutRight, cutTop, inset, type Rect } from '../../layout/rect';
import { emblem, ring, stroke } from '../../paint/art';
import { writeIn } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { characterColours, colours, TOUCH_SIZE } from '../../theme';
import { drawCaption } from '../../widgets/card';
import { drawHeading } from '../../widgets/heading';
import { drawPanel } from '../../widgets/panel';
import { drawFace } from '../../widgets/portrait';
import { layOutCards } from './party-layout';

const openSeatArt = (size: number) =>
  emblem('open seat', Math.round(size), (pen) => {
    stroke(pen, 'M-18 0H18M0-18V18', colours.keyEdge, 6);
    pen.setLineDash([8, 9]);
    ring(pen, 0, 0, 46, colours.keyEdge, 2.5);
  });

export class PlayerSetupScene extends ScreenScene<SeatsScreen> {
  protected draw(): void {
    const { painter } = this;
    const { heading, cards, advice } = this.screen;
    const { shape } = painter.display;
    const body = drawHeading(painter, heading, this.drawPrompts(), 1200);
    const [seats, note] = cutBottom(body, shape === 'wide' ? 64 : 40, 6);
    layOutCards(shape === 'tall' ? seats : centred(seats, seats.width, 420), shape, cards.length).forEach((box, seat) =>
      this.drawSeat(at(cards, seat), String(seat), box),
    );
    drawCaption(painter, advice, note);
  }

  private drawSeat({ character, holder, state, isActive, hasArrows }: SeatCard, id: string, box: Rect): void {
    const { painter } = this;
    const isRoomy = box.height > 280;
    const [top, lines] = cutBottom(inset(box, 8, isRoomy ? 20 : 8), isRoomy ? 140 : 78, 4);
    const portrait = inset(top, isRoomy ? 22 : 12, 0);
    const [name, small] = cutBottom(lines, lines.height * 0.54);
    const [who, how] = cutTop(small, small.height / 2);
    const style = { size: isRoomy ? 20 : 14, colour: colours.muted, align: 'centre' } as const;
    painter.regions.entries.set(id, box);
    if (!character) {
      drawPanel(painter, box);
      painter.sprite(openSeatArt(Math.min(portrait.width, portrait.height)), centre(portrait));
      return void writeIn(painter, text.playerSetup.open, name, style);
    }
    painter.stamp(cardArt(box, character, isActive), box);
    drawFace(painter, { character, expression: state === 'ready' ? 'gloating' : 'calm' }, portrait, isActive);
    const colour = characterColours[character];
    writeIn(painter, text.characters[character], inset(name, 24, 0), {
      ...style,
      size: isRoomy ? 44 : 24,
      font: 'display',
      colour,
    });
    writeIn(painter, holder, who, style);
    const isReady = state === 'ready';
    writeIn(painter, text.playerSetup[state].toUpperCase(), how, {
      ...style,
      font: 'display',
      colour: isReady ? colours.sonar : colours.text,
    });
    if (hasArrows)
      this.drawArrows(id, centred({ ...box, y: centre(name).y - box.height / 2 }, box.width, TOUCH_SIZE), colour);
  }

  private drawArrows(id: string, row: Rect, colour: string): void {
    const ends = [
      ['left', cutLeft(row, TOUCH_SIZE)[0], 'less'],
      ['right', cutRight(row, TOUCH_SIZE)[1], 'more'],
    ] as const;
    for (const [heading, box, gesture] of ends) {
      this.painter.sprite(arrowArt(heading, 24, colour), centre(box));
      this.painter.regions.hotspots.push({ box, intent: { kind: 'entry', id, gesture } });
    }
  }
}
