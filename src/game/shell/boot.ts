// The screen that is on the stack while assets and stored data load. It ignores input.
import { text } from '../../core/text';
import type { Prompt } from '../input/prompt';
import { Screen, type Mood, type Outline } from './screen';

export class BootScreen extends Screen {
  readonly name = 'Boot';
  override readonly takesEveryKey = true;

  override get isBusy(): boolean {
    return true;
  }

  override get mood(): Mood {
    return 'silence';
  }

  outline(): Outline {
    return { heading: text.boot.loading };
  }

  prompts(): Prompt[] {
    return [];
  }
}
