// All the services that the engine provides. A screen names only those that it needs.
import type { ShellServices } from '../shell/services';
import type { Captains } from './captains';
import type { Maps } from './maps';
import type { Medals } from './medals';
import type { Replays } from './replays';
import type { Saves } from './saves';
import type { Scores } from './scores';

export interface Services extends ShellServices {
  readonly maps: Maps;
  readonly saves: Saves;
  readonly scores: Scores;
  readonly replays: Replays;
  readonly captains: Captains;
  readonly medals: Medals;
  /** Reads all that is stored again. */
  refresh(): Promise<void>;
}

export type Needs<Names extends keyof Services> = Pick<Services, Names>;
