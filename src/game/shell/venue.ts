// Where the game is being played: at home, or on a cabinet in public.
// Other code never asks which it is. It asks what the venue has, and what a game costs there.
import type { Result } from '../../core/result';
import type { Signal } from '../../core/signal';
import type { Screen } from './screen';

export type Amenity =
  /** Save and quit, and Restart. */
  | 'saves'
  /** Settings that a player can open. */
  | 'settings'
  /** Files, the clipboard and the player's own rule sets. */
  | 'files'
  /** Links, and play over the network. */
  | 'links'
  /** Replays, service records and the Admiral's memory. */
  | 'history'
  | 'hints';

export interface HighScoreQuestion {
  readonly rank: number;
  /** What earned it, in words. */
  readonly feat: () => string;
  /** The rank is in today's table only. */
  readonly isTodays: boolean;
  /** What the score is stored under so far. */
  readonly name: string;
  /** An empty name leaves it as it is. */
  readonly accept: (name: string) => void;
  /** The same, when the winner has walked off. */
  readonly desert: (name: string) => void;
}

export interface Venue {
  has(amenity: Amenity): boolean;
  /** A game counts from its first moment: it is stored at once, and is given up only after a question. */
  readonly countsGames: boolean;
  /** The time to aim where a mode sets none. `null` for no limit. */
  readonly aimMs: number | null;
  /** The most rounds in a match, and minutes in a round. `null` for no limits. */
  readonly matchLimits: { readonly rounds: number; readonly minutes: number } | null;
  /** The name of a high score until one is given. Empty for the captain's own. */
  readonly unsignedName: string;
  /** A run that is lost can be paid for again, and goes on. */
  readonly sellsContinues: boolean;
  /** A coin has dropped. */
  readonly credited: Signal;
  /** The players have gone: whatever game runs is to be given up. */
  readonly deserted: Signal;
  /** In credits. */
  priceFor(people: number): number;
  /** Whether a game for this many people can be paid for. */
  affords(people: number): Result;
  /** The game must then be saved at once, which is what takes the price. */
  charge(people: number): Result;
  /** The screen that asks for a high score's name. */
  highScoreScreen(question: HighScoreQuestion): Screen;
}
