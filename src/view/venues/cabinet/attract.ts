// Attract scene: a cabinet's title: the logo over a squadron, and the call to play.
// Takes the attract screen while it shows no other act; draws it.

import * as text from '../../../core/text';
import type { AttractScreen } from '../../../game/venues/cabinet/attract';
import { logoArt } from '../../art/title';
import { centre, centred, cutBottom, cutTop, inset } from '../../layout/rect';
import { TURN } from '../../paint/art';
import { lineArt, writeIn } from '../../paint/lettering';
import { ScreenScene } from '../../scenes/screen-scene';
import { colours, timings } from '../../theme';
import { HEADLINE } from '../../widgets/dialog';
import { showSquadron } from '../../widgets/squadron';

export class AttractScene extends ScreenScene<AttractScreen> {
  protected draw(): void {
    const { painter } = this;
    const { call, terms } = this.screen;
    const page = inset(this.drawPrompts(), 20, 14);
    const logo = logoArt(Math.round(Math.min(page.width, page.height * 1.15)));
    const size = Math.round(logo.width * 0.075);
    const [title, rest] = cutTop(centred(page, logo.width, logo.width * 1.5), logo.height);
    const [tagline, below] = cutTop(rest, size * 0.8, 6);
    const [sea, foot] = cutBottom(below, size * 2, 6);
    const [invitation, price] = cutTop(foot, size * 1.3);
    const small = { size: Math.max(14, Math.round(size * 0.42)), align: 'centre' } as const;
    showSquadron(painter, { ...sea, x: page.x, width: page.width }, 0.08);
    painter.stamp(logo, title);
    writeIn(painter, text.common.tagline.toUpperCase(), tagline, { ...small, colour: colours.muted });
    writeIn(painter, terms, price, small);
    const words = painter.sprite(lineArt(call.toUpperCase(), { ...HEADLINE, size }), centre(invitation));
    painter.decorate((now) => words.setAlpha(0.84 + 0.16 * Math.cos((now / timings.pulse) * TURN)));
  }
}
