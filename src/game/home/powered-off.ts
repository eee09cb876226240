// The dark screen that Quit shows when the browser will not close the page. Any key or tap leaves it.
import { text } from '../../core/text';
import type { Action } from '../input/actions';
import type { Prompt } from '../input/prompt';
import { Screen, type Mood, type Outline } from '../shell/screen';

export class PoweredOffScreen extends Screen {
  readonly name = 'PoweredOff';
  override readonly takesEveryKey = true;

  constructor(private readonly powerOn: () => void) {
    super();
  }

  override get mood(): Mood {
    return 'silence';
  }

  outline(): Outline {
    return { heading: text.poweredOff.heading, notes: [text.poweredOff.note] };
  }

  prompts(): Prompt[] {
    return [{ button: 'confirm', label: text.poweredOff.powerOn }];
  }

  override handle(action: Action): void {
    if (action.kind === 'button' || action.kind === 'other-key') this.powerOn();
  }
}
