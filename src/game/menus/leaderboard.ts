// Leaderboard screen: one top ten at a time, with the game just played lit, or a word on how near it came.
// Takes the tables and that game's standing; gives rows, and turns from table to table.
import { at, cycle, wrap } from '../../core/lists';
import { rulesName } from '../../core/rules/naming';
import { PRESETS } from '../../core/rules/presets';
import * as text from '../../core/text';
import type { Score } from '../career/score-format';
import { opponentOf, type ScoreTable } from '../career/score-tables';
import { STEPS, type Button, type EntryAction } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Feedback } from '../shell/feedback';
import { takeExit } from '../shell/menu-screen';
import { Screen, type Outline } from '../shell/screen';

export interface LeaderboardPlan {
  /** At least one. */
  readonly tables: readonly ScoreTable[];
  readonly first?: ScoreTable | undefined;
  /** The game whose row is lit. */
  readonly gameId?: string | undefined;
  /** Said about the first table. */
  readonly remark?: string | undefined;
  readonly watch?: ((score: Score) => void) | undefined;
  /** Nobody is named but by their initials, so a beaten person is not. */
  readonly isAnonymous?: boolean;
  readonly leave: () => void;
}

export interface ScoreRow {
  readonly rank: number;
  readonly name: string;
  readonly missiles: number;
  readonly opponent: string;
  readonly day: string;
  readonly isNew: boolean;
  readonly isSelected: boolean;
}

const describeRow = (row: ScoreRow) =>
  text.scores.row(row.rank, row.name, row.missiles, row.opponent, row.day, row.isNew);

export class LeaderboardScreen extends Screen {
  readonly name = 'Leaderboard';
  override readonly isCareful: boolean;
  private table: ScoreTable;
  /** The row that would be watched. */
  private selected: number;

  constructor(
    private readonly plan: LeaderboardPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    this.table = plan.first ?? at(plan.tables, 0);
    this.selected = Math.max(
      0,
      this.table.scores.findIndex((score) => score.id === plan.gameId),
    );
    this.isCareful = plan.remark !== undefined;
  }

  get title(): string {
    return text.scores.table(rulesName(PRESETS[this.table.preset]), this.table.isAgainstPeople, this.table.span);
  }

  get remark(): string | undefined {
    return this.table === (this.plan.first ?? this.table) ? this.plan.remark : undefined;
  }

  get rows(): ScoreRow[] {
    return this.table.scores.map((score, place) => ({
      rank: place + 1,
      name: score.name,
      missiles: score.missiles,
      opponent: this.plan.isAnonymous && !score.level ? text.scores.unnamedRival : opponentOf(score),
      day: text.scores.day(score.date),
      isNew: score.id === this.plan.gameId,
      isSelected: this.plan.watch !== undefined && place === this.selected,
    }));
  }

  outline(): Outline {
    const items = this.rows.map(describeRow);
    return {
      heading: text.scores.heading,
      notes: [this.title, ...(this.remark ? [this.remark] : [])],
      lists: [{ label: this.title, items }],
    };
  }

  prompts(): Prompt[] {
    const turn: Prompt[] = this.plan.tables.length > 1 ? [{ button: 'right', label: text.scores.otherTable }] : [];
    const watch: Prompt[] = this.plan.watch
      ? [
          { button: 'upDown', label: text.common.choose },
          { button: 'rotate', label: text.replays.watch },
        ]
      : [];
    return [...turn, ...watch, { button: 'confirm', label: text.common.done }];
  }

  override show(): void {
    if (this.remark) this.feedback.say(this.remark);
    if (this.rows.some((row) => row.isNew)) this.feedback.cue('coin');
  }

  protected override press(button: Button): void {
    const { tables, leave, watch } = this.plan;
    const step = STEPS[button];
    if (button === 'rotate') return watch?.(at(this.table.scores, this.selected));
    if (takeExit(button === 'confirm' ? 'back' : button, { back: leave }, this.feedback) || !step) return;
    if (step.y) return this.select(this.selected + step.y);
    this.table = cycle(tables, this.table, step.x);
    this.selected = 0;
    this.feedback.cue('move');
    this.feedback.say(this.title);
  }

  protected override pointAtEntry({ id, gesture }: EntryAction): void {
    if (gesture === 'tap') this.select(Number(id));
  }

  private select(place: number): void {
    if (!this.plan.watch) return;
    this.selected = wrap(place, this.table.scores.length);
    this.feedback.cue('move');
    this.feedback.say(describeRow(at(this.rows, this.selected)));
  }
}
