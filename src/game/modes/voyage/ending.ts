// The end of a voyage: its course, its fleet, its points and its seed, and the next voyage one press away.
import { at } from '../../../core/lists';
import { describeFleet } from '../../../core/rules/fleet-text';
import * as text from '../../../core/text';
import * as words from '../../../core/text/voyage';
import type { Voyage } from '../../../core/voyage/voyage';
import type { Needs } from '../../career/services';
import type { Badge } from '../../shell/feedback';
import type { Entry } from '../../shell/menu';
import type { Outline, Sky } from '../../shell/screen';
import { CourseScreen } from './course';
import { linkTo } from './link';

export interface EndingPlan {
  /** On its score. */
  readonly remark: string | null;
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
  readonly cards: readonly Entry[];

  constructor(
    voyage: Voyage,
    private readonly plan: EndingPlan,
    { feedback, venue, site, platform }: Needs<'feedback' | 'venue' | 'site' | 'platform'>,
  ) {
    super(voyage, { label: words.ending.leave, act: plan.leave }, feedback);
    const { newRank, again, topTen } = plan;
    const link = venue.has('links') ? linkTo(voyage.log, site.pageAddress) : null;
    const copy = async (address: string) => {
      if (await platform.copyText(address)) feedback.notify(words.ending.copied);
      else feedback.refuse(text.pause.notCopied);
    };
    const label = newRank ? words.ending.againAs(at(words.ranks, newRank - 1).name) : words.ending.again;
    this.link = link;
    this.cards = [
      { id: 'again', label, isMain: true, choose: again },
      ...(topTen ? [{ id: 'scores', label: words.topTen.label, choose: topTen }] : []),
      ...(link ? [{ id: 'share', label: words.ending.share, choose: () => void copy(link) }] : []),
    ];
  }

  get isWon(): boolean {
    return this.voyage.phase === 'won';
  }

  get heading(): string {
    return this.isWon ? words.ending.won : words.ending.sunk;
  }

  get points(): string {
    return words.standing.points(this.voyage.points);
  }

  get seed(): string {
    return words.ending.seed(this.voyage.log.seed);
  }

  override get note(): string {
    const { remark, newRank } = this.plan;
    const rank = newRank ? at(words.ranks, newRank - 1) : null;
    return [remark, rank && words.ending.opened(rank.name, rank.does)].filter(Boolean).join(' ');
  }

  override get badges(): Badge[] {
    return [];
  }

  override get sky(): Sky {
    return this.isWon ? 'dawn' : 'rain';
  }

  override outline(): Outline {
    const { points, note, seed, link, voyage } = this;
    const fleet = text.common.option(words.ending.fleet, describeFleet(voyage.fleet));
    return { ...super.outline(), notes: [points, note, fleet, seed].filter(Boolean), ...(link && { link }) };
  }
}
