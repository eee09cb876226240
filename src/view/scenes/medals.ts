// Draws the list of medals, with a rosette that is gold once earned.
import type { MedalEntry } from '../../game/menus/medals';
import type { Menu } from '../../game/shell/menu';
import { signArt } from '../art/captains';
import { medalArt } from '../art/honours';
import { centre, cutRight, type Rect } from '../layout/rect';
import { colours } from '../theme';
import { drawMenu } from '../widgets/menu';
import { MenuScene } from './menu';

export class MedalsScene extends MenuScene {
  protected override drawList(menu: Menu, box: Rect): void {
    const { painter } = this;
    drawMenu(painter, menu, box, (entry, row) => {
      const { isEarned } = entry as MedalEntry;
      const [rest, end] = cutRight(row, row.height + 12);
      const size = Math.round(row.height - 12);
      painter.sprite(medalArt(size, isEarned ? colours.amber : colours.keyEdge), centre(end));
      if (isEarned) painter.sprite(signArt('round', size * 0.5), centre(end));
      return rest;
    });
  }
}
