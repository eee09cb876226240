// Bot: a computer captain in a seat. It watches and submits through the same session as a person.
// Takes a session, a seat, a level and its own randomness; moves when it is told to, so it never outruns the picture.
import { chooseMove, deployFleet } from '../ai/levels';
import type { Random } from '../random';
import { unwrap } from '../result';
import type { Command, Level, Seat } from '../rules/commands';
import type { View } from '../rules/view';
import type { Stop } from '../signal';
import type { Session } from './session';

export class Bot {
  readonly leave: Stop;
  private view!: View;

  constructor(
    private readonly session: Session,
    readonly seat: Seat,
    private readonly level: Level,
    private readonly random: Random,
  ) {
    this.leave = session.watch(seat, ({ view }) => (this.view = view));
  }

  /** Places the fleet or takes the turn, if either is due. */
  async act(): Promise<void> {
    const command = this.decide();
    if (command) unwrap(await this.session.submit(command));
  }

  private decide(): Command | null {
    const { view, seat, level, random } = this;
    if (view.phase === 'battle') return view.turn === seat ? chooseMove(level, view, seat, random) : null;
    const own = view.captains[seat];
    if (view.phase === 'over' || !own?.lives || own.afloat) return null;
    return {
      kind: view.phase === 'placing' ? 'place' : 'redeal',
      seat,
      layout: deployFleet(level, view.rules, random),
    };
  }
}
