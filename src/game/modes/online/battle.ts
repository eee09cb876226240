// A captain's battle screen in an online game. It also shows the moves that the server has not confirmed yet.

import type { Button } from '../../../core/controls/bindings';
import { isAttack, type Command } from '../../../core/rules/commands';
import type { Coord } from '../../../core/rules/coordinates';
import { aimsOf } from '../../../core/rules/moves';
import { text } from '../../../core/text';
import type { Prompt } from '../../input/prompt';
import type { Banner, Side } from '../../match/battle/battle';
import { CaptainScreen } from '../../match/battle/captain';
import type { MatchConnection } from './match-connection';
import { pendingKind, pendingTitle } from './pending';

const cellsOf = (command: Command): readonly Coord[] => (isAttack(command) ? aimsOf(command) : []);

export class OnlineBattleScreen extends CaptainScreen {
  /** What was last said of the rival who has yet to place. */
  private awaited: string | null = null;

  constructor(
    private readonly connection: MatchConnection,
    /** Opens the things to say to the rival. */
    private readonly react: () => void,
    ...battle: ConstructorParameters<typeof CaptainScreen>
  ) {
    super(...battle);
  }

  override get isBusy(): boolean {
    return super.isBusy || this.connection.pending.length > 0;
  }

  override get sides(): readonly Side[] {
    const pending = this.connection.pending.flatMap(cellsOf);
    return super.sides.map((side) => (side.seat === this.seat ? side : { ...side, board: { ...side.board, pending } }));
  }

  override get banner(): Banner {
    const move = this.connection.delayed.at(-1);
    return move
      ? {
          ...super.banner,
          title: pendingTitle(pendingKind(move)),
          isCalling: false,
        }
      : super.banner;
  }

  override show(): void {
    this.whileShown(this.connection.changed.listen(() => this.view.phase === 'placing' && this.explainWait()));
    super.show();
  }

  protected override onTurn(): void {
    // A refusal was about the position before this one.
    if (this.message?.tone === 'refusal') this.message = null;
    if (this.view.phase === 'placing') this.explainWait();
    else super.onTurn();
  }

  private explainWait(): void {
    const isHere = this.connection.table.seats[this.rival]?.presence === 'here';
    const words = (isHere ? text.battle.stillPlacing : text.online.awayUnplaced)({ name: this.nameOf(this.rival) });
    if (words !== this.awaited) this.advise(words, 'still-placing');
    this.awaited = words;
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
