// Captain's screen: a duel as one person plays it: the enemy's waters to aim at, and one's own fleet.
// Takes a seat; gives the two sides and the banner, and lets the computer or the next person have their turn.

import { at } from '../../../core/lists';
import { rateShots } from '../../../core/match/review';
import { refuse } from '../../../core/result';
import type { Seat } from '../../../core/rules/commands';
import { makeCoord } from '../../../core/rules/coordinates';
import * as text from '../../../core/text';
import type { Badge } from '../../feedback';
import type { Match } from '../../flow/match';
import type { Button, CellAction } from '../../input/actions';
import type { Playback, Volley } from '../playback';
import type { Prompt } from '../screen';
import { AimingScreen, HURRY_MS } from './aiming';
import type { Banner, BattleExits, BattleServices, Side } from './battle';
import { heatOf } from './heat';
import { fleetSummary, logLine } from './summaries';
import { takeTip } from './tips';

const words = text.battle;

export class CaptainScreen extends AimingScreen {
  /** A press has asked to get to one's own turn without waiting. */
  private isHurrying = false;
  private showsHint = false;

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
    const hint = this.showsHint && view.phase === 'battle' && { heat: heatOf(view, rival) };
    // On a shared screen both captains are looking, so neither fleet is "yours".
    const fleet = (owner: Seat, name: string) =>
      fleetSummary(view, owner, view.viewer === 'public' ? this.nameOf(owner) : name);
    return [
      { seat: rival, board: { ...this.aimedSea(text.board.enemy), ...hint }, fleet: fleet(rival, words.enemyFleet) },
      { seat, board: this.watchedSea(seat, text.board.own), fleet: fleet(seat, words.ownFleet) },
    ];
  }

  get banner(): Banner {
    const { view, seat } = this;
    return {
      title: this.title,
      isCalling: view.phase === 'over' ? view.winner === seat : view.phase === 'battle' && view.turn === seat,
      captain: this.nameOf(seat),
      against: words.against(this.nameOf(this.rival)),
      missiles: at(view.captains, seat).missiles,
    };
  }

  override get badges(): Badge[] {
    const { aimClock } = this.match;
    if (!aimClock) return [];
    const { leftMs, isRunning } = aimClock;
    return [
      { text: text.kiosk.aimClock(leftMs), tone: !isRunning ? 'plain' : leftMs <= HURRY_MS ? 'warning' : 'focus' },
    ];
  }

  protected get rival(): Seat {
    return 1 - this.seat;
  }

  /** In hotseat it never names the rival, which would invite them to look while this fleet is in view. */
  private get title(): string {
    const { view, seat, you } = this;
    const last = view.recent.at(-1);
    if (view.phase === 'over') return view.winner === seat ? text.winner.victory : text.winner.defeat;
    if (view.phase === 'placing') return words.standBy;
    if (view.turn === seat) return you === null ? words.turnOf(this.nameOf(seat)) : words.yourTurn;
    if (you !== null) return words.enemyTurn;
    return last?.seat === seat && !this.playback.inFlight ? logLine(view, last, null).what : words.incoming;
  }

  protected lastPrompts(): Prompt[] {
    const { askHint, react } = this.exits;
    return [
      ...(askHint ? [{ button: 'hint', label: text.coach.hint } as const] : []),
      ...(react ? [{ button: 'shuffle', label: text.online.react } as const] : []),
      { button: 'pause', label: react ? words.menu : text.common.pause },
    ];
  }

  protected override press(button: Button): void {
    if (button === 'shuffle') this.exits.react?.();
    else if (button !== 'hint') super.press(button);
    else if (this.showsHint) this.showsHint = false;
    else this.exits.askHint?.(() => this.showHint());
  }

  protected pointElsewhere({ gesture }: CellAction): void {
    if (gesture === 'tap') this.order(() => refuse('own-sea'));
  }

  protected onTurn(): void {
    const { view, seat, services, exits } = this;
    const awaited = words.stillPlacing(this.nameOf(this.rival));
    if (view.phase === 'placing') return this.advise(awaited);
    if (this.message?.text === awaited) this.message = null;
    const bot = this.match.botAt(view.turn);
    if (bot) return this.next.set(this.isHurrying ? 0 : this.pace.thinking, () => void bot.act());
    this.isHurrying = false;
    if (view.turn !== seat) return exits.handOver && this.next.set(this.pace.linger, exits.handOver);
    const tip = view.recent.at(-1)?.seat === seat ? words.fireAgain : takeTip(services, view, seat);
    this.match.aimClock?.run();
    services.feedback.say(`${this.banner.title}.`);
    if (tip) this.advise(tip);
  }

  protected override onLaunch(volley: Volley): void {
    super.onLaunch(volley);
    if (this.isHurrying) this.next.set(0, () => this.playback.skip());
  }

  /** One press lands what is in the air. It takes another to cut short the look at a result. */
  protected skip(): void {
    this.isHurrying = this.match.mode === 'solo';
    if (this.playback.isIdle) this.next.finish();
    else this.playback.skip();
  }

  private showHint(): void {
    const { view, rival, aim } = this;
    const { best, bestChance } = at(rateShots(heatOf(view, rival), [aim.cursor], view.rules.sea), 0);
    this.showsHint = true;
    this.services.feedback.cue('scan');
    this.services.feedback.say(text.coach.hintGiven(makeCoord(best), bestChance));
  }
}
