// A captain's battle screen in an online game. It also shows the moves that the server has not confirmed yet.

import type { Button } from '../../../core/controls/bindings';
import { isAttack, type Command } from '../../../core/rules/commands';
import type { Coord } from '../../../core/rules/coordinates';
import { aimsOf } from '../../../core/rules/moves';
import * as text from '../../../core/text';
import type { Prompt } from '../../input/prompt';
import type { Banner, Side } from '../../match/battle/battle';
import { CaptainScreen } from '../../match/battle/captain';
import { pendingKind, type PendingMoves } from './pending';

const cellsOf = (command: Command): readonly Coord[] => (isAttack(command) ? aimsOf(command) : []);

export class OnlineBattleScreen extends CaptainScreen {
  constructor(
    private readonly moves: PendingMoves,
    /** Opens the things to say to the rival. */
    private readonly react: () => void,
    ...battle: ConstructorParameters<typeof CaptainScreen>
  ) {
    super(...battle);
  }

  override get isBusy(): boolean {
    return super.isBusy || this.moves.pending.length > 0;
  }

  override get sides(): readonly Side[] {
    const pending = this.moves.pending.flatMap(cellsOf);
    return super.sides.map((side) => (side.seat === this.seat ? side : { ...side, board: { ...side.board, pending } }));
  }

  override get banner(): Banner {
    const move = this.moves.delayed.at(-1);
    return move ? { ...super.banner, title: text.pending.title(pendingKind(move)), isCalling: false } : super.banner;
  }

  protected override lastPrompts(): Prompt[] {
    return [
      { button: 'shuffle', label: text.online.react },
      { button: 'pause', label: text.battle.menu },
    ];
  }

  protected override press(button: Button): void {
    if (button === 'shuffle') this.react();
    else super.press(button);
  }
}
