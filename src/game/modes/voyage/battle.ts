// A voyage's battle screen. It adds the objective and the reserve, and says what the refits have done.
import { at } from '../../../core/lists';
import type { View } from '../../../core/rules/view';
import { text, withValues } from '../../../core/text';
import { PLAYER, RIVAL } from '../../../core/voyage/battle';
import { REFIT_IDS, REFITS } from '../../../core/voyage/refits';
import { lossesIn, type Voyage } from '../../../core/voyage/voyage';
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
  return [{ text: withValues(text.voyage.progress[kind], { left: Math.max(0, toSink), turns: left }), tone }];
}

export class VoyageBattleScreen extends CaptainScreen {
  /** What the refits have done since the player's last turn began. */
  private readonly news = new Set<string>();
  private hasHinted = false;

  constructor(
    private readonly plan: { readonly voyage: Voyage; readonly hint: () => string | null },
    ...battle: ConstructorParameters<typeof CaptainScreen>
  ) {
    super(...battle);
  }

  override get badges(): Badge[] {
    const { shipsLost, civiliansSunk } = lossesIn(this.view);
    return [
      ...objectiveBadges(this.view),
      reserveBadge(this.plan.voyage.reserve - shipsLost - civiliansSunk),
      ...super.badges,
    ];
  }

  protected override onImpact(volley: Beat): void {
    super.onImpact(volley);
    for (const { seat, id } of volley.perks ?? []) {
      const refit = REFIT_IDS.find((known) => known === id);
      if (!refit) continue;
      const { name, does } = text.voyage.refits[refit];
      this.news.add(
        seat === PLAYER
          ? text.voyage.battle.own({ refit: name, does })
          : text.voyage.battle.theirs({ rival: this.nameOf(seat), refit: name }),
      );
    }
  }

  protected override tipForTurn(firesAgain: boolean): string | null {
    const news = [...this.news, ...(at(this.view.captains, PLAYER).missiles ? [] : this.opening)];
    this.news.clear();
    return news.join(' ') || (firesAgain ? text.voyage.battle.fireAgain : (super.tipForTurn(false) ?? this.takeHint()));
  }

  /** The rival's tell is recalled once, on the first turn that has nothing else to say. */
  private takeHint(): string | null {
    const hint = this.hasHinted ? null : this.plan.hint();
    this.hasHinted = true;
    return hint;
  }

  /** The objective, unless it is the usual one, and the refits that have paid at the start. */
  private get opening(): string[] {
    const { objective } = this.view;
    const refits = this.plan.voyage.refits
      .filter((id) => REFITS[id].perk?.[0] === 'start')
      .map((id) => text.voyage.refits[id].name);
    return [
      ...(objective && objective.kind !== 'fleet' ? [describeObjective(objective)] : []),
      ...(refits.length ? [text.voyage.battle.aboard({ refits })] : []),
    ];
  }
}
