// Screen: the model behind one screen. It decides everything; its scene and the HTML mirror only show it.
// Takes actions; gives an outline of what is on it and the prompts for what can be pressed.
import type { Action, Button, CellAction, Device, EntryAction } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { BoardPicture } from './board-picture';
import type { Badge } from './feedback';
import type { Menu } from './menu';
import type { TextField } from './text-field';

/** Longer than the gap in a double press. */
export const DOUBLE_PRESS_MS = 300;

/** Each adds a layer to the battle's music. */
export const BATTLE_MOODS = ['battle', 'clash', 'fray', 'tension', 'climax'] as const;
/** What a screen has behind its effects: nothing, the sea alone, or the sea and some music. */
export type Mood = 'silence' | 'sea' | 'menu' | (typeof BATTLE_MOODS)[number];

export const SKIES = ['clear', 'overcast', 'rain', 'dawn', 'aurora'] as const;
export type Sky = (typeof SKIES)[number];

export interface ListOutline {
  /** For the keys that read these out. */
  readonly kind?: 'fleet' | 'log';
  readonly label: string;
  readonly items: readonly string[];
}

export interface Outline {
  readonly heading: string;
  readonly notes?: readonly string[];
  /** An address to pass on, which the mirror makes a real link. */
  readonly link?: string;
  /** Text for the player to copy by hand, which the mirror shows for real. */
  readonly selectable?: string;
  readonly menu?: Menu;
  readonly boards?: readonly BoardPicture[];
  readonly lists?: readonly ListOutline[];
}

export abstract class Screen {
  /** What the page calls it, in `data-screen`. */
  abstract readonly name: string;
  /** A stray press here would cost something, so a double press is guarded against at any speed. */
  readonly isCareful: boolean = false;
  /** Drumming on a button keeps a careful screen deaf for up to this long. */
  readonly drummingMs: number = 1500;
  /** Passing it shows a secret, so no run of presses that began before it came up may pass it. */
  readonly endsRuns: boolean = false;
  /** Even mute and full screen come to this screen. */
  readonly takesEveryKey: boolean = false;

  /** It belongs to a game, but comes before the play, so there is nothing for a cabinet's Start to pause. */
  readonly awaitsStart: boolean = false;

  /** The button that a tap anywhere on it presses, if any. */
  readonly tapPresses: Button | null = null;

  /** It wants the next physical key or pad control itself, to bind it. */
  readonly isListening: boolean = false;

  /** What is being typed, if anything. */
  field: TextField | null = null;
  /** Set by a flow that lets only certain devices act here. */
  admits: (action: Action) => boolean = () => true;

  /** An animation is playing, or it is somebody else's turn. */
  get isBusy(): boolean {
    return false;
  }

  /** Its own, beside those that stay from screen to screen. */
  get badges(): readonly Badge[] {
    return [];
  }

  /** The key of the scene that draws it. */
  get scene(): string {
    return this.name;
  }

  /** The screen that is drawn for this one: itself, unless it is showing another. */
  get stage(): Screen {
    return this;
  }

  get isTyping(): boolean {
    return this.field !== null;
  }

  get mood(): Mood {
    return 'menu';
  }

  /** `null` leaves the sky as the last screen had it. */
  get sky(): Sky | null {
    return null;
  }

  abstract outline(): Outline;
  abstract prompts(): Prompt[];

  handle(action: Action): void {
    if (action.kind === 'button') this.press(action.button, action.device);
    else if (action.kind === 'entry') this.pointAtEntry(action);
    else if (action.kind === 'cell') this.pointAtCell(action, action.device);
    else if (action.kind === 'scroll') this.scroll(action.step);
    else if (action.kind === 'text') this.field?.set(action.value);
  }

  /** It has come to the top of the stack, for the first time or again. */
  show(): void {}
  /** It is covered or gone. Nothing of it may keep running. */
  hide(): void {}
  /** The language has changed, so a passing message in the old one goes. */
  forgetWords(): void {}

  protected press(_button: Button, _device: Device): void {}
  protected pointAtCell(_action: CellAction, _device: Device): void {}
  protected scroll(step: number): void {
    this.outline().menu?.scroll(step);
  }
  protected pointAtEntry(action: EntryAction): void {
    this.outline().menu?.point(action);
  }
}
