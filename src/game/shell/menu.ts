// Menu: the one model behind every list of choices. A new menu is a short list of entries.
// Takes a function that lists the entries, then buttons and pointers; gives the current entry and its prompts.
import { at, clamp, cycle, wrap } from '../../core/lists';
import type { Character } from '../../core/rules/characters';
import { text } from '../../core/text';
import { STEPS, type Button, type EntryAction } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { BoardPicture } from './board-picture';
import type { Feedback } from './feedback';
import { neighbourOf, type Places } from './neighbours';

export interface Entry {
  readonly id: string;
  readonly label: string;
  /** An option's present value. */
  readonly value?: string;
  /** Has a check box, ticked or not. */
  readonly isChecked?: boolean;
  /** Keys shown in columns at the right. */
  readonly keycaps?: readonly string[];
  /** What the prompt calls choosing it. */
  readonly verb?: string;
  /** Smaller words under the label. */
  readonly detail?: string;
  /** Shown beside the menu while this is the current entry. */
  readonly about?: string;
  /** Stands over `about`, if not the label. */
  readonly title?: string;
  /** `about` tells of something that is wrong. */
  readonly isWarning?: boolean;
  readonly picture?: BoardPicture;
  /** Shown in place of a picture. */
  readonly face?: Character;
  /** It leads straight to playing, and is drawn larger than the rest. */
  readonly isMain?: boolean;
  readonly choose?: () => void;
  /** Left is -1 and right is 1. Choosing an option that has no `choose` adjusts it by 1. */
  readonly adjust?: (step: number) => void;
}

/** An entry as it is read out: `Speed: Fast`. */
export function entryText({ label, keycaps, isChecked, detail, ...entry }: Entry): string {
  const check = isChecked === undefined ? undefined : isChecked ? text.common.on : text.common.off;
  const value = entry.value ?? check ?? keycaps?.filter(Boolean).join(', ');
  const main = value === undefined ? label : text.common.option({ label, value });
  return detail ? `${main}, ${detail}` : main;
}

/** The `value` and `adjust` of an option that goes round a list of choices. */
export function choices<T>(options: readonly T[], current: T, word: (option: T) => string, set: (option: T) => void) {
  return { value: word(current), adjust: (step: number) => set(cycle(options, current, step)) };
}

/** The `value` and `adjust` of an option that is on or off. */
export function toggle(current: boolean, set: (on: boolean) => void) {
  return choices([false, true], current, (on) => (on ? text.common.on : text.common.off), set);
}

export class Menu {
  /** Where a scene has drawn the entries, if in columns side by side. They are in order down each, then the next. */
  places: Places = new Map();
  private currentId: string | null = null;
  private lastIndex = 0;

  constructor(
    private readonly list: () => readonly Entry[],
    private readonly feedback: Feedback,
    /** With more than one, entries lie in rows and left and right walk along them. */
    readonly columns = 1,
  ) {}

  get entries(): readonly Entry[] {
    return this.list();
  }

  /** The cursor stays with its entry as others come and go, and with its place if the entry itself goes. */
  get index(): number {
    const { entries } = this;
    const found = entries.findIndex((entry) => entry.id === this.currentId);
    return found >= 0 ? found : clamp(this.lastIndex, 0, entries.length - 1);
  }

  get current(): Entry {
    return at(this.entries, this.index);
  }

  select(id: string): void {
    this.currentId = id;
    this.lastIndex = this.index;
  }

  press(button: Button): void {
    const step = STEPS[button];
    // Down always takes the next entry, so it reaches every one however they lie.
    const followsPicture = step && (step.y < 0 || (step.x !== 0 && !this.current.adjust));
    const neighbour = followsPicture && neighbourOf(this.current.id, this.places, step);
    if (button === 'confirm') this.choose();
    else if (neighbour) this.moveTo(neighbour);
    else if (step?.x && this.columns === 1) this.adjust(step.x);
    else if (step) this.walk(step.x + step.y * (this.entries.length > this.columns ? this.columns : 1));
  }

  point({ id, gesture }: EntryAction): void {
    if (!this.entries.some((entry) => entry.id === id)) return;
    if (gesture === 'hover') return this.moveTo(id);
    this.select(id);
    if (gesture === 'tap') this.choose();
    else this.adjust(gesture === 'more' ? 1 : -1);
  }

  /** Unlike the arrows, it stops at the ends. */
  scroll(step: number): void {
    const entry = this.entries[this.index + step];
    if (entry) this.moveTo(entry.id);
  }

  prompts(): Prompt[] {
    const { choose, adjust, verb = text.common.select } = this.current;
    return [
      {
        button: this.columns > 1 ? 'leftRight' : this.places.size && !adjust ? 'move' : 'upDown',
        label: text.common.choose,
      },
      ...(adjust ? [{ button: 'leftRight', label: text.common.change } as const] : []),
      ...(choose ? [{ button: 'confirm', label: verb, isImplied: true } as const] : []),
    ];
  }

  private walk(steps: number): void {
    const { entries } = this;
    this.moveTo(at(entries, wrap(this.index + steps, entries.length)).id);
  }

  private moveTo(id: string): void {
    if (id !== this.current.id) this.feedback.cue('move');
    this.select(id);
  }

  private choose(): void {
    const { choose } = this.current;
    if (!choose) return this.adjust(1);
    this.feedback.cue('confirm');
    choose();
  }

  private adjust(step: number): void {
    const { adjust } = this.current;
    if (!adjust) return;
    adjust(step);
    this.feedback.cue('rotate');
  }
}
