// The links that a captain passes on: the invitation, shown while the host waits, and the private link to their seat.

import { makeCode, makeSeatLink, type SeatKey } from '../../../core/protocol/codes';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { ask } from '../../shell/question';
import { linkTo, type Reach } from './find-server';
import { LinkScreen } from './link-screen';

type LinkNeeds = Needs<'platform' | 'feedback' | 'navigator'>;

/** Puts a link on the clipboard, or shows it where the browser will not. */
export async function copyLink({ platform, feedback }: Needs<'platform' | 'feedback'>, link: string): Promise<void> {
  feedback.notify(
    (await platform.copyText(link)) ? `${text.lobby.linkCopied} ${link}` : `${text.pause.notCopied} ${link}`,
  );
}

export function invitationScreen(
  code: string,
  reach: Reach,
  { withdraw, saveAndQuit }: Record<'withdraw' | 'saveAndQuit', () => void>,
  services: LinkNeeds,
): LinkScreen {
  const link = linkTo(reach, 'join', code);
  const back = () =>
    ask(services, () => ({
      heading: text.lobby.withdrawQuestion,
      consequence: text.lobby.withdrawConsequence,
      yes: text.lobby.withdraw,
      act: withdraw,
    }));
  return new LinkScreen(
    () => ({
      heading: text.lobby.inviting,
      link,
      reach: reach.reach,
      headline: makeCode(code),
      spoken: text.lobby.codeIs({ code: makeCode(code) }),
      note: text.lobby.widen[reach.reach],
      copy: () => void copyLink(services, link),
      exits: { back },
      backLabel: text.lobby.withdraw,
      shortcuts: [{ button: 'pause', label: text.pause.saveAndQuit, act: saveAndQuit }],
      badges: () => [{ text: text.lobby.waiting, tone: 'focus' }],
    }),
    services,
  );
}

/** No notice repeats this link, since a notice outlasts its screen. */
export function seatLinkScreen(key: SeatKey, { address, reach }: Reach, services: LinkNeeds): LinkScreen {
  const { platform, feedback, navigator } = services;
  const link = makeSeatLink(address, key);
  const copy = async () =>
    feedback.notify((await platform.copyText(link)) ? text.lobby.linkCopied : text.pause.notCopied);
  return new LinkScreen(
    () => ({
      heading: text.transfer.heading,
      link,
      reach,
      headline: text.transfer.secret,
      note: text.transfer.warning,
      copy: () => void copy(),
      exits: { back: () => navigator.pop() },
    }),
    services,
  );
}
