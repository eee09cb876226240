// Games: starts games and ends them. At most one runs, and nothing of it outlives its exit.
// Takes a plan for a new game; gives it a session, a match and a flow.
import { LocalSession } from '../../core/match/local-session';
import { unwrap } from '../../core/result';
import type { Services } from '../services';
import { Match } from './match';
import { MatchFlow } from './match-flow';
import { newRecord, type GamePlan } from './new-game';

const SEED_BYTES = 16;

export class Games {
  private gamesStarted = 0;

  constructor(
    private readonly services: Services,
    private readonly fixedSeed: string | undefined,
    private readonly goHome: () => void,
  ) {}

  /** The game's screens open above the lowest `depth` screens of the stack. */
  start(plan: GamePlan, depth = this.services.navigator.depth): void {
    const { services, fixedSeed } = this;
    const seed =
      fixedSeed === undefined ? services.platform.randomHex(SEED_BYTES) : `${fixedSeed} ${this.gamesStarted++}`;
    const session = unwrap(LocalSession.open(newRecord(services, plan, seed, fixedSeed !== undefined)));
    const match = new Match(session, seed, services);
    const closing = (then: () => void) => () => {
      match.close();
      then();
    };
    const exits = {
      back: closing(() => services.navigator.popTo(depth)),
      leave: closing(this.goHome),
      restart: closing(() => this.start(plan, depth)),
      proceed: closing(this.goHome),
    };
    void new MatchFlow(match, depth, exits, services).begin();
  }
}
