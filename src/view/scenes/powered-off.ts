// Powered-off scene: a dark screen that any key or tap wakes.
// Takes its screen; draws it.
import { text } from '../../core/text';
import { pressOf } from '../../game/input/actions';
import { powerArt } from '../art/title';
import { centre, centred, cutTop, inset, rect } from '../layout/rect';
import { writeIn, writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { ScreenScene } from './screen-scene';

export class PoweredOffScene extends ScreenScene {
  protected draw(): void {
    const { painter } = this;
    painter.fill(rect(0, 0, painter.display.width + 1, painter.display.height + 1), '#000000', 0.85);
    const room = this.drawPrompts();
    const [sign, words] = cutTop(centred(inset(room, 20), 520, 200), 80, 10);
    const [heading, note] = cutTop(words, 50);
    painter.sprite(powerArt(sign.height), centre(sign));
    writeIn(painter, text.poweredOff.heading.toUpperCase(), heading, {
      size: 30,
      font: 'display',
      colour: colours.muted,
      align: 'centre',
    });
    writeParagraph(painter, text.poweredOff.note, note, { size: 17, colour: colours.muted, align: 'centre' });
    painter.regions.hotspots.push({ box: room, intent: pressOf('confirm') });
  }
}
