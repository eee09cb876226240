// The top ten voyages, with the one just sailed lit.
import { dates, shownName, text } from '../../../core/text';
import type { VoyageScore } from '../../career/voyage-scores';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { ScoreRow, TopTen } from '../../menus/leaderboard';
import type { Feedback } from '../../shell/feedback';
import { passOn } from '../../shell/menu-screen';
import { Screen, type Outline } from '../../shell/screen';
import { rankWords } from './ranks';

export class TopTenScreen extends Screen implements TopTen {
  readonly name = 'Leaderboard';
  override readonly isCareful = true;
  readonly columns = text.voyage.topTen.columns;
  readonly remark = undefined;
  readonly filters = [];

  constructor(
    private readonly plan: {
      readonly scores: readonly VoyageScore[];
      readonly newId?: string;
      readonly leave: () => void;
    },
    private readonly feedback: Feedback,
  ) {
    super();
  }

  get title(): string {
    return text.voyage.topTen.title;
  }

  get rows(): readonly ScoreRow[] {
    const { plan } = this;
    return plan.scores.map(({ id, name, points, sunkAt, date, rank }, place) => ({
      rank: place + 1,
      name: shownName(name),
      figure: points,
      opponent: text.voyage.topTen.reached({
        rank: rankWords(rank).name,
        battle: sunkAt === null ? null : sunkAt + 1,
      }),
      day: dates.day(date),
      isNew: id === plan.newId,
      isSelected: false,
    }));
  }

  outline(): Outline {
    const items = this.rows.map((row) =>
      text.voyage.topTen.row({
        rank: row.rank,
        name: row.name,
        points: row.figure,
        reached: row.opponent,
        day: row.day,
        isNew: row.isNew,
      }),
    );
    return { heading: text.scores.heading, notes: [this.title], lists: [{ label: this.title, items }] };
  }

  prompts(): Prompt[] {
    return [{ button: 'confirm', label: text.common.done }];
  }

  protected override press(button: Button): void {
    passOn(button, { proceed: this.plan.leave, back: this.plan.leave }, this.feedback);
  }
}
