// Captain's screen: the battle as one person plays it: aim, fire, and watch the answer.
// Takes a seat and that person's actions; gives commands to the session.
import { at } from '../../../core/lists';
import type { Move, Seat } from '../../../core/rules/commands';
import { isOnSea, makeCoord, sameCoord, type Coord } from '../../../core/rules/coordinates';
import * as text from '../../../core/text';
import type { Match } from '../../flow/match';
import { STEPS, type Button, type CellAction, type Device } from '../../input/actions';
import { boardId, seaPicture } from '../board-picture';
import type { Playback, Volley } from '../playback';
import type { Prompt } from '../screen';
import type { Aim } from './aim';
import { BattleScreen, type Banner, type BattleExits, type BattleServices, type Side } from './battle';
import { fleetSummary } from './summaries';
import { takeTip } from './tips';

export class CaptainScreen extends BattleScreen {
  private readonly aim: Aim;
  private readonly rival: Seat;
  private isSubmitting = false;
  /** A press has asked to get to one's own turn without waiting. */
  private isHurrying = false;
  /** The square that a finger's first tap aimed at; a second tap there fires. */
  private tapped: Coord | null = null;

  constructor(
    private readonly seat: Seat,
    match: Match,
    playback: Playback,
    exits: BattleExits,
    services: BattleServices,
  ) {
    super(match, playback, exits, services);
    this.aim = match.aimOf(seat);
    this.rival = 1 - seat;
  }

  override get isBusy(): boolean {
    return this.isSubmitting || !this.playback.isIdle || this.view.phase !== 'battle' || this.view.turn !== this.seat;
  }

  get sides(): readonly [Side, Side] {
    const { view, seat, rival } = this;
    const cursor = view.phase === 'over' ? {} : { cursor: this.aim.cursor };
    return [
      {
        seat: rival,
        board: { ...seaPicture(view, rival, text.board.enemy), ...cursor },
        fleet: fleetSummary(view, rival, text.battle.enemyFleet),
      },
      { seat, board: seaPicture(view, seat, text.board.own), fleet: fleetSummary(view, seat, text.battle.ownFleet) },
    ];
  }

  get banner(): Banner {
    const { view, seat } = this;
    const isCalling = view.phase === 'battle' && view.turn === seat;
    const soloTitle = isCalling ? text.battle.yourTurn : text.battle.enemyTurn;
    const title = this.you === null ? text.battle.turnOf(this.nameOf(view.turn)) : soloTitle;
    return {
      title: view.phase === 'over' ? text.battle.over : title,
      isCalling,
      captain: this.nameOf(seat),
      against: text.battle.against(this.nameOf(this.rival)),
      missiles: at(view.captains, seat).missiles,
    };
  }

  protected get you(): Seat | null {
    return this.match.mode === 'solo' ? this.seat : null;
  }

  prompts(): Prompt[] {
    return [
      { button: 'move', label: text.battle.aim },
      { button: 'confirm', label: this.isBusy ? text.battle.skip : text.battle.fireAt(makeCoord(this.aim.cursor)) },
      { button: 'pause', label: text.common.pause },
    ];
  }

  protected override press(button: Button): void {
    const step = STEPS[button];
    if (step) {
      this.aim.moveBy(step);
      this.services.feedback.cue('move');
    } else if (button === 'confirm') {
      this.confirm();
    } else if (button === 'pause' || button === 'back') {
      this.services.feedback.cue('back');
      this.exits.pause();
    }
  }

  protected override pointAtCell({ board, cell, gesture }: CellAction, device: Device): void {
    if (board !== boardId(this.rival)) {
      if (gesture === 'tap' && this.isBusy) this.skip();
      else if (gesture === 'tap') this.refuse(text.battle.aimAtEnemy);
      return;
    }
    if (gesture === 'grab' || !isOnSea(cell, this.view.rules.sea)) return;
    const wasAimedAt = this.tapped !== null && sameCoord(this.tapped, cell) && sameCoord(this.aim.cursor, cell);
    this.aim.cursor = cell;
    this.tapped = device === 'touch' ? cell : null;
    if (gesture !== 'tap') return;
    if (device !== 'touch' || wasAimedAt) this.confirm();
    else this.services.feedback.cue('move');
  }

  protected onTurn(): void {
    const { view, seat, services } = this;
    const bot = this.match.botAt(view.turn);
    if (bot) return this.next.set(this.isHurrying ? 0 : this.pace.thinking, () => void bot.act());
    this.isHurrying = false;
    if (view.turn !== seat) return this.next.set(this.pace.linger, this.exits.handOver);

    services.feedback.say(`${this.banner.title}.`);
    const tip = takeTip(services, view, seat);
    if (!tip) return;
    this.message = { tone: 'tip', text: tip };
    services.feedback.say(tip);
  }

  protected override onLaunch(volley: Volley): void {
    super.onLaunch(volley);
    if (this.isHurrying) this.next.set(0, () => this.playback.skip());
  }

  private confirm(): void {
    if (this.isBusy) this.skip();
    else void this.submit({ kind: 'fire', cells: [this.aim.cursor] });
  }

  /** One press lands what is in the air. It takes another to cut short the look at a result. */
  private skip(): void {
    this.isHurrying = this.match.mode === 'solo';
    if (this.playback.isIdle) this.next.finish();
    else this.playback.skip();
  }

  private async submit(move: Move): Promise<void> {
    this.isSubmitting = true;
    this.message = null;
    this.tapped = null;
    const result = await this.match.session.submit({ ...move, seat: this.seat, target: this.rival });
    this.isSubmitting = false;
    if (!result.ok) this.refuse(result.message);
    this.services.feedback.changed();
  }

  private refuse(reason: string): void {
    this.message = { tone: 'refusal', text: reason };
    this.services.feedback.cue('refuse');
    this.services.feedback.say(reason);
  }
}
