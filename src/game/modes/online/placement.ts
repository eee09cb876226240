// The placement screen of an online game. While a fleet or a resignation is on its way, it says so and takes no edits.

import type { Action } from '../../input/actions';
import type { Prompt } from '../../input/prompt';
import { PlacementScreen, type PlacementPlan } from '../../match/placement/placement';
import type { BoardPicture } from '../../shell/board-picture';
import type { Feedback } from '../../shell/feedback';
import type { Outline } from '../../shell/screen';
import { pendingKind, type PendingMoves, pendingNote, pendingTitle } from './pending';

const opensMenu = (action: Action) => action.kind === 'button' && ['pause', 'back'].includes(action.button);

export class OnlinePlacementScreen extends PlacementScreen {
  constructor(
    private readonly moves: PendingMoves,
    plan: PlacementPlan,
    feedback: Feedback,
  ) {
    super(plan, feedback);
    this.admits = (action) => !moves.pending.length || opensMenu(action);
  }

  override get picture(): BoardPicture {
    const picture = super.picture;
    if (!this.moves.delayed.some(({ kind }) => kind === 'place')) return picture;
    return { ...picture, ships: picture.ships.map((ship) => ({ ...ship, selected: false, pending: true })) };
  }

  override explanation(isPointing?: boolean): string {
    const move = this.moves.delayed.at(-1);
    return move ? pendingNote(pendingKind(move)) : super.explanation(isPointing);
  }

  override outline(): Outline {
    const move = this.moves.delayed.at(-1);
    return {
      ...super.outline(),
      ...(move && { heading: pendingTitle(pendingKind(move)) }),
    };
  }

  override prompts(): Prompt[] {
    return super.prompts().filter(({ button }) => !this.moves.delayed.length || button === 'back');
  }
}
