// Leaderboard screen: one top ten at a time, with the game just played lit, or a word on how near it came.
// Takes the tables and that game's standing; gives rows, and turns from table to table.
import { at, wrap } from '../../core/lists';
import { PRESETS } from '../../core/rules/presets';
import * as text from '../../core/text';
import { opponentOf, type ScoreTable } from '../career/score-tables';
import type { Feedback } from '../feedback';
import { STEPS, type Button } from '../input/actions';
import { takeExit } from './menu-screen';
import { Screen, type Outline, type Prompt } from './screen';

export interface LeaderboardPlan {
  /** At least one. */
  readonly tables: readonly ScoreTable[];
  readonly first?: ScoreTable | undefined;
  /** The game whose row is lit. */
  readonly gameId?: string | undefined;
  /** Said about the first table. */
  readonly remark?: string | undefined;
  readonly leave: () => void;
}

export interface ScoreRow {
  readonly rank: number;
  readonly name: string;
  readonly missiles: number;
  readonly opponent: string;
  readonly day: string;
  readonly isNew: boolean;
}

const words = text.scores;

export class LeaderboardScreen extends Screen {
  readonly name = 'Leaderboard';
  override readonly isCareful: boolean;
  private table: ScoreTable;

  constructor(
    private readonly plan: LeaderboardPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    this.table = plan.first ?? at(plan.tables, 0);
    this.isCareful = plan.remark !== undefined;
  }

  get title(): string {
    return words.table(PRESETS[this.table.preset].name, this.table.isAgainstPeople, this.table.span);
  }

  get remark(): string | undefined {
    return this.table === (this.plan.first ?? this.table) ? this.plan.remark : undefined;
  }

  get rows(): ScoreRow[] {
    return this.table.scores.map((score, place) => ({
      rank: place + 1,
      name: score.name,
      missiles: score.missiles,
      opponent: opponentOf(score),
      day: words.day(score.date),
      isNew: score.id === this.plan.gameId,
    }));
  }

  outline(): Outline {
    const items = this.rows.map((row) => words.row(row.rank, row.name, row.missiles, row.opponent, row.day, row.isNew));
    return {
      heading: words.heading,
      notes: [this.title, ...(this.remark ? [this.remark] : [])],
      lists: [{ label: this.title, items }],
    };
  }

  prompts(): Prompt[] {
    const turn: Prompt[] = this.plan.tables.length > 1 ? [{ button: 'right', label: words.otherTable }] : [];
    return [...turn, { button: 'confirm', label: text.common.done }];
  }

  override show(): void {
    if (this.remark) this.feedback.say(this.remark);
    if (this.rows.some((row) => row.isNew)) this.feedback.cue('coin');
  }

  protected override press(button: Button): void {
    const { tables, leave } = this.plan;
    const step = STEPS[button]?.x;
    if (takeExit(button === 'confirm' ? 'back' : button, { back: leave }, this.feedback) || !step) return;
    this.table = at(tables, wrap(tables.indexOf(this.table) + step, tables.length));
    this.feedback.cue('move');
    this.feedback.say(this.title);
  }
}
