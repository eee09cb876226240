// Captain's screen: the battle as one person plays it: aim, fire, and watch the answer.
// Takes a seat and that person's actions; gives commands to the session.
import { at } from '../../../core/lists';
import { checkShot } from '../../../core/rules/aiming';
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
import { fleetSummary, logLine } from './summaries';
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
    // On a shared screen both captains are looking, so neither fleet is "yours".
    const fleet = (owner: Seat, name: string) =>
      fleetSummary(view, owner, view.viewer === 'public' ? this.nameOf(owner) : name);
    const cursor = view.phase === 'over' ? {} : { cursor: this.aim.cursor };
    return [
      {
        seat: rival,
        board: { ...seaPicture(view, rival, text.board.enemy), ...cursor },
        fleet: fleet(rival, text.battle.enemyFleet),
      },
      { seat, board: seaPicture(view, seat, text.board.own), fleet: fleet(seat, text.battle.ownFleet) },
    ];
  }

  get banner(): Banner {
    const { view, seat } = this;
    return {
      title: this.title,
      isCalling: view.phase === 'over' ? view.winner === seat : view.turn === seat,
      captain: this.nameOf(seat),
      against: text.battle.against(this.nameOf(this.rival)),
      missiles: at(view.captains, seat).missiles,
    };
  }

  /** In hotseat it never names the rival, which would invite them to look while this fleet is in view. */
  private get title(): string {
    const { view, seat, you } = this;
    const last = view.recent.at(-1);
    if (view.phase === 'over') return view.winner === seat ? text.winner.victory : text.winner.defeat;
    if (view.turn === seat) return you === null ? text.battle.turnOf(this.nameOf(seat)) : text.battle.yourTurn;
    if (you !== null) return text.battle.enemyTurn;
    return this.playback.inFlight || !last ? text.battle.incoming : logLine(view, last, null).what;
  }

  protected get you(): Seat | null {
    return this.match.mode === 'solo' ? this.seat : null;
  }

  prompts(): Prompt[] {
    return [{ button: 'move', label: text.battle.aim }, this.firePrompt, { button: 'pause', label: text.common.pause }];
  }

  private get firePrompt(): Prompt {
    const { view, aim } = this;
    if (this.isBusy) return { button: 'confirm', label: text.battle.skip, isDim: true };
    const isOpen = checkShot(aim.cursor, at(view.captains, this.rival).sea.marks, view.rules.sea).ok;
    return {
      button: 'confirm',
      label: isOpen ? text.battle.fireAt(makeCoord(aim.cursor)) : text.battle.fire,
      isDim: !isOpen,
    };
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
