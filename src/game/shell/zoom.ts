// Zoom: how closely a large sea is looked at. Seas of the usual size have none.
// Takes the zoom buttons; gives a level, and the prompts for it.
import { clamp } from '../../core/lists';
import type { Size } from '../../core/rules/coordinates';
import { text } from '../../core/text';
import type { Button } from '../input/actions';
import type { Prompt } from '../input/prompt';

/** The whole sea, however small that makes its squares. At 0 they are large enough to aim at. */
export const WHOLE_SEA = -1;
const CLOSEST = 2;
const USUAL_SIDE = 10;
/** Beyond this, the squares of a whole sea are too small to point at. */
const VAST_SIDE = 20;

export class Zoom {
  level = 0;
  private readonly side: number;

  constructor(sea: Size) {
    this.side = Math.max(sea.width, sea.height);
  }

  private get isLarge(): boolean {
    return this.side > USUAL_SIDE;
  }

  /** A tap on the whole of a vast sea goes back to squares that can be aimed at. Returns whether it did. */
  closeIn(): boolean {
    const isTooFar = this.level === WHOLE_SEA && this.side > VAST_SIDE;
    if (isTooFar) this.level = 0;
    return isTooFar;
  }

  /** Returns whether the button was a zoom button. */
  press(button: Button): boolean {
    const step = button === 'zoomIn' ? 1 : button === 'zoomOut' ? -1 : 0;
    if (this.isLarge) this.level = clamp(this.level + step, WHOLE_SEA, CLOSEST);
    return step !== 0;
  }

  prompts(): Prompt[] {
    return this.isLarge
      ? (['zoomIn', 'zoomOut'] as const).map((button) => ({ button, label: text.controls.actions[button] }))
      : [];
  }
}
