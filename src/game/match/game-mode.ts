// What a mode tells the `MatchFlow` about one game: who sits where, who may see what, what the pause offers, and
// what follows the end. Every field is required, so nothing is inferred from one that is missing.
import type { Seat } from '../../core/rules/commands';
import { awaitsFleet, type View } from '../../core/rules/view';
import type { Drafts } from '../career/drafts';
import type { Device } from '../input/actions';
import type { SeatMap } from '../input/seat-map';
import type { Screen } from '../shell/screen';
import type { BattleExits } from './battle/battle';
import type { FacePicker } from './face-picker';
import type { Match } from './match';
import type { PlacementPlan } from './placement/placement';
import type { PausePlan } from './splash/pause';

/** A screen of the game, and who it is for. */
export interface Step {
  /** Only this seat's device may act on it. `null` lets any. */
  readonly owner: Seat | null;
  /** It shows what the others at this screen must not see, so a hand-over to its owner comes first. */
  readonly isSecret: boolean;
  readonly open: () => Screen;
  /** Lets its owner pick a character on the hand-over. */
  readonly picker?: FacePicker | null;
}

export interface GameMode {
  readonly match: Match;
  readonly drafts: Drafts;
  readonly seats: SeatMap;
  /** How many screens stay on the stack below the game's own. */
  readonly depth: number;
  /** The person at this screen who has a fleet to place next, if any has. */
  readonly placer: Seat | null;
  /** `usual` is a plan that can be used as it is. */
  placement(seat: Seat, usual: PlacementPlan): Step;
  battle(exits: BattleExits): Step;
  pauseMenu(): Omit<PausePlan, 'boards'>;
  /** The game is over, and its last shot has been seen. */
  finish(): void;
  onPadLost(device: Device): void;
}

/** A step that anybody at this screen may see and act on. */
export const openStep = (open: () => Screen): Step => ({ owner: null, isSecret: false, open });

/** The first person who has yet to place. */
export function firstUnplaced({ captains }: View): Seat | null {
  const seat = captains.findIndex((captain) => awaitsFleet(captain) && !captain.level);
  return seat < 0 ? null : seat;
}
