// The top ten voyages, with the one just sailed lit.
import { at } from '../../../core/lists';
import * as text from '../../../core/text';
import * as words from '../../../core/text/voyage';
import type { VoyageScore } from '../../career/voyage-scores';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { ScoreRow, TopTen } from '../../menus/leaderboard';
import type { Feedback } from '../../shell/feedback';
import { passOn } from '../../shell/menu-screen';
import { Screen, type Outline } from '../../shell/screen';

export class TopTenScreen extends Screen implements TopTen {
  readonly name = 'Leaderboard';
  override readonly isCareful = true;
  readonly title = words.topTen.title;
  readonly columns = words.topTen.columns;
  readonly remark = undefined;
  readonly filters = [];
  readonly rows: readonly ScoreRow[];

  constructor(
    private readonly plan: {
      readonly scores: readonly VoyageScore[];
      readonly newId?: string;
      readonly leave: () => void;
    },
    private readonly feedback: Feedback,
  ) {
    super();
    this.rows = plan.scores.map(({ id, name, points, sunkAt, claim }, place) => ({
      rank: place + 1,
      name,
      figure: points,
      opponent: words.topTen.reached(sunkAt, at(words.ranks, claim.log.rank - 1).name),
      day: text.scores.day(claim.date),
      isNew: id === plan.newId,
      isSelected: false,
    }));
  }

  outline(): Outline {
    const items = this.rows.map((row) =>
      words.topTen.row(row.rank, row.name, row.figure, row.opponent, row.day, row.isNew),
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
