// Spectator's screen: two computers fight with both fleets in view.
// Takes pause, step and speed; gives each bot its turn when the picture is ready for it.
import { at, cycle } from '../../../core/lists';
import type { Seat } from '../../../core/rules/commands';
import * as text from '../../../core/text';
import { STEPS, type Button } from '../../input/actions';
import { SPEEDS } from '../../settings';
import type { Prompt } from '../screen';
import { Zoom } from '../zoom';
import { BattleScreen, type Banner, type Side } from './battle';
import { fleetSummary } from './summaries';

export class SpectatorScreen extends BattleScreen {
  private isHeld = false;
  private readonly zoom = new Zoom(this.view.rules.sea);

  override get isBusy(): boolean {
    return !this.isHeld || !this.playback.isIdle || this.view.phase === 'over';
  }

  get sides(): readonly [Side, Side] {
    const side = (seat: Seat): Side => ({
      seat,
      board: { ...this.watchedSea(seat, text.board.of(this.nameOf(seat))), zoom: this.zoom.level },
      fleet: fleetSummary(this.view, seat, this.nameOf(seat)),
    });
    return [side(0), side(1)];
  }

  get banner(): Banner {
    const { turn, phase, captains } = this.view;
    const running = this.isHeld ? text.battle.paused : text.battle.turnOf(this.nameOf(turn));
    return {
      title: phase === 'over' ? text.battle.over : running,
      isCalling: this.isHeld,
      captain: this.nameOf(turn),
      against: text.battle.against(this.nameOf(1 - turn)),
      missiles: at(captains, turn).missiles,
    };
  }

  protected get you(): null {
    return null;
  }

  prompts(): Prompt[] {
    return [
      { button: 'confirm', label: this.isHeld ? text.battle.play : text.battle.hold },
      { button: 'rotate', label: text.battle.step },
      { button: 'right', label: text.battle.speed(text.settings.speed.values[this.match.speed]) },
      ...this.zoom.prompts(),
      { button: 'pause', label: text.battle.menu },
    ];
  }

  protected override press(button: Button): void {
    const step = STEPS[button];
    if (step) this.changeSpeed(step.x - step.y);
    else if (button === 'pause' || button === 'back') this.exits.pause();
    else if (this.zoom.press(button) || this.view.phase === 'over') return;
    else if (button === 'confirm') this.setHeld(!this.isHeld);
    else if (button === 'rotate') this.step();
  }

  protected onTurn(): void {
    if (!this.isHeld) this.next.set(this.pace.thinking, () => this.move());
  }

  private move(): void {
    void this.match.botAt(this.view.turn)?.act();
  }

  private setHeld(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.next.cancel();
    this.services.feedback.cue('confirm');
    if (isHeld) this.services.feedback.say(`${text.battle.paused}.`);
    else if (this.playback.isIdle) this.onTurn();
  }

  private step(): void {
    if (!this.isHeld) this.setHeld(true);
    this.playback.skip();
    this.move();
  }

  private changeSpeed(step: number): void {
    const { feedback } = this.services;
    const speed = cycle(SPEEDS, this.match.speed, step);
    this.match.chosenSpeed = speed;
    feedback.cue('rotate');
    feedback.say(text.battle.speed(text.settings.speed.values[speed]));
  }
}
