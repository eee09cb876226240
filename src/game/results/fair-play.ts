// Fair play screen: the computer's fingerprint, and after the game its layout, its salt and the command that checks them.
// Takes the proof, and whether it may be opened yet; gives lines to read and copy.

import type { Proof } from '../../core/match/pledge';
import * as text from '../../core/text';
import type { Needs } from '../career/services';
import type { Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Badge } from '../shell/feedback';
import { takeExit } from '../shell/menu-screen';
import { Screen, type Outline } from '../shell/screen';

export const verdictBadge = ({ holds }: Proof): Badge =>
  holds ? { text: text.fairPlay.holds, tone: 'good' } : { text: text.fairPlay.broken, tone: 'warning' };

export class FairPlayScreen extends Screen {
  readonly name = 'FairPlay';
  /** The last is the one that is copied. */
  readonly facts: readonly { readonly label: string; readonly value: string }[];

  constructor(
    private readonly proof: Proof,
    private readonly isOver: boolean,
    private readonly services: Needs<'navigator' | 'feedback' | 'platform'>,
  ) {
    super();
    const shown = isOver ? (['fingerprint', 'layout', 'salt', 'command'] as const) : (['fingerprint'] as const);
    this.facts = shown.map((fact) => ({ label: text.fairPlay[fact], value: proof[fact] }));
  }

  override get badges(): Badge[] {
    return [this.isOver ? verdictBadge(this.proof) : { text: text.fairPlay.pending, tone: 'plain' }];
  }

  outline(): Outline {
    return {
      heading: text.fairPlay.heading,
      notes: this.facts.map(({ label, value }) => text.common.option(label, value)),
    };
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: text.fairPlay.copy },
      { button: 'back', label: text.common.back },
    ];
  }

  protected override press(button: Button): void {
    const { navigator, feedback, platform } = this.services;
    if (takeExit(button, { back: () => navigator.pop() }, feedback) || button !== 'confirm') return;
    void platform
      .copyText(this.facts.at(-1)?.value ?? '')
      .then((copied) => feedback.notify(copied ? text.fairPlay.copied : text.pause.notCopied));
  }
}
