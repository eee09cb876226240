// A cabinet's title: the logo, the rivals' faces over a squadron that fires, the score to beat, and the call to play.
import { at } from '../../../core/lists';
import { createRandom } from '../../../core/random';
import { LEVEL_CHARACTERS } from '../../../core/rules/cast';
import { LEVELS } from '../../../core/rules/commands';
import type { AttractScreen } from '../../../game/venues/cabinet/attract';
import { faceArt } from '../../art/captains';
import { lightArt } from '../../art/fire';
import { ribbonArt } from '../../art/surfaces';
import { logoArt } from '../../art/title';
import { centred, cutBottom, cutLeft, cutRight, cutTop, inset, tiles, type Rect } from '../../layout/rect';
import { wave } from '../../motion';
import { writeIn } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { characterColours, colours, timings } from '../../theme';
import { drawCaption } from '../../widgets/card';
import { ON_RIBBON } from '../../widgets/dialog';
import { Fireworks } from '../../widgets/fireworks';
import { Particles } from '../../widgets/particles';
import { showSquadron } from '../../widgets/squadron';

const RIVALS = LEVELS.map((level) => LEVEL_CHARACTERS[level]);
/** How long each rival gloats before the next does. */
const TAUNT_MS = 1400;

export class AttractScene extends ScreenScene<AttractScreen> {
  private fireworks!: Fireworks;

  protected override open(): void {
    this.fireworks = new Fireworks(new Particles(this), createRandom('effects'));
  }

  protected draw(): void {
    const { painter } = this;
    const page = inset(this.drawPrompts(), 16, 10);
    const isUpright = painter.display.shape === 'tall';
    const logo = logoArt(Math.round(Math.min(page.width * (isUpright ? 1 : 0.54), page.height * 1.05)));
    const [title, rest] = cutTop(page, logo.height, 8);
    const line = Math.round(Math.min(page.height * 0.115, page.width * 0.14));
    const [middle, foot] = cutBottom(rest, line * 2 + 66, line / 4);
    painter.stamp(logo, centred(title, logo.width));
    if (isUpright) {
      const [faces, sea] = cutTop(middle, middle.width / RIVALS.length + 12);
      showSquadron(painter, sea, 0.04);
      this.drawRivals(tiles(faces, RIVALS.length, 1));
    } else {
      const [left, right] = [cutLeft(rest, rest.width * 0.19)[0], cutRight(rest, rest.width * 0.19)[1]];
      showSquadron(painter, inset(middle, left.width * 0.8, 0), 0.1);
      this.drawRivals([...tiles(left, 1, 2), ...tiles(right, 1, 2)]);
    }
    this.drawCall(centred(foot, isUpright ? foot.width : foot.width * 0.6), line);
    this.fireworks.show(painter);
  }

  private drawRivals(boxes: readonly Rect[]): void {
    const { painter } = this;
    boxes.forEach((box, place) => {
      const character = at(RIVALS, place);
      const size = Math.floor(Math.min(box.width, box.height) * 0.9);
      const corner = centred(box, size, size);
      painter.stamp(lightArt(size * 1.5, size * 1.5, characterColours[character], 1), inset(corner, -size * 0.25));
      const [calm, gloating] = [
        painter.stamp(faceArt(character, size), corner),
        painter.stamp(faceArt(character, size, 'gloating'), corner),
      ];
      const { y } = gloating;
      painter.decorate((now) => {
        const isTaunting = Math.floor(now / TAUNT_MS) % boxes.length === place;
        calm.setAlpha(isTaunting ? 0 : 1);
        gloating.setAlpha(isTaunting ? 1 : 0).setY(y - painter.snap(Math.abs(wave(now, TAUNT_MS)) * size * 0.06));
      });
    });
  }

  private drawCall(box: Rect, line: number): void {
    const { painter } = this;
    const { call, terms, challenge } = this.screen;
    const [dare, rest] = cutTop(box, line, 2);
    const [holder, below] = cutTop(rest, 30, 6);
    const [invitation, price] = cutTop(below, line, 2);
    const size = Math.round(line * 0.6);
    painter.stamp(ribbonArt(dare, 'alarm'), dare);
    writeIn(painter, challenge.dare.toUpperCase(), inset(dare, line * 0.4, 0), {
      ...ON_RIBBON,
      size,
      colour: colours.miss,
      isBare: false,
    });
    drawCaption(painter, challenge.holder, centred(holder, 560));
    const button = centred(invitation, line * 6);
    const images = painter.group(() => {
      painter.stamp(ribbonArt(button, 'call'), button);
      writeIn(painter, call.toUpperCase(), inset(button, line * 0.4, 0), { ...ON_RIBBON, size });
    });
    for (const image of images) {
      const { y } = image;
      painter.decorate((now) => image.setY(y + painter.snap(wave(now, timings.pulse) * 3)));
    }
    drawCaption(painter, terms, centred(price, 220));
  }
}
