// The screen with a match's link, QR code and short code, shown while its host waits for the guest.

import { encode } from 'uqr';
import { makeCode } from '../../../core/protocol/codes';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen } from '../../shell/menu-screen';
import { ask } from '../../shell/question';
import type { Outline } from '../../shell/screen';
import { linkTo, type Reach } from './find-server';

/** Puts a link on the clipboard, or shows it where the browser will not. */
export async function copyLink({ platform, feedback }: Needs<'platform' | 'feedback'>, link: string): Promise<void> {
  feedback.notify(
    (await platform.copyText(link)) ? `${text.lobby.linkCopied} ${link}` : `${text.pause.notCopied} ${link}`,
  );
}

export class InvitationScreen extends MenuScreen {
  readonly code: string;
  readonly link: string;
  readonly whoCanOpen: string;
  /** Row by row; dark is true. */
  readonly qr: readonly (readonly boolean[])[];

  constructor(
    code: string,
    reach: Reach,
    { withdraw, saveAndQuit }: Record<'withdraw' | 'saveAndQuit', () => void>,
    services: Needs<'platform' | 'feedback' | 'navigator'>,
  ) {
    const link = linkTo(reach, 'join', code);
    const entries = () => [{ id: 'copy', label: text.lobby.copyLink, choose: () => void copyLink(services, link) }];
    const badges = () => [{ text: text.lobby.waiting, tone: 'focus' }] as const;
    const back = () =>
      ask(services, {
        heading: text.lobby.withdrawQuestion,
        consequence: text.lobby.withdrawConsequence,
        yes: text.lobby.withdraw,
        act: withdraw,
      });
    const shortcuts = [{ button: 'pause', label: text.pause.saveAndQuit, act: saveAndQuit }] as const;
    super(
      {
        name: 'Lobby',
        heading: text.lobby.inviting,
        entries,
        exits: { back },
        shortcuts,
        backLabel: text.lobby.withdraw,
        badges,
      },
      services.feedback,
    );
    this.code = makeCode(code);
    this.link = link;
    this.whoCanOpen = text.lobby.widen[reach.reach];
    this.qr = encode(link, { ecc: 'M', border: 0 }).data;
  }

  override outline(): Outline {
    return { ...super.outline(), notes: [text.lobby.codeIs(this.code), this.whoCanOpen], link: this.link };
  }

  override show(): void {
    this.feedback.say(`${text.lobby.codeIs(this.code)}. ${text.lobby.waiting}`);
  }
}
