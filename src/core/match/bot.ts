// Bot: a computer captain in a seat. It watches and submits through the same session as a person.
// Takes a session, a seat, a level and its own randomness; moves when it is told to, so it never outruns the picture.

import type { Habits } from '../ai/habits';
import { chooseMove, deployFleet } from '../ai/levels';
import type { WeaponUse } from '../ai/weapon-use';
import type { Random } from '../random';
import { unwrap } from '../result';
import type { Command, Level, Pledge, Seat } from '../rules/commands';
import type { Layout } from '../rules/layout';
import { awaitsFleet, rulesOf, type View } from '../rules/view';
import type { Stop } from '../signal';
import type { Session } from './session';
import { thinkHere, type Think } from './thinking';

export interface BotMeans {
  /** Where the Admiral does its thinking. */
  readonly think?: Think;
  /** What the Admiral has learnt of its rival. */
  readonly habits?: Habits | undefined;
  /** These are in place of its level's own. */
  readonly deploy?: (() => Layout) | undefined;
  readonly move?: ((view: View) => Command | Promise<Command>) | undefined;
  readonly weaponUse?: WeaponUse | undefined;
  readonly pledge?: ((layout: Layout) => Pledge) | undefined;
}

export class Bot {
  private readonly stopWatching: Stop;
  private view!: View;
  private isActing = false;
  private hasLeft = false;

  constructor(
    private readonly session: Session,
    readonly seat: Seat,
    private readonly level: Level,
    private readonly random: Random,
    private readonly means: BotMeans = {},
  ) {
    this.stopWatching = session.watch(seat, ({ view }) => (this.view = view));
  }

  /** Places the fleet or takes the turn, if either is due and it is not at it already. */
  async act(): Promise<void> {
    if (this.isActing) return;
    this.isActing = true;
    const command = await this.decide();
    // The next turn may be its own again, and be called for while this one is being submitted.
    this.isActing = false;
    if (command && !this.hasLeft && this.view.phase !== 'over') unwrap(await this.session.submit(command));
  }

  leave(): void {
    this.hasLeft = true;
    this.stopWatching();
  }

  private decide(): Promise<Command> | Command | null {
    const { view, seat, level, random } = this;
    const { think = thinkHere, habits, pledge, weaponUse, deploy, move } = this.means;
    if (view.phase === 'battle') {
      if (view.turn !== seat) return null;
      if (move) return move(view);
      return level === 'admiral'
        ? think('move', { view, seat, seed: random(), habits, weaponUse })
        : chooseMove(level, view, seat, random, undefined, weaponUse);
    }
    const own = view.captains[seat];
    if (view.phase === 'over' || !own || !awaitsFleet(own)) return null;
    const layout = deploy?.() ?? deployFleet(level, rulesOf(view, seat), random);
    return view.phase === 'placing'
      ? { kind: 'place', seat, layout, ...(pledge && { pledge: pledge(layout) }) }
      : { kind: 'redeal', seat, layout };
  }
}
