// Menu screen: a heading over a menu, with a way back.
// Takes a plan: the scene's name, the entries and the exits; gives a screen.
import { text } from '../../core/text';
import type { Button } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Badge, Feedback } from './feedback';
import { Menu, type Entry } from './menu';
import { Screen, type Outline } from './screen';

export interface Exits {
  /** One step back. */
  readonly back: () => void;
  /** The pause button: all the way out, where that is further than one step. */
  readonly escape?: () => void;
}

export interface Shortcut {
  readonly button: Button;
  readonly label: string;
  readonly act: () => void;
}

export interface MenuPlan {
  readonly name: string;
  readonly heading: string;
  readonly notes?: readonly string[];
  readonly entries: () => readonly Entry[];
  /** Only the title screen has none. */
  readonly exits?: Exits;
  readonly backLabel?: string;
  /** Further buttons, each with a prompt. */
  readonly shortcuts?: readonly Shortcut[];
  readonly isCareful?: boolean;
  readonly badges?: () => readonly Badge[];
}

/** Takes the exit that a button stands for, if it stands for one. */
export function takeExit(button: Button, exits: Exits, feedback: Feedback): boolean {
  if (button !== 'back' && button !== 'pause') return false;
  feedback.cue('back');
  (button === 'pause' ? (exits.escape ?? exits.back) : exits.back)();
  return true;
}

/** For a screen that only waits to be passed: confirming goes on, and the other exits are as usual. */
export function passOn(button: Button, exits: Exits & { readonly proceed: () => void }, feedback: Feedback): void {
  if (takeExit(button, exits, feedback) || button !== 'confirm') return;
  feedback.cue('confirm');
  exits.proceed();
}

export class MenuScreen extends Screen {
  readonly name: string;
  readonly menu: Menu;
  override readonly isCareful: boolean;

  constructor(
    /** Asked at each drawing, so that its words follow the language. */
    private readonly makePlan: () => MenuPlan,
    protected readonly feedback: Feedback,
  ) {
    super();
    const { name, isCareful = false } = makePlan();
    [this.name, this.isCareful] = [name, isCareful];
    this.menu = new Menu(() => this.plan.entries(), feedback);
  }

  protected get plan(): MenuPlan {
    return this.makePlan();
  }

  override get badges(): readonly Badge[] {
    return this.plan.badges?.() ?? [];
  }

  outline(): Outline {
    const { about } = this.menu.current;
    return {
      heading: this.plan.heading,
      notes: [...(this.plan.notes ?? []), ...(about ? [about] : [])],
      menu: this.menu,
    };
  }

  prompts(): Prompt[] {
    const back: Prompt = { button: 'back', label: this.plan.backLabel ?? text.common.back };
    return [...this.menu.prompts(), ...(this.plan.shortcuts ?? []), ...(this.plan.exits ? [back] : [])];
  }

  protected override press(button: Button): void {
    const shortcut = this.plan.shortcuts?.find((candidate) => candidate.button === button);
    if (shortcut && button === 'confirm') this.feedback.cue('confirm');
    if (shortcut) shortcut.act();
    else if (!this.plan.exits || !takeExit(button, this.plan.exits, this.feedback)) this.menu.press(button);
  }
}
