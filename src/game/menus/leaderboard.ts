// Leaderboard screen: one top ten at a time, with the game just played lit, or a word on how near it came.
// Takes the tables and that game's standing; gives rows, turns from table to table, and filters by opponent.
import { at, cycle, wrap } from '../../core/lists';
import type { Level } from '../../core/rules/commands';
import { rulesName } from '../../core/rules/naming';
import { PRESETS } from '../../core/rules/presets';
import { dates, shownName, text } from '../../core/text';
import type { Score } from '../career/score-format';
import { levelsIn, opponentOf, topTen, type ScoreTable } from '../career/score-tables';
import { STEPS, type Button, type EntryAction } from '../input/actions';
import type { Prompt } from '../input/prompt';
import type { Feedback } from '../shell/feedback';
import { takeExit } from '../shell/menu-screen';
import { Screen, type Outline } from '../shell/screen';

export interface LeaderboardPlan {
  /** At least one. */
  readonly tables: readonly ScoreTable[];
  readonly first?: ScoreTable | undefined;
  /** The opponent that the first table is filtered by. */
  readonly level?: Level | null;
  /** The game whose row is lit. */
  readonly gameId?: string | undefined;
  /** Said about the first table. */
  readonly remark?: () => string | undefined;
  readonly watch?: ((score: Score) => void) | undefined;
  /** Nobody is named but by their initials, so a beaten person is not. */
  readonly isAnonymous?: boolean;
  readonly leave: () => void;
  /** What leaving leads to, if it is not just the way out. */
  readonly leaveLabel?: () => string;
}

export interface OpponentFilter {
  readonly id: string;
  readonly level: Level | null;
  readonly label: string;
  readonly isCurrent: boolean;
}

export interface ScoreRow {
  readonly rank: number;
  readonly name: string;
  readonly figure: number;
  readonly opponent: string;
  readonly day: string;
  readonly isNew: boolean;
  readonly isSelected: boolean;
}

const describeRow = (row: ScoreRow) =>
  text.scores.row({
    rank: row.rank,
    name: row.name,
    missiles: row.figure,
    opponent: row.opponent,
    day: row.day,
    isNew: row.isNew,
  });

/** What the Leaderboard scene draws. */
export interface TopTen {
  readonly title: string;
  readonly remark: string | undefined;
  readonly filters: readonly OpponentFilter[];
  readonly columns: typeof text.scores.columns;
  readonly rows: readonly ScoreRow[];
}

export class LeaderboardScreen extends Screen implements TopTen {
  readonly name = 'Leaderboard';
  readonly columns = text.scores.columns;
  override readonly isCareful: boolean;
  private table: ScoreTable;
  /** `null` for every opponent. */
  private level: Level | null;
  /** The row that would be watched. */
  private selected = 0;

  constructor(
    private readonly plan: LeaderboardPlan,
    private readonly feedback: Feedback,
  ) {
    super();
    this.table = plan.first ?? at(plan.tables, 0);
    this.level = this.firstLevel;
    this.selectNew();
    this.isCareful = plan.remark?.() !== undefined;
  }

  get title(): string {
    const { table, level } = this;
    const opponent = level
      ? text.difficulty.levels[level].label
      : text.scores.anyOpponent({ isPeople: table.isAgainstPeople });
    return text.scores.table({
      rules: rulesName(PRESETS[table.preset]),
      opponent,
      span: table.span === 'all-time' ? 'always' : table.span,
    });
  }

  get remark(): string | undefined {
    const isFirst = this.table === (this.plan.first ?? this.table) && this.level === this.firstLevel;
    return isFirst ? this.plan.remark?.() : undefined;
  }

  /** None unless the table has scores against several levels. */
  get filters(): OpponentFilter[] {
    const levels = levelsIn(this.table);
    return (levels.length > 1 ? [null, ...levels] : []).map((level) => ({
      id: level ?? 'all',
      level,
      label: level ? text.difficulty.levels[level].label : text.scores.allLevels,
      isCurrent: level === this.level,
    }));
  }

  private get firstLevel(): Level | null {
    return this.filters.find(({ level }) => level === this.plan.level)?.level ?? null;
  }

  private get scores(): Score[] {
    return topTen(this.table, this.level);
  }

  get rows(): ScoreRow[] {
    return this.scores.map((score, place) => ({
      rank: place + 1,
      name: shownName(score.name),
      figure: score.missiles,
      opponent: this.plan.isAnonymous && !score.level ? text.scores.unnamedRival : opponentOf(score),
      day: dates.day(score.date),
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
    const filter: Prompt[] = this.filters.length ? [{ button: 'next', label: text.scores.filter }] : [];
    return [...turn, ...filter, ...watch, { button: 'confirm', label: this.plan.leaveLabel?.() ?? text.common.done }];
  }

  override show(): void {
    if (this.remark) this.feedback.say(this.remark);
    if (this.rows.some((row) => row.isNew)) this.feedback.cue('coin');
  }

  protected override press(button: Button): void {
    const { tables, leave, watch } = this.plan;
    const step = STEPS[button];
    if (button === 'rotate') return watch?.(at(this.scores, this.selected));
    const levels = this.filters.map(({ level }) => level);
    if (button === 'next' && levels.length) return this.turnTo(this.table, cycle(levels, this.level, 1));
    if (takeExit(button === 'confirm' ? 'back' : button, { back: leave }, this.feedback) || !step) return;
    if (step.y) return this.select(this.selected + step.y);
    this.turnTo(cycle(tables, this.table, step.x), this.level);
  }

  protected override pointAtEntry({ id, gesture }: EntryAction): void {
    if (gesture !== 'tap') return;
    const filter = this.filters.find((candidate) => candidate.id === id);
    if (filter) this.turnTo(this.table, filter.level);
    else if (Number.isInteger(Number(id))) this.select(Number(id));
  }

  /** The filter holds from table to table, for as long as it leaves something to show. */
  private turnTo(table: ScoreTable, level: Level | null): void {
    this.table = table;
    this.level = this.filters.some((filter) => filter.level === level) ? level : null;
    this.selectNew();
    this.feedback.cue('move');
    this.feedback.say(this.title);
  }

  private selectNew(): void {
    this.selected = Math.max(
      0,
      this.scores.findIndex((score) => score.id === this.plan.gameId),
    );
  }

  private select(place: number): void {
    if (!this.plan.watch) return;
    this.selected = wrap(place, this.scores.length);
    this.feedback.cue('move');
    this.feedback.say(describeRow(at(this.rows, this.selected)));
  }
}
