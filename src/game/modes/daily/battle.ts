// A daily sea as it is played: one board with its counts, the pencil, and hints. Nobody fires back.
import { LOSING_MISS } from '../../../core/daily/day';
import { countOf, HUNTER, QUARRY } from '../../../core/daily/record';
import { at } from '../../../core/lists';
import { refuse } from '../../../core/result';
import { hasHit } from '../../../core/rules/commands';
import { coordAt, makeCoord, type Coord } from '../../../core/rules/coordinates';
import { plainAimsOf } from '../../../core/rules/moves';
import type { CaptainView } from '../../../core/rules/view';
import { capitalised, dates, text } from '../../../core/text';
import type { Button, CellAction, Device } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { AimingScreen } from '../../match/battle/aiming';
import type { Banner, BattleExits, BattleServices, Side } from '../../match/battle/battle';
import type { Order } from '../../match/battle/orders';
import { fleetSummary, type LogLine } from '../../match/battle/summaries';
import type { Match } from '../../match/match';
import type { Beat } from '../../match/timeline';
import { lineName, linesThrough } from '../../shell/board-picture';
import type { Badge } from '../../shell/feedback';
import type { Mood, Outline } from '../../shell/screen';
import type { Attempt } from './attempt';
import { Guide } from './guide';
import { Pencil } from './pencil';

export interface DailyPlan {
  readonly attempt: Attempt;
  /** It is the player's first sea. */
  readonly teaches: boolean;
  /** The losing miss has been seen. */
  readonly lose: () => void;
}

export class DailyScreen extends AimingScreen {
  protected readonly seat = HUNTER;
  protected readonly rival = QUARRY;
  protected override readonly hasVersus = false;
  private readonly pencil: Pencil;
  private readonly isPractice: boolean;
  private readonly guide: Guide;

  constructor(
    private readonly plan: DailyPlan,
    match: Match,
    exits: BattleExits,
    services: BattleServices,
  ) {
    super(match, match.playbackFor(HUNTER), exits, services);
    this.pencil = new Pencil(plan.attempt, () => this.quarry, services.feedback);
    this.guide = new Guide(plan.attempt, () => this.quarry, this.pencil, plan.teaches, services);
    this.isPractice = plan.attempt.day.result !== null;
    this.aim.settleOnOpen(this.quarry.sea.marks);
  }

  override get scene(): string {
    return 'Daily';
  }

  override get mood(): Mood {
    return this.playback.beat?.kind === 'lastShot' ? 'silence' : 'menu';
  }

  override get isBusy(): boolean {
    return super.isBusy || this.isJudged;
  }

  get sides(): readonly Side[] {
    const { sea } = this.quarry.forces;
    const pencilled = this.pencil.squares.map((square) => coordAt(square, sea));
    const board = {
      ...this.aimedSea(text.board.enemy),
      latest: [],
      takesDrags: true,
      isPuzzle: true,
      pencilled,
      hint: this.guide.picture,
    };
    return [{ seat: QUARRY, board, fleet: fleetSummary(this.view, QUARRY, text.daily.battle.fleet) }];
  }

  get banner(): Banner {
    const { sea, day } = this.plan.attempt;
    const missiles = day.moves.filter((move) => move !== 'hint').length;
    return {
      title: text.daily.battle.title({ date: dates.short(sea.date) }),
      isCalling: true,
      captain: '',
      against: '',
      missiles,
    };
  }

  /** The player's own, as far as they have been seen. */
  get misses(): number {
    const { shots, hits } = at(this.view.captains, HUNTER);
    const { opening } = this.plan.attempt.sea;
    return shots - hits - opening.filter((square) => this.quarry.sea.marks[square] === 'miss').length;
  }

  override get badges(): Badge[] {
    const { attempt } = this.plan;
    const hints = countOf(attempt.trail, 'hint');
    const tone = this.misses >= LOSING_MISS - 1 ? 'warning' : 'focus';
    const notes = [
      hints > 0 && text.daily.battle.hints({ count: hints }),
      !this.isPractice && !attempt.countsForStreak && text.daily.battle.pastDay,
    ];
    return [
      this.isPractice
        ? { text: text.daily.battle.practice, tone: 'plain' }
        : { text: text.daily.battle.misses({ count: this.misses, most: LOSING_MISS }), tone },
      ...notes.flatMap((note) => (note ? [{ text: note, tone: 'plain' } as const] : [])),
    ];
  }

  /** What stands beside the sea. */
  get advice(): string {
    return this.guide.words ?? (this.isPractice ? text.daily.battle.practising : text.daily.battle.rules);
  }

  /** Without the opening, which the player did not fire. */
  override get log(): LogLine[] {
    const { recent } = this.view;
    return super.log.slice(0, recent.length - this.plan.attempt.sea.opening.length);
  }

  override outline(): Outline {
    return { ...super.outline(), notes: [this.message?.text ?? this.advice] };
  }

  protected override get typingExample(): string {
    return text.daily.pencil.example;
  }

  protected override movePrompts(): Prompt[] {
    const { pencil, aim } = this;
    return [
      {
        button: 'rotate',
        label: pencil.has(aim.cursor) ? text.daily.pencil.rubOut : text.daily.pencil.mark,
        isDim: !pencil.isOpen(aim.cursor),
      },
      { button: 'shuffle', label: text.daily.pencil.fill, isDim: !pencil.fillable.length },
      { button: 'hint', label: text.daily.hints.label },
    ];
  }

  protected lastPrompts(): Prompt[] {
    return [{ button: 'pause', label: text.common.pause }];
  }

  protected pointElsewhere(): void {}

  protected skip(): void {
    this.playback.skip();
  }

  protected onTurn(): void {
    if (this.isJudged) return this.next.set(this.pace.linger, this.plan.lose);
    this.proceed();
    this.guide.follow();
  }

  protected override press(button: Button): void {
    const { pencil, field, aim } = this;
    const typed = button === 'confirm' && field ? pencil.parse(field.value) : null;
    if (typed && !typed.ok) this.refuse(typed.message);
    else if (typed) this.toggle(typed.value);
    else if (button === 'rotate') this.toggle([aim.cursor]);
    else if (button === 'shuffle') this.toggle(pencil.fillable, text.daily.pencil.nothingToFill);
    else if (button === 'hint') this.giveHint();
    else super.press(button);
  }

  protected override pointAtCell(action: CellAction, device: Device): void {
    const { gesture, cell } = action;
    if (gesture === 'grab') this.pencil.putDown(cell);
    if (gesture === 'drag') {
      this.pencil.dragTo(cell);
      this.onPencilled();
    }
    // A tap takes a mark back, where it would otherwise fire.
    const rubsOut = gesture === 'tap' && this.pencil.has(cell);
    if (rubsOut) this.toggle([cell]);
    super.pointAtCell(rubsOut || gesture === 'drag' ? { ...action, gesture: 'jump' } : action, device);
  }

  /** A puzzle is played at the speed of thought, so a shot need not wait for the last one to land. */
  protected override order(give: () => Order): void {
    if (!this.isJudged) this.skip();
    super.order(() => {
      const order = give();
      const [cell] = order.ok && order.value ? plainAimsOf(order.value) : [];
      if (cell && this.pencil.has(cell)) return refuse('pencilled', makeCoord(cell));
      return cell && this.guide.showsAsWater(cell) ? refuse('shown-as-water', makeCoord(cell)) : order;
    });
  }

  protected override onImpact(volley: Beat): void {
    super.onImpact(volley);
    const [shot] = volley.reports;
    if (!shot) return;
    const met = linesThrough(at(this.sides, 0).board, shot.cell).filter(({ missing }) => !missing);
    this.guide.noteShot(shot.cell);
    if (hasHit(shot) && met.length)
      this.services.feedback.say(capitalised(text.daily.battle.met({ lines: met.map(lineName) })));
    if (!hasHit(shot) && !this.isPractice && !this.isJudged)
      this.advise(text.daily.battle.missed({ left: LOSING_MISS - this.misses }));
  }

  private get quarry(): CaptainView {
    return at(this.view.captains, QUARRY);
  }

  /** The day has its result, and the screen that says so is on its way. */
  private get isJudged(): boolean {
    return !this.isPractice && this.plan.attempt.day.result !== null;
  }

  private toggle(cells: readonly Coord[], ifNone = text.daily.pencil.notOpen): void {
    if (!this.pencil.toggle(cells)) return this.refuse(ifNone);
    this.field?.set('');
    this.onPencilled();
  }

  private onPencilled(): void {
    this.message = null;
    if (this.playback.isIdle) this.guide.follow();
  }

  private giveHint(): void {
    this.skip();
    if (this.isBusy) return;
    this.message = null;
    this.aim.cursor = this.guide.hint() ?? this.aim.cursor;
  }
}
