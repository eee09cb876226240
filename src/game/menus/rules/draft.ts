// Draft: a rule set while it is being edited, and the menus and questions that all parts of the editor share.
// Stores every change; gives the rules as they stand, always with a live preview and a verdict on whether the fleet fits.
import { clamp } from '../../../core/lists';
import { done, ok, type Result } from '../../../core/result';
import { isOnSea, type Size } from '../../../core/rules/coordinates';
import { parseWholeNumber } from '../../../core/rules/fleet-text';
import type { RuleSet } from '../../../core/rules/rule-set';
import { text } from '../../../core/text';
import type { MapDraft } from '../../career/map-drafts';
import type { Needs } from '../../career/services';
import type { Entry } from '../../shell/menu';
import { MenuScreen, type Shortcut } from '../../shell/menu-screen';
import { NameEntryScreen } from '../../shell/name-entry';
import { previewOf } from './preview';

export interface TypedQuestion {
  readonly heading: string;
  readonly initial?: string;
  readonly note?: string;
  readonly limit: number;
}

interface MenuWays {
  readonly back?: () => void;
  readonly shortcuts?: () => readonly Shortcut[];
}

export class Draft {
  readonly from: MapDraft['from'];
  rules: RuleSet;
  submerged: MapDraft['submerged'];
  /** Since the editor was opened. */
  isChanged = false;

  constructor(
    { from, rules, submerged }: Omit<MapDraft, 'editedAt'>,
    private readonly store: (draft: MapDraft) => void,
    readonly services: Needs<'navigator' | 'feedback' | 'controls' | 'scheduler'>,
  ) {
    [this.from, this.rules, this.submerged] = [from, rules, submerged];
  }

  get fit(): Result {
    return previewOf(this.rules).fit;
  }

  get verdict(): string {
    const { fit } = this;
    return fit.ok ? text.editor.fits : fit.message;
  }

  change(change: Partial<RuleSet>): void {
    const before = this.verdict;
    this.rules = { ...this.rules, ...change };
    this.isChanged = true;
    const { from, rules, submerged } = this;
    this.store({ from, rules, submerged, editedAt: this.services.scheduler.date() });
    if (this.verdict !== before) this.services.feedback.say(this.verdict);
  }

  /** Islands that fall off a smaller sea come back if it grows again. */
  resize(change: Partial<Size>): void {
    const sea = { ...this.rules.sea, ...change };
    const islands = [...sea.islands, ...this.submerged];
    this.submerged = islands.filter((island) => !isOnSea(island, sea));
    this.change({ sea: { ...sea, islands: islands.filter((island) => isOnSea(island, sea)) } });
  }

  removeAllIslands(): void {
    this.submerged = [];
    this.change({ sea: { ...this.rules.sea, islands: [] } });
  }

  /** Opens a menu of the editor, with the preview and the verdict beside every entry. */
  openMenu(heading: () => string, list: () => readonly Entry[], { back, shortcuts }: MenuWays = {}): MenuScreen {
    const { navigator, feedback } = this.services;
    const entries = () => {
      const { picture, summary, fit } = previewOf(this.rules);
      return list().map((entry) => ({ ...entry, picture, title: summary, about: this.verdict, isWarning: !fit.ok }));
    };
    const screen = new MenuScreen(
      () => ({
        name: 'RuleEditor',
        heading: heading(),
        entries,
        exits: { back: back ?? (() => navigator.pop()) },
        get shortcuts() {
          return shortcuts?.() ?? [];
        },
      }),
      feedback,
    );
    navigator.push(screen);
    return screen;
  }

  /** Asks until `parse` accepts the answer. */
  ask<T>(question: () => TypedQuestion, parse: (typed: string) => Result<T>, use: (answer: T) => void): void {
    const { navigator } = this.services;
    const back = () => navigator.pop();
    const accept = (typed: string) => {
      const answer = parse(typed);
      if (!answer.ok) return answer;
      back();
      use(answer.value);
      return done;
    };
    navigator.push(
      new NameEntryScreen(() => ({ initial: '', ...question(), placeholder: '', accept, back }), this.services),
    );
  }

  /** An entry for a line of text. */
  words(
    id: string,
    label: () => string,
    value: string,
    limit: number,
    set: (typed: string) => void,
    parse: (typed: string) => Result<string> = ok,
  ): Entry {
    const choose = () => this.ask(() => ({ heading: label(), initial: value, limit }), parse, set);
    return { id, label: label(), value: value || text.editor.none, choose };
  }

  /** An entry for a number: the arrows step it, and choosing it lets it be typed. */
  number(
    id: string,
    label: () => string,
    value: number,
    { least, most }: { least: number; most: number },
    set: (number: number) => void,
  ): Entry {
    const question = () => ({
      heading: label(),
      initial: String(value),
      note: text.editor.range({ least, most }),
      limit: 6,
    });
    return {
      id,
      label: label(),
      value: String(value),
      verb: text.editor.typeIt,
      adjust: (step) => set(clamp(value + step, least, most)),
      choose: () => this.ask(question, (typed) => parseWholeNumber(typed, least, most), set),
    };
  }
}
