// The screen that is shown while a quick match is sought. It offers the computer if nobody comes or the server is down.

import { rulesName } from '../../../core/rules/naming';
import type { RuleSet } from '../../../core/rules/rule-set';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen } from '../../shell/menu-screen';
import type { Outline } from '../../shell/screen';

const OFFER_COMPUTER_MS = 15_000;

export class SearchScreen extends MenuScreen {
  private readonly offerTimer: Timer;
  private readonly server: { isReachable: boolean };

  constructor(
    private readonly rules: RuleSet,
    { cancel, playComputer }: { readonly cancel: () => void; readonly playComputer: () => void },
    { feedback, scheduler }: Needs<'feedback' | 'scheduler'>,
  ) {
    const offerTimer = new Timer(scheduler);
    const server = { isReachable: true };
    const entries = () => [
      ...(offerTimer.isSet && server.isReachable
        ? []
        : [{ id: 'computer', label: text.lobby.computer, choose: playComputer }]),
      { id: 'cancel', label: text.common.cancel, choose: cancel },
    ];
    super(
      () => ({ name: 'Lobby', heading: text.lobby.searching, entries, exits: { back: cancel }, isCareful: true }),
      feedback,
    );
    this.offerTimer = offerTimer;
    this.server = server;
  }

  private get note(): string {
    if (!this.server.isReachable) return text.lobby.searchWaits;
    return this.offerTimer.isSet ? text.lobby.searchingFor({ rules: rulesName(this.rules) }) : text.lobby.nobodyYet;
  }

  setReachable(isReachable: boolean): void {
    if (isReachable === this.server.isReachable) return;
    this.server.isReachable = isReachable;
    this.feedback.say(this.note);
  }

  override outline(): Outline {
    const heading = this.server.isReachable ? text.lobby.searching : text.lobby.awaitingServer;
    return { ...super.outline(), heading, notes: [this.note] };
  }

  override show(): void {
    this.feedback.say(text.lobby.searchingFor({ rules: rulesName(this.rules) }));
    this.offerTimer.set(OFFER_COMPUTER_MS, () => this.feedback.say(this.note));
  }

  override hide(): void {
    this.offerTimer.cancel();
  }
}
