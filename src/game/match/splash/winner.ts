// The result of a duel: who won and how well, both fleets revealed, and the ways on.
// Its parts come in over a moment, which any press cuts short. The coach's verdict joins them when it is ready.
import { at } from '../../../core/lists';
import { gradeGame, type GameGrade } from '../../../core/match/grade';
import type { Highlights, RatedShot } from '../../../core/match/review';
import type { Series } from '../../../core/match/series';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { makeCoord, type Coord } from '../../../core/rules/coordinates';
import type { View } from '../../../core/rules/view';
import { Timer } from '../../../core/scheduler';
import { perLanguage, percentFigure, text } from '../../../core/text';
import { isCommitment, type Action, type Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { Badge } from '../../shell/feedback';
import { Menu } from '../../shell/menu';
import { takeExit, type Shortcut } from '../../shell/menu-screen';
import { Screen, type Mood, type Outline, type Sky } from '../../shell/screen';
import type { ShellNeeds } from '../../shell/services';
import { PACES, type Speed } from '../../shell/settings';
import { describeRivalry } from '../rivalry';
import { resultSide, type ResultSide } from './result-sides';

export interface WinnerPlan {
  readonly view: View;
  readonly winner: Seat;
  /** The one person in the game, if there is just one. */
  readonly you: Seat | null;
  /** With this game in it. `null` where there are no rematches. */
  readonly series: Series | null;
  readonly speed: Speed;
  /** How the game ended, if not with the last ship. */
  readonly forfeit?: string | null;
  /** The records that the game has set. */
  readonly honours: readonly string[];
  /** A line on the medals that it has earned. */
  readonly medals: string | null;
  /** Why it does not score, and what the Admiral has noticed. */
  readonly remarks: readonly (string | null)[];
  /** Asks the coach about the graded captain's shots. `null` where that would take too long. */
  readonly findHighlights: (() => Promise<Highlights>) | null;
  readonly badges?: readonly Badge[];
  readonly shortcuts: readonly Shortcut[];
  readonly proceed: () => void;
  readonly rematch: (() => void) | null;
}

/** The coach's best or worst shot. */
export interface ShotVerdict {
  readonly kind: 'best' | 'worst';
  readonly title: string;
  readonly detail: string;
  /** `null` while the coach is at work, and where there is no such shot. */
  readonly spot: { readonly seat: Seat; readonly cell: Coord } | null;
}

export const REMATCH_BUTTON: Button = 'shuffle';
/** The screen's first frames are its dearest, so the coach begins after them. */
const COACH_DELAY_MS = 500;

export class WinnerScreen extends Screen {
  readonly name = 'Splash';
  override readonly isCareful = true;
  readonly menu: Menu;
  readonly isDefeat: boolean;
  readonly grade: GameGrade | null;
  /** When the parts began to come in, and how long they take. `null` once they all have. */
  entrance: { readonly startedAt: number; readonly ms: number } | null = null;

  private readonly worded: () => WinnerPlan;
  private readonly wordedSides: () => readonly ResultSide[];
  private readonly entering: Timer;
  private readonly coaching: Timer;
  private highlights: Highlights | 'unasked' | 'asked' = 'unasked';
  private hasShown = false;

  constructor(
    makePlan: () => WinnerPlan,
    private readonly services: ShellNeeds<'feedback' | 'scheduler'>,
  ) {
    super();
    this.worded = perLanguage(makePlan);
    const { plan } = this;
    const { view, winner, you } = plan;
    const first = you ?? 0;
    this.isDefeat = you !== null && you !== winner;
    this.wordedSides = perLanguage(() => [first, otherSeat(first)].map((seat) => resultSide(view, seat, you)));
    this.grade = gradeGame(view, this.graded.seat);
    this.entering = new Timer(services.scheduler);
    this.coaching = new Timer(services.scheduler);
    const entries = () => [
      { id: 'continue', label: text.winner.continue, choose: plan.proceed },
      ...(plan.rematch ? [{ id: 'rematch', label: text.winner.rematch, choose: plan.rematch }] : []),
    ];
    this.menu = new Menu(entries, services.feedback, entries().length);
  }

  get plan(): WinnerPlan {
    return this.worded();
  }

  /** One's own first, as in the Versus beat. */
  get sides(): readonly ResultSide[] {
    return this.wordedSides();
  }

  /** Whose game is graded: the one person's, or else the winner's. */
  get graded(): ResultSide {
    return this.sideOf(this.plan.you ?? this.plan.winner);
  }

  override get scene(): string {
    return 'Result';
  }

  override get mood(): Mood {
    return 'sea';
  }

  override get sky(): Sky {
    return this.isDefeat ? 'rain' : 'clear';
  }

  override get isBusy(): boolean {
    return this.entrance !== null;
  }

  override get badges(): readonly Badge[] {
    return this.plan.badges ?? [];
  }

  get heading(): string {
    if (this.plan.you === null) return text.winner.wins({ name: this.graded.name });
    return this.isDefeat ? text.winner.defeat : text.winner.victory;
  }

  get remark(): string {
    return [this.plan.medals, ...this.plan.remarks].filter(Boolean).join(' ');
  }

  /** It has room for few words, so medals are named in the remark. */
  get ribbon(): string {
    const { honours, medals } = this.plan;
    return honours.join(' ') || (medals ? text.medals.ribbon : '');
  }

  /** The grade in words, and what it is measured against. */
  get gradeWords(): { readonly title: string; readonly detail: string } | null {
    if (!this.grade) return null;
    const { letter, level, usual } = this.grade;
    const { you } = this.plan;
    return {
      title: text.winner.gradeTitle({
        name: you === null ? this.graded.name : null,
        word: text.winner.grades[letter].word,
      }),
      detail: text.winner.usual({ level: text.difficulty.levels[level].label, missiles: usual }),
    };
  }

  get verdicts(): ShotVerdict[] {
    const { highlights } = this;
    const words = text.winner.shots;
    if (!this.plan.findHighlights) return [];
    return (['best', 'worst'] as const).map((kind) => {
      const { title, none, about } = words[kind];
      const unplaced = { kind, title: title({ cell: null, name: null }), spot: null };
      if (typeof highlights === 'string') return { ...unplaced, detail: words.awaited };
      const shot: RatedShot | null = highlights[kind];
      if (!shot) return { ...unplaced, detail: none };
      const roughly = (share: number) => text.common.percent({ figure: percentFigure(share) });
      const detail = about({
        chance: roughly(shot.chance),
        better: makeCoord(shot.best),
        betterChance: roughly(shot.bestChance),
      });
      const name = this.plan.you === null ? this.graded.name : null;
      return {
        kind,
        title: title({ cell: makeCoord(shot.cell), name }),
        detail,
        spot: { seat: shot.target, cell: shot.cell },
      };
    });
  }

  outline(): Outline {
    const { heading, sides, menu } = this;
    const { option } = text.common;
    return {
      heading,
      notes: [
        ...this.news,
        ...sides.map(({ name, missiles, accuracy }) =>
          option({ label: name, value: text.winner.record({ missiles, accuracy }) }),
        ),
        ...sides.map(({ owner, fate }) => text.winner.caption({ title: owner, detail: fate })),
        ...this.verdicts.map(({ title, detail }) => text.winner.caption({ title, detail })),
      ],
      boards: (this.plan.you === null ? sides : sides.toReversed()).map((side) => side.board),
      menu,
    };
  }

  prompts(): Prompt[] {
    const rematch: Prompt[] = this.plan.rematch
      ? [{ button: REMATCH_BUTTON, label: text.winner.rematch, isImplied: true }]
      : [];
    return [...this.menu.prompts(), ...rematch, ...this.plan.shortcuts];
  }

  override show(): void {
    const { feedback, scheduler } = this.services;
    if (this.highlights === 'unasked') this.coaching.set(COACH_DELAY_MS, () => void this.askCoach());
    if (this.hasShown) return;
    this.hasShown = true;
    const ms = PACES[this.plan.speed].finale;
    if (ms) {
      this.entrance = { startedAt: scheduler.now(), ms };
      this.entering.set(ms, () => this.finishEntrance());
    }
    feedback.cue(this.isDefeat ? 'loss' : 'win');
    for (const line of this.news) feedback.say(line);
  }

  override hide(): void {
    this.coaching.cancel();
    this.finishEntrance();
  }

  /** The press that skipped the last shot may come again, and must not take the result away unseen. */
  override handle(action: Action): void {
    const isPress = isCommitment(action) || action.kind === 'button' || action.kind === 'other-key';
    const onlyFinishes = this.isBusy && isCommitment(action);
    if (isPress) this.finishEntrance();
    if (!onlyFinishes) super.handle(action);
  }

  protected override press(button: Button): void {
    const { shortcuts, rematch, proceed } = this.plan;
    const { feedback } = this.services;
    const act = button === REMATCH_BUTTON ? rematch : shortcuts.find((shortcut) => shortcut.button === button)?.act;
    if (act) {
      feedback.cue('confirm');
      act();
    } else if (!takeExit(button, { back: proceed }, feedback)) this.menu.press(button);
  }

  /** What is announced, in order. */
  private get news(): string[] {
    const { winner, you, series, forfeit, honours } = this.plan;
    const { name, missiles, accuracy } = this.sideOf(winner);
    const { grade, gradeWords } = this;
    const names = (series ?? []).map((_, seat) => (seat === you ? null : this.sideOf(seat).shownName));
    return [
      forfeit ??
        text.winner.summary({
          name: you === winner ? null : name,
          missiles,
          accuracy,
        }),
      ...honours,
      grade && gradeWords && text.winner.graded({ letter: text.winner.grades[grade.letter].letter, ...gradeWords }),
      series && text.series.standing({ score: describeRivalry(series, names) }),
      this.remark,
    ].flatMap((line) => line || []);
  }

  private sideOf(seat: Seat): ResultSide {
    return at(this.sides, Number(at(this.sides, 0).seat !== seat));
  }

  private finishEntrance(): void {
    this.entering.cancel();
    this.entrance = null;
    this.services.feedback.changed();
  }

  private async askCoach(): Promise<void> {
    const { findHighlights } = this.plan;
    if (!findHighlights) return;
    this.highlights = 'asked';
    this.highlights = await findHighlights();
    this.services.feedback.changed();
  }
}
