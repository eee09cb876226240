// A voyage's battle screen. It adds the objective and the reserve, and says what the refits have done.
import { at } from '../../../core/lists';
import type { View } from '../../../core/rules/view';
import * as words from '../../../core/text/voyage';
import { PLAYER, RIVAL } from '../../../core/voyage/battle';
import { REFIT_IDS, REFITS } from '../../../core/voyage/refits';
import type { Voyage } from '../../../core/voyage/voyage';
import { CaptainScreen } from '../../match/battle/captain';
import type { Beat } from '../../match/timeline';
import type { Badge } from '../../shell/feedback';
import { describeObjective } from './chart';
import { reserveBadge } from './course';

/** A raid's last turns are shown as a warning. */
const HURRY_TURNS = 3;

export function objectiveBadges({ objective, captains }: View): Badge[] {
  if (!objective) return [];
  const { kind, sink, limit, turns } = objective;
  const { ships } = at(captains, RIVAL).sea;
  const sunk = (sink?.ships ?? [...ships.keys()]).filter((ship) => ships[ship]?.sunk).length;
  const left = limit ? limit.turns - at(turns, limit.seat) : Infinity;
  const tone = limit?.seat === PLAYER && left <= HURRY_TURNS ? 'warning' : 'focus';
  const toSink = (sink?.count ?? at(captains, RIVAL).forces.fleet.length) - sunk;
  return [{ text: words.progress[kind](Math.max(0, toSink), left), tone }];
}

export class VoyageBattleScreen extends CaptainScreen {
  /** What the refits have done since the player's last turn began. */
  private news: string[] = [];

  constructor(
    private readonly voyage: Voyage,
    ...battle: ConstructorParameters<typeof CaptainScreen>
  ) {
    super(...battle);
  }

  override get badges(): Badge[] {
    return [...objectiveBadges(this.view), reserveBadge(this.voyage), ...super.badges];
  }

  protected override onImpact(volley: Beat): void {
    super.onImpact(volley);
    for (const { seat, id } of volley.perks ?? []) {
      const refit = REFIT_IDS.find((known) => known === id);
      if (!refit) continue;
      const gifts: Partial<Record<string, string>> = seat === PLAYER ? words.battle.gifts : {};
      this.news.push(words.battle.perk(words.refits[refit].name, seat === PLAYER ? null : this.nameOf(seat)));
      this.news.push(gifts[REFITS[refit].perk?.[1] ?? ''] ?? '');
    }
  }

  protected override tipForTurn(firesAgain: boolean): string | null {
    const { objective, captains } = this.view;
    const news = [...new Set([...this.news.splice(0), firesAgain ? words.battle.fireAgain : ''])].filter(Boolean);
    if (news.length) return news.join(' ');
    const isOpening = objective && objective.kind !== 'fleet' && !at(captains, PLAYER).missiles;
    return isOpening ? describeObjective(objective) : super.tipForTurn(false);
  }
}
