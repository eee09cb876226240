// A captain's battle screen in an online game. It also shows the moves that the server has not confirmed yet.

import type { Command } from '../../../core/rules/commands';
import type { Coord } from '../../../core/rules/coordinates';
import * as text from '../../../core/text';
import { pendingKind, type PendingMoves } from '../../online/pending';
import type { Banner, Side } from '../battle/battle';
import { CaptainScreen } from '../battle/captain';

const cellsOf = (command: Command): readonly Coord[] =>
  command.kind === 'fire' ? command.cells : command.kind === 'scan' ? [command.cell] : [];

export class OnlineBattleScreen extends CaptainScreen {
  constructor(
    private readonly moves: PendingMoves,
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
}
