// Captain's screen: a duel as one person plays it: the enemy's waters to aim at, and one's own fleet.
// Takes a seat; gives the two sides and the banner.

import { at } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { minutes, sentence, text } from '../../../core/text';
import type { CellAction } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import type { Badge } from '../../shell/feedback';
import type { Match } from '../match';
import type { Playback } from '../playback';
import type { Beat } from '../timeline';
import { HURRY_MS } from './aiming';
import type { Banner, BattleExits, BattleServices, Side } from './battle';
import { GunneryScreen } from './gunnery';
import { fleetSummary, logLine } from './summaries';
import { takeTip } from './tips';

export class CaptainScreen extends GunneryScreen {
  /** A press has asked to get to one's own turn without waiting. */
  private isHurrying = false;

  constructor(
    protected readonly seat: Seat,
    match: Match,
    playback: Playback,
    exits: BattleExits,
    services: BattleServices,
  ) {
    super(match, playback, exits, services);
  }

  get sides(): readonly Side[] {
    const { view, seat, rival } = this;
    // On a shared screen both captains are looking, so neither fleet is "yours".
    const fleet = (owner: Seat, name: string) =>
      fleetSummary(view, owner, view.viewer === 'public' ? this.nameOf(owner) : name);
    return [
      { seat: rival, board: this.aimedSea(text.board.enemy), fleet: fleet(rival, text.battle.enemyFleet) },
      { seat, board: this.watchedSea(seat, text.board.own), fleet: fleet(seat, text.battle.ownFleet) },
    ];
  }

  get banner(): Banner {
    const { view, seat } = this;
    return {
      title: this.title,
      isCalling:
        view.phase === 'over'
          ? view.winner === seat
          : view.phase === 'battle' && this.playback.beat?.kind !== 'versus' && this.turn === seat,
      captain: this.nameOf(seat),
      against: text.battle.against({ name: this.nameOf(this.rival) }),
      missiles: at(view.captains, seat).missiles,
    };
  }

  override get badges(): Badge[] {
    const { aimClock } = this.match.driver;
    if (!aimClock) return [];
    const { leftMs, isRunning } = aimClock;
    return [
      {
        text: text.battle.turnClock({ time: minutes(leftMs) }),
        tone: !isRunning ? 'plain' : leftMs <= HURRY_MS ? 'warning' : 'focus',
      },
    ];
  }

  protected get rival(): Seat {
    return otherSeat(this.seat);
  }

  protected override get isTurnNear(): boolean {
    return this.isAgainstBot || super.isTurnNear;
  }

  private get isAgainstBot(): boolean {
    return at(this.view.captains, this.rival).level !== null;
  }

  /** In hotseat it never names the rival, which would invite them to look while this fleet is in view. */
  private get title(): string {
    const { view, seat, you } = this;
    const last = view.recent.at(-1);
    if (view.phase === 'over') return view.winner === seat ? text.winner.victory : text.winner.defeat;
    if (view.phase === 'placing' || this.playback.beat?.kind === 'versus') return text.battle.standBy;
    if (this.turn === seat)
      return you === null ? text.battle.turnOf({ name: this.nameOf(seat) }) : text.battle.yourTurn;
    if (you !== null) return text.battle.enemyTurn;
    return last?.seat === seat && !this.playback.inFlight ? logLine(view, last, null).what : text.battle.incoming;
  }

  protected lastPrompts(): Prompt[] {
    return [{ button: 'pause', label: text.common.pause }];
  }

  /** The turn has passed to another person. */
  protected onRivalsTurn(): void {}

  protected pointElsewhere({ gesture }: CellAction): void {
    if (gesture === 'tap') this.order(() => refuse('own-sea'));
  }

  protected tipForTurn(firesAgain: boolean): string | null {
    return firesAgain ? text.battle.fireAgain : takeTip(this.services, this.view, this.seat);
  }

  protected onTurn(): void {
    const { view, seat, services } = this;
    const awaited = text.battle.stillPlacing({ name: this.nameOf(this.rival) });
    if (view.phase === 'placing') return this.advise(awaited, 'still-placing');
    if (this.message?.cause === 'still-placing') this.message = null;
    if (this.match.driver.isBotsTurn)
      return this.next.set(this.isHurrying ? 0 : this.pace.thinking, () => this.proceed());
    this.isHurrying = false;
    if (view.turn !== seat) return this.onRivalsTurn();
    const tip = this.isChoosing ? null : this.tipForTurn(view.recent.at(-1)?.seat === seat);
    this.proceed();
    services.feedback.say(sentence(this.banner.title));
    if (tip) this.advise(tip);
  }

  protected override onLaunch(volley: Beat): void {
    super.onLaunch(volley);
    if (this.isHurrying) this.next.set(0, () => this.playback.skip());
  }

  /** One press lands what is in the air. It takes another to cut short the look at a result. */
  protected skip(): void {
    this.isHurrying = this.isAgainstBot;
    if (this.playback.isIdle) this.next.finish();
    else this.playback.skip();
  }
}
