// The battle screen of somebody who only watches: both seas side by side, with zoom and a menu.

import { at } from '../../../core/lists';
import { otherSeat, type Seat } from '../../../core/rules/commands';
import { seaOf } from '../../../core/rules/view';
import { text } from '../../../core/text';
import type { Button } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { Zoom } from '../../shell/zoom';
import { BattleScreen, type Banner, type Side } from './battle';
import { fleetSummary } from './summaries';

export class WatcherScreen extends BattleScreen {
  protected readonly zoom = new Zoom(seaOf(this.view, 0));

  override get isBusy(): boolean {
    return true;
  }

  override get isEven(): boolean {
    return true;
  }

  get sides(): readonly Side[] {
    const side = (seat: Seat): Side => ({
      seat,
      board: { ...this.watchedSea(seat, text.board.of({ name: this.nameOf(seat) })), zoom: this.zoom.level },
      fleet: fleetSummary(this.view, seat, this.nameOf(seat)),
    });
    return [side(0), side(1)];
  }

  get banner(): Banner {
    const { turn } = this;
    const { phase, captains } = this.view;
    const running = phase === 'placing' ? text.battle.placing : text.battle.turnOf({ name: this.nameOf(turn) });
    return {
      title: phase === 'over' ? text.battle.over : running,
      isCalling: false,
      captain: this.nameOf(turn),
      against: text.battle.against({ name: this.nameOf(otherSeat(turn)) }),
      missiles: at(captains, turn).missiles,
    };
  }

  prompts(): Prompt[] {
    return [...this.zoom.prompts(), this.logPrompt, { button: 'pause', label: text.battle.menu }];
  }

  protected override press(button: Button): void {
    if (button === 'pause' || button === 'back') this.exits.pause();
    else this.zoom.press(button);
  }

  protected onTurn(): void {}
}
