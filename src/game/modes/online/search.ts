// Search: the wait for a quick match, which offers the computer if nobody comes.
// Takes the rules' name and the ways out; gives a screen.

import { Timer } from '../../../core/scheduler';
import * as text from '../../../core/text';
import type { Needs } from '../../career/services';
import { MenuScreen } from '../../shell/menu-screen';
import type { Outline } from '../../shell/screen';

const PATIENCE_MS = 15_000;
const words = text.lobby;

export class SearchScreen extends MenuScreen {
  private readonly patience: Timer;

  constructor(
    private readonly rulesName: string,
    { cancel, playComputer }: { readonly cancel: () => void; readonly playComputer: () => void },
    { feedback, scheduler }: Needs<'feedback' | 'scheduler'>,
  ) {
    const patience = new Timer(scheduler);
    const entries = () => [
      ...(patience.isSet ? [] : [{ id: 'computer', label: words.computer, choose: playComputer }]),
      { id: 'cancel', label: text.common.cancel, choose: cancel },
    ];
    super({ name: 'Lobby', heading: words.searching, entries, exits: { back: cancel }, isCareful: true }, feedback);
    this.patience = patience;
  }

  override outline(): Outline {
    return { ...super.outline(), notes: [this.patience.isSet ? words.searchingFor(this.rulesName) : words.nobodyYet] };
  }

  override show(): void {
    this.feedback.say(words.searchingFor(this.rulesName));
    this.patience.set(PATIENCE_MS, () => this.feedback.say(words.nobodyYet));
  }

  override hide(): void {
    this.patience.cancel();
  }
}
