// Dials scene: a large character on each dial, with arrows to turn it.
// Takes the dials screen; draws it.

import { at } from '../../../core/lists';
import type { DialsScreen } from '../../../game/venues/cabinet/dials';
import { arrowArt } from '../../art/surfaces';
import { centre, centred, cutBottom, cutTop, tiles, type Rect } from '../../layout/rect';
import { writeIn } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours, TOUCH_SIZE } from '../../theme';
import { drawCaption } from '../../widgets/card';
import { drawHeading } from '../../widgets/heading';
import { drawPanel } from '../../widgets/panel';

export class DialsScene extends ScreenScene<DialsScreen> {
  protected draw(): void {
    const { painter } = this;
    const { dials, refusal } = this.screen;
    const { heading, notes = [] } = this.screen.outline();
    const [note, body] = cutTop(drawHeading(painter, heading, this.drawPrompts(), 860), 44, 4);
    drawCaption(painter, notes.join(' '), note, refusal ? 'alarm' : 'plain');
    const width = Math.min(body.width, dials.length * 190);
    const row = centred(body, width, (width / dials.length) * 1.2 + 2 * TOUCH_SIZE + 24);
    tiles(row, dials.length, 1, 14).forEach((box, place) => this.drawDial(place, box));
  }

  private drawDial(place: number, box: Rect): void {
    const { painter } = this;
    const id = String(place);
    const isCurrent = place === this.screen.place;
    const colour = isCurrent ? colours.amber : colours.text;
    const [up, rest] = cutTop(box, TOUCH_SIZE, 4);
    const [face, down] = cutBottom(rest, TOUCH_SIZE, 4);
    drawPanel(painter, face, isCurrent ? 'focus' : 'plain');
    writeIn(painter, at(this.screen.dials, place), face, {
      size: Math.round(Math.min(face.width, face.height) * 0.8),
      font: 'display',
      align: 'centre',
      colour,
    });
    painter.regions.entries.set(id, face);
    for (const [heading, end, gesture] of [
      ['up', up, 'more'],
      ['down', down, 'less'],
    ] as const) {
      painter.sprite(arrowArt(heading, 36, isCurrent ? colour : colours.muted), centre(end));
      painter.regions.hotspots.push({ box: end, intent: { kind: 'entry', id, gesture } });
    }
  }
}
