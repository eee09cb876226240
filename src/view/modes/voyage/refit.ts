// Draws the refits on offer as cards, each with its sign, its name and what it does.
import type { RefitCard } from '../../../game/modes/voyage/refit';
import { raysArt } from '../../art/honours';
import { centre, cutLeft, cutTop, inset, type Rect } from '../../layout/rect';
import { writeIn, writeParagraph } from '../../paint/lettering';
import { colours } from '../../theme';
import { drawPanel } from '../../widgets/panel';
import { CourseScene } from './course-scene';
import { refitArt, refitColour } from './refit-art';

const TURNING_MS = 4000;

export class RefitScene extends CourseScene<RefitCard> {
  protected get cardHeight(): number {
    return { wide: 310, tall: 112, short: 170 }[this.painter.display.shape];
  }

  protected drawCard({ id, label, detail }: RefitCard, box: Rect, isCurrent: boolean): void {
    const { painter } = this;
    const [isLying, isRoomy] = [box.width > box.height * 2, box.height > 240];
    const inner = inset(box, isRoomy ? 22 : 9, isRoomy ? 18 : 7);
    const [picture, words] = isLying
      ? cutLeft(inner, Math.min(inner.height, 84), 10)
      : cutTop(inner, inner.height * (isRoomy ? 0.48 : 0.36), 4);
    const size = Math.floor(Math.min(picture.width, picture.height) * (isCurrent ? 0.94 : 0.8));
    const [name, does] = cutTop(words, isRoomy ? 46 : 26);
    const align = isLying ? 'left' : 'centre';
    drawPanel(painter, box, isCurrent ? 'focus' : 'plain');
    if (isCurrent && !painter.isHighContrast) {
      const rays = painter.sprite(raysArt(size * 1.7, refitColour(id)), centre(picture));
      if (painter.detail === 1) painter.decorate((now) => rays.setRotation(now / TURNING_MS));
    }
    painter.sprite(refitArt(id, size), centre(picture));
    writeIn(painter, label.toUpperCase(), name, {
      size: isRoomy ? 28 : 19,
      font: 'display',
      colour: isCurrent ? colours.amber : colours.text,
      align,
    });
    writeParagraph(painter, detail, does, { size: isRoomy ? 20 : 16, align });
  }
}
