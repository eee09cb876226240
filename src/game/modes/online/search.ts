// The screen that is shown while a quick match is sought. It offers the computer if nobody comes.

import { Timer } from '../../../core/scheduler';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen } from '../../shell/menu-screen';
import type { Outline } from '../../shell/screen';

const OFFER_COMPUTER_MS = 15_000;

export class SearchScreen extends MenuScreen {
  private readonly offerTimer: Timer;

  constructor(
    private readonly rulesName: string,
    { cancel, playComputer }: { readonly cancel: () => void; readonly playComputer: () => void },
    { feedback, scheduler }: Needs<'feedback' | 'scheduler'>,
  ) {
    const offerTimer = new Timer(scheduler);
    const entries = () => [
      ...(offerTimer.isSet ? [] : [{ id: 'computer', label: text.lobby.computer, choose: playComputer }]),
      { id: 'cancel', label: text.common.cancel, choose: cancel },
    ];
    super(
      { name: 'Lobby', heading: text.lobby.searching, entries, exits: { back: cancel }, isCareful: true },
      feedback,
    );
    this.offerTimer = offerTimer;
  }

  override outline(): Outline {
    return {
      ...super.outline(),
      notes: [this.offerTimer.isSet ? text.lobby.searchingFor(this.rulesName) : text.lobby.nobodyYet],
    };
  }

  override show(): void {
    this.feedback.say(text.lobby.searchingFor(this.rulesName));
    this.offerTimer.set(OFFER_COMPUTER_MS, () => this.feedback.say(text.lobby.nobodyYet));
  }

  override hide(): void {
    this.offerTimer.cancel();
  }
}
