// What a screen offers to be pressed, whatever the device.
import type { Button } from '../../core/controls/bindings';

/** Something that can be pressed now. All but the groups of directions are also buttons on screen. */
export interface Prompt {
  readonly button: Button | 'move' | 'upDown' | 'leftRight';
  readonly label: string;
  /** A finger does this by tapping the thing itself. */
  readonly isImplied?: boolean;
  /** The key to show while the bindings rest. */
  readonly key?: string;
  /** It can be pressed, but it is not the thing to do next. */
  readonly isDim?: boolean;
}

/** The button that a prompt presses when it is tapped. */
export function buttonOf({ button }: Prompt): Button | null {
  return button === 'move' || button === 'upDown' || button === 'leftRight' ? null : button;
}

/** What the keyboard and the pads need to know of the current screen. */
export interface InputTarget {
  readonly isTyping: boolean;
  readonly isListening: boolean;
  prompts(): Prompt[];
}
