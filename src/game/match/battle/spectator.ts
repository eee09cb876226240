// Spectator's screen: two computers fight with both fleets in view.
// Takes pause, step and speed; tells the driver when the picture is ready for the next turn.
import { cycle } from '../../../core/lists';
import { sentence, text } from '../../../core/text';
import { STEPS, type Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { SPEEDS } from '../../shell/settings';
import type { Banner } from './battle';
import { WatcherScreen } from './watcher';

export class SpectatorScreen extends WatcherScreen {
  private isHeld = false;

  override get isBusy(): boolean {
    return !this.isHeld || !this.playback.isIdle || this.view.phase === 'over';
  }

  override get banner(): Banner {
    const isPaused = this.isHeld && this.view.phase !== 'over';
    return { ...super.banner, ...(isPaused && { title: text.battle.paused, isCalling: true }) };
  }

  override prompts(): Prompt[] {
    return [
      { button: 'confirm', label: this.isHeld ? text.battle.play : text.battle.hold },
      { button: 'rotate', label: text.battle.step },
      { button: 'right', label: text.battle.speed({ speed: text.settings.speed.values[this.match.speed] }) },
      ...super.prompts(),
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

  protected override onTurn(): void {
    if (!this.isHeld && this.view.phase === 'battle') this.next.set(this.pace.thinking, () => this.move());
  }

  private move(): void {
    void this.match.driver.proceed();
  }

  private setHeld(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.next.cancel();
    this.services.feedback.cue('confirm');
    if (isHeld) this.services.feedback.say(sentence(text.battle.paused));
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
    feedback.say(text.battle.speed({ speed: text.settings.speed.values[speed] }));
  }
}
