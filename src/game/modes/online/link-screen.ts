// A screen that shows a link to pass on, with its QR code: an invitation, or the private link that moves a seat.

import { encode } from 'uqr';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen, type MenuPlan } from '../../shell/menu-screen';
import type { Outline } from '../../shell/screen';
import type { Reach } from './find-server';

export interface LinkPlan extends Omit<MenuPlan, 'name' | 'entries' | 'notes'> {
  readonly link: string;
  readonly reach: Reach['reach'];
  /** In large letters above the link. */
  readonly headline: string;
  /** The headline as it is read out, if that differs. */
  readonly spoken?: string;
  /** In small letters below the link. */
  readonly note: string;
  readonly copy: () => void;
}

export class LinkScreen extends MenuScreen {
  private readonly modules: readonly (readonly boolean[])[];
  private readonly offer: { showsQr: boolean };

  constructor(
    private readonly makeShown: () => LinkPlan,
    { feedback }: Needs<'feedback'>,
  ) {
    const shown = makeShown();
    const offer = { showsQr: shown.reach !== 'computer' };
    const entries = () => [
      { id: 'copy', label: text.lobby.copyLink, choose: shown.copy },
      ...(offer.showsQr ? [] : [{ id: 'qr', label: text.lobby.showQr, choose: () => (offer.showsQr = true) }]),
    ];
    super(() => ({ ...makeShown(), name: 'Lobby', entries }), feedback);
    this.offer = offer;
    this.modules = encode(shown.link, { ecc: 'M', border: 0 }).data;
  }

  get shown(): LinkPlan {
    return this.makeShown();
  }

  /** Row by row; dark is true. `null` until it is asked for, where no phone could open the link. */
  get qr(): readonly (readonly boolean[])[] | null {
    return this.offer.showsQr ? this.modules : null;
  }

  override outline(): Outline {
    const { link, headline, spoken = headline, note } = this.shown;
    return { ...super.outline(), notes: [spoken, ...(this.qr ? [] : [text.lobby.noQr]), note], link };
  }

  override show(): void {
    const { headline, spoken = headline, note } = this.shown;
    this.feedback.say(`${spoken}. ${note}`);
  }
}
