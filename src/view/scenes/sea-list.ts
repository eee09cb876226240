// A menu of rule sets or maps, in which each entry shows its own sea.
import type { Entry, Menu } from '../../game/shell/menu';
import { cutLeft, inset, type Rect } from '../layout/rect';
import { drawSea } from '../widgets/card';
import { drawMenu } from '../widgets/menu';
import { drawPanel } from '../widgets/panel';
import { MenuScene } from './menu';

export class SeaListScene extends MenuScene {
  protected override drawList(menu: Menu, box: Rect): void {
    drawMenu(this.painter, menu, box, (entry, row) => this.drawThumbnail(entry, row));
  }

  private drawThumbnail({ picture }: Entry, row: Rect): Rect {
    if (!picture) return row;
    const [frame, rest] = cutLeft(row, Math.min(row.height * 2.2, row.width * 0.26), 10);
    const box = inset({ ...frame, y: frame.y - 1 }, 0, 4);
    drawPanel(this.painter, box);
    drawSea(this.painter, picture, inset(box, 4, 4), 3);
    return rest;
  }
}
