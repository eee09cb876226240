// A captain's battle screen in a duel at this screen. It adds hints, and the wait for a hand-over.
import type { Button } from '../../../core/controls/bindings';
import { at } from '../../../core/lists';
import { rateShots } from '../../../core/match/review';
import { makeCoord } from '../../../core/rules/coordinates';
import { seaOf } from '../../../core/rules/view';
import { describeAim } from '../../../core/rules/weapon-text';
import { percent, text } from '../../../core/text';
import type { Prompt } from '../../input/prompt';
import type { Side } from '../../match/battle/battle';
import { CaptainScreen } from '../../match/battle/captain';
import { heatOf, weaponRatingOf } from '../../match/battle/heat';
import type { AimedWeapon } from '../../match/battle/orders';
import type { Beat } from '../../match/timeline';

export interface DuelBattlePlan {
  /** Warns that the game will not score, and calls `agreed` if the player still wants a hint. `null` for no hints. */
  readonly askHint: ((agreed: () => void) => void) | null;
  /** The turn has passed to the other person at this screen. */
  readonly handOver: () => void;
}

export class DuelBattleScreen extends CaptainScreen {
  private showsHint = false;
  /** The hint's question has covered a turn that was already announced. */
  private isTurnInterrupted = false;

  constructor(
    private readonly plan: DuelBattlePlan,
    ...battle: ConstructorParameters<typeof CaptainScreen>
  ) {
    super(...battle);
  }

  override get sides(): readonly Side[] {
    const { view, rival } = this;
    if (!this.showsHint || view.phase !== 'battle') return super.sides;
    return super.sides.map((side) =>
      side.seat === rival ? { ...side, board: { ...side.board, heat: heatOf(view, rival) } } : side,
    );
  }

  protected override lastPrompts(): Prompt[] {
    const hint: Prompt[] = this.plan.askHint ? [{ button: 'hint', label: text.coach.hint }] : [];
    return [...hint, ...super.lastPrompts()];
  }

  protected override press(button: Button): void {
    this.isTurnInterrupted = button === 'hint' && !this.isBusy;
    if (button !== 'hint') super.press(button);
    else if (this.showsHint) this.showsHint = false;
    else this.plan.askHint?.(() => this.showHint());
  }

  protected override onLaunch(volley: Beat): void {
    this.isTurnInterrupted = false;
    super.onLaunch(volley);
  }

  protected override onTurn(): void {
    if (this.isTurnInterrupted && this.view.turn === this.seat) this.proceed();
    else super.onTurn();
  }

  protected override onRivalsTurn(): void {
    this.next.set(this.pace.linger, this.plan.handOver);
  }

  protected override adviceOn(armed: AimedWeapon): string | null {
    if (!this.showsHint) return null;
    const { best } = weaponRatingOf(this.view, this.rival, armed.weapon, armed);
    return text.weaponCoach.hint({ aim: describeAim(armed.weapon, best), worth: best.worth });
  }

  private showHint(): void {
    const { view, rival, aim } = this;
    const { armed } = this.orders;
    this.showsHint = true;
    if (armed) return this.announce(armed);
    const { best, bestChance } = at(rateShots(heatOf(view, rival), [aim.cursor], seaOf(view, rival)), 0);
    this.services.feedback.cue('scan');
    this.services.feedback.say(text.coach.hintGiven({ cell: makeCoord(best), chance: percent(bestChance) }));
  }
}
