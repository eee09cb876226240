// The line that a battle screen is showing: it is spoken, read out, and taken down after a while.
import type { Character, Expression, Lines, Occasion } from '../../../core/rules/characters';
import { hasHit, type Report, type Seat } from '../../../core/rules/commands';
import type { View } from '../../../core/rules/view';
import { Timer } from '../../../core/scheduler';
import { text } from '../../../core/text';
import type { Needs } from '../../career/services';
import type { Banter, Line } from '../banter';
import { portraitIn, type Portrait } from './portrait';

const linesOf = (character: Character): Lines[Character] => text.lines[character];

const SHOWN_MS = 3400;
const LETTERS_PER_SYLLABLE = 4;

const EXPRESSIONS: Readonly<Record<Occasion, Expression>> = {
  greeting: 'calm',
  rematch: 'calm',
  firstHit: 'gloating',
  streak: 'gloating',
  drought: 'calm',
  battered: 'hurt',
  spared: 'gloating',
  sank: 'gloating',
  lostShip: 'hurt',
  closing: 'gloating',
  lastShip: 'hurt',
  hunch: 'gloating',
  won: 'gloating',
  lost: 'beaten',
};

export class Speech {
  private line: (Line & { readonly answers: View }) | null = null;
  private readonly timer: Timer;

  constructor(
    private readonly banter: Banter,
    private readonly services: Needs<'scheduler' | 'feedback' | 'settings'>,
  ) {
    this.timer = new Timer(services.scheduler);
  }

  /** A captain who speaks wears the face that goes with the line, until something else happens. */
  portraitOf(view: View, seat: Seat): Portrait {
    const portrait = portraitIn(view, seat);
    if (this.line?.seat !== seat) return portrait;
    const { character, occasion, index, answers } = this.line;
    const expression = view === answers ? EXPRESSIONS[occasion] : portrait.expression;
    return { ...portrait, expression, line: linesOf(character)[occasion]?.[index] ?? null };
  }

  /** Lets a captain remark on the turn that has just landed, or with no reports on the start of the game. */
  answer(view: View, reports: readonly Report[]): void {
    const { settings, feedback } = this.services;
    const next = settings.current.banter && this.banter.lineFor(view, reports, text.lines);
    // Nobody goes on with an old line once they have been hit.
    if (reports.some((report) => report.target === this.line?.seat && hasHit(report))) this.hush();
    if (!next) return;
    this.line = { ...next, answers: view };
    const { character, expression, name, line } = this.portraitOf(view, next.seat);
    if (!line) return;
    this.timer.set(SHOWN_MS, () => {
      this.hush();
      feedback.changed();
    });
    feedback.speak({ character, expression, syllables: Math.ceil(line.length / LETTERS_PER_SYLLABLE) });
    feedback.say(text.rivals.says({ name, line }));
  }

  hush(): void {
    this.line = null;
    this.timer.cancel();
  }
}
