// Captain's screen: the battle as one person plays it: aim, give an order, and watch the answer.
// Takes a seat and that person's actions; gives commands to the session.
import { at } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { scanArea } from '../../../core/rules/aiming';
import type { Move, Seat } from '../../../core/rules/commands';
import { isOnSea, sameCoord, type Coord } from '../../../core/rules/coordinates';
import * as text from '../../../core/text';
import type { Match } from '../../flow/match';
import { STEPS, type Button, type CellAction, type Device } from '../../input/actions';
import { boardId, seaPicture } from '../board-picture';
import type { Playback, Volley } from '../playback';
import type { Prompt } from '../screen';
import { TextField, typingPrompts, TYPED_PLAY_LIMIT } from '../text-field';
import type { Aim } from './aim';
import { BattleScreen, type Banner, type BattleExits, type BattleServices, type Side } from './battle';
import { Orders, type Order } from './orders';
import { fleetSummary, logLine } from './summaries';
import { takeTip } from './tips';

const words = text.battle;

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
    const { cursor, marked, zoom } = this.aim;
    // On a shared screen both captains are looking, so neither fleet is "yours".
    const fleet = (owner: Seat, name: string) =>
      fleetSummary(view, owner, view.viewer === 'public' ? this.nameOf(owner) : name);
    const scanPreview = view.rules.scan && !this.isBusy ? scanArea(cursor, view.rules.sea) : [];
    const aiming = view.phase === 'over' ? { lookAt: cursor } : { cursor, marked, scanPreview };
    return [
      {
        seat: rival,
        board: { ...seaPicture(view, rival, text.board.enemy), ...aiming, zoom: zoom.level },
        fleet: fleet(rival, words.enemyFleet),
      },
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

  private get orders(): Orders {
    return new Orders(this.aim, this.view, this.seat, this.rival);
  }

  prompts(): Prompt[] {
    const { orders, aim } = this;
    if (this.field) return typingPrompts(orders.isSalvo ? words.markTyped : words.fire);
    return [
      { button: 'move', label: words.aim },
      this.isBusy ? { button: 'confirm', label: words.skip, isDim: true } : orders.prompt,
      ...(orders.isSalvo ? [{ button: 'back', label: words.undoMark, isImplied: true } as const] : []),
      ...(this.view.rules.scan ? [{ button: 'rotate', label: words.scan } as const] : []),
      { button: 'type', label: words.type },
      ...aim.zoom.prompts(),
      ...(this.exits.react ? [{ button: 'shuffle', label: text.online.react } as const] : []),
      { button: 'pause', label: this.exits.react ? words.menu : text.common.pause },
    ];
  }

  protected override press(button: Button): void {
    const { aim, orders, field } = this;
    const step = STEPS[button];
    if (step) {
      aim.moveBy(step);
      this.services.feedback.cue('move');
    } else if (button === 'confirm') {
      this.order(() => (field ? orders.typed(field.value) : orders.confirm()));
    } else if (button === 'rotate' && this.view.rules.scan) {
      this.order(() => orders.scan());
    } else if (button === 'shuffle') {
      this.exits.react?.();
    } else if (button === 'type') {
      this.field = new TextField(
        words.typeLabel,
        TYPED_PLAY_LIMIT,
        '',
        words.typeExample(orders.isSalvo, this.view.rules.scan),
      );
    } else if (button === 'back' && field) {
      this.field = this.message = null;
    } else if (button === 'back' && orders.isSalvo) {
      if (aim.marked.length) this.order(() => orders.unmark());
    } else if (button === 'pause' || button === 'back') {
      this.services.feedback.cue('back');
      this.exits.pause();
    } else {
      aim.zoom.press(button);
    }
  }

  protected override pointAtCell(action: CellAction, device: Device): void {
    const { board, cell, gesture } = action;
    if (board !== boardId(this.rival)) {
      if (gesture === 'tap') this.order(() => refuse('own-sea'));
      return super.pointAtCell(action, device);
    }
    if (gesture === 'grab' || !isOnSea(cell, this.view.rules.sea)) return;
    const wasAimedAt = this.tapped !== null && sameCoord(this.tapped, cell) && sameCoord(this.aim.cursor, cell);
    const { orders } = this;
    this.aim.cursor = cell;
    this.tapped = device === 'touch' && gesture !== 'jump' ? cell : null;
    if (gesture !== 'tap' || this.aim.zoom.closeIn()) return;
    // A mark can be taken back, so it needs no second tap.
    if (orders.isSalvo) this.order(() => orders.toggle(cell));
    else if (device !== 'touch' || wasAimedAt) this.order(() => orders.confirm());
    else this.services.feedback.cue('move');
  }

  protected onTurn(): void {
    const { view, seat, services } = this;
    const awaited = words.stillPlacing(this.nameOf(this.rival));
    if (view.phase === 'placing') return this.advise(awaited);
    if (this.message?.text === awaited) this.message = null;
    const bot = this.match.botAt(view.turn);
    if (bot) return this.next.set(this.isHurrying ? 0 : this.pace.thinking, () => void bot.act());
    this.isHurrying = false;
    if (view.turn !== seat) return this.exits.handOver && this.next.set(this.pace.linger, this.exits.handOver);

    const tip = view.recent.at(-1)?.seat === seat ? words.fireAgain : takeTip(services, view, seat);
    services.feedback.say(`${this.banner.title}.`);
    if (tip) this.advise(tip);
  }

  private advise(tip: string): void {
    this.message = { tone: 'tip', text: tip };
    this.services.feedback.say(tip);
  }

  protected override onLaunch(volley: Volley): void {
    super.onLaunch(volley);
    // The clock can fire for a captain who is half way through an order.
    if (volley.reports[0]?.seat === this.seat) this.aim.marked = [];
    if (this.isHurrying) this.next.set(0, () => this.playback.skip());
  }

  /** Out of turn, an order only skips ahead. */
  private order(give: () => Order): void {
    if (this.isBusy) return this.skip();
    const order = give();
    if (!order.ok) return this.refuse(order.message);
    this.message = null;
    if (order.value) return void this.submit(order.value);

    const [marked, due] = [this.aim.marked.length, this.orders.due];
    this.field?.set('');
    if (marked === due) this.field = null;
    this.services.feedback.cue('rotate');
    this.services.feedback.say(words.marked(marked, due));
  }

  /** One press lands what is in the air. It takes another to cut short the look at a result. */
  private skip(): void {
    this.isHurrying = this.match.mode === 'solo';
    if (this.playback.isIdle) this.next.finish();
    else this.playback.skip();
  }

  private async submit(move: Move): Promise<void> {
    this.isSubmitting = true;
    this.tapped = this.field = null;
    this.aim.marked = [];
    const result = await this.match.session.submit({ ...move, seat: this.seat, target: this.rival });
    this.isSubmitting = false;
    if (!result.ok) this.refuse(result.message);
    this.services.feedback.changed();
  }

  private refuse(reason: string): void {
    this.field = this.field?.retry() ?? null;
    this.message = { tone: 'refusal', text: reason };
    this.services.feedback.cue('refuse');
    this.services.feedback.say(reason);
  }
}
