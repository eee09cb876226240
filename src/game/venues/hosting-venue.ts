// What the engine needs of a venue, beyond what every screen may ask it: where things are stored, and the first screen.
import type { Services } from '../career/services';
import type { Action } from '../input/actions';
import type { Modes } from '../modes/modes';
import type { Venue } from '../shell/venue';
import type { KeyStore } from '../storage/store';

export interface VenueStart {
  readonly services: Services;
  readonly modes: Modes;
  readonly address: URLSearchParams;
  /** The page was reloaded after a fault: the save of the game that it was in, or empty. */
  readonly recovering: string | undefined;
}

export interface HostingVenue extends Venue {
  readonly saveStore: KeyStore;
  readonly settingsStore: KeyStore;
  /** Each top ten has another beside it, for today. */
  readonly hasDailyScores: boolean;
  /** Reads what it has stored. Resolves to what the player should be told of that, if anything. */
  load(start: VenueStart): Promise<string | null>;
  /** Opens the first screen. */
  begin(): void;
  goHome(): void;
  /** Hears every action, whatever the game is busy with. */
  hear(action: Action): void;
}
