// The end of a voyage: its course, its fleet, its points and its seed, and the next voyage one press away.
import { describeFleet } from '../../../core/rules/fleet-text';
import { text } from '../../../core/text';
import type { Voyage } from '../../../core/voyage/voyage';
import type { Needs } from '../../career/services';
import type { Badge } from '../../shell/feedback';
import type { Entry } from '../../shell/menu';
import type { Outline, Sky } from '../../shell/screen';
import { CourseScreen } from './course';
import { linkTo } from './link';
import { rankWords } from './ranks';

export interface EndingPlan {
  /** On its score. */
  readonly remark: () => string | null;
  /** The rank that it has opened, if it has. */
  readonly newRank: number | null;
  readonly again: () => void;
  readonly topTen: (() => void) | null;
  readonly leave: () => void;
}

export class EndingScreen extends CourseScreen {
  readonly name = 'VoyageOver';
  /** `null` where there are no links. */
  readonly link: string | null;

  constructor(
    voyage: Voyage,
    private readonly plan: EndingPlan,
    private readonly services: Needs<'feedback' | 'venue' | 'site' | 'platform'>,
  ) {
    super(voyage, () => ({ label: text.voyage.ending.leave, act: plan.leave }), services.feedback);
    this.link = services.venue.has('links') ? linkTo(voyage.log, services.site.pageAddress) : null;
  }

  get cards(): readonly Entry[] {
    const [{ newRank, again, topTen }, { platform, feedback }, { link }] = [this.plan, this.services, this];
    const copy = async (address: string) => {
      if (await platform.copyText(address)) feedback.notify(text.voyage.ending.copied);
      else feedback.refuse(text.pause.notCopied);
    };
    const label = newRank ? text.voyage.ending.againAs({ rank: rankWords(newRank).name }) : text.voyage.ending.again;
    return [
      { id: 'again', label, isMain: true, choose: again },
      ...(topTen ? [{ id: 'scores', label: text.voyage.topTen.label, choose: topTen }] : []),
      ...(link ? [{ id: 'share', label: text.voyage.ending.share, choose: () => void copy(link) }] : []),
    ];
  }

  get isWon(): boolean {
    return this.voyage.phase === 'won';
  }

  get heading(): string {
    return this.isWon ? text.voyage.ending.won : text.voyage.ending.sunk;
  }

  get points(): string {
    return text.voyage.standing.points({ count: this.voyage.points });
  }

  get seed(): string {
    return text.voyage.ending.seed({ seed: this.voyage.log.seed });
  }

  override get note(): string {
    const { remark, newRank } = this.plan;
    const rank = newRank ? rankWords(newRank) : null;
    return [remark(), rank && text.voyage.ending.opened({ rank: rank.name, rule: rank.does })]
      .filter(Boolean)
      .join(' ');
  }

  override get badges(): Badge[] {
    return [];
  }

  override get sky(): Sky {
    return this.isWon ? 'dawn' : 'rain';
  }

  override outline(): Outline {
    const { points, note, seed, link, voyage } = this;
    const fleet = text.common.option({ label: text.voyage.ending.fleet, value: describeFleet(voyage.fleet) });
    return { ...super.outline(), notes: [points, note, fleet, seed].filter(Boolean), ...(link && { link }) };
  }
}
