// Name entry scene: a frame round the mirror's real input, high up, where a phone's keyboard does not cover it.
// Takes the question; draws it.
import type { NameEntryScreen } from '../../game/shell/name-entry';
import { cutTop } from '../layout/rect';
import { writeParagraph } from '../paint/lettering';
import { colours } from '../theme';
import { drawHeading } from '../widgets/heading';
import { drawMenu } from '../widgets/menu';
import { drawPanel } from '../widgets/panel';
import { showSquadron } from '../widgets/squadron';
import { ScreenScene } from './screen-scene';

export class NameEntryScene extends ScreenScene<NameEntryScreen> {
  protected draw(): void {
    const { painter } = this;
    const { heading, notes = [], menu } = this.screen.outline();
    const [note, rest] = cutTop(
      drawHeading(painter, heading, this.drawPrompts(), 720),
      painter.display.shape === 'tall' ? 40 : 24,
      6,
    );
    const [field, keys] = cutTop(rest, painter.display.shape === 'short' ? 44 : 60, 12);
    writeParagraph(painter, notes.join(' '), note, {
      size: 17,
      colour: this.screen.refusal ? colours.hitText : colours.muted,
      middle: true,
    });
    drawPanel(painter, field, 'focus');
    painter.regions.field = field;
    if (menu) drawMenu(painter, menu, { ...keys, height: Math.min(keys.height, 240) });
    else showSquadron(painter, keys);
  }
}
