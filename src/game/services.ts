// Services: what screens may lean on. Each screen names only those that it needs.
// Takes nothing; gives the types, among them the few things that only a browser can do.
import type { Scheduler } from '../core/scheduler';
import type { Feedback } from './feedback';
import type { Controls } from './input/controls';
import type { Navigator } from './screens/navigator';
import type { Settings } from './settings';

export interface Platform {
  /** Unguessable and never repeated: game ids and seeds are made of it. */
  randomHex(bytes: number): string;
  /** Asks the browser to close the page. It may not. */
  closePage(): void;
  /** Resolves to whether the browser allowed it. */
  toggleFullScreen(): Promise<boolean>;
}

export interface Services {
  readonly scheduler: Scheduler;
  readonly platform: Platform;
  readonly feedback: Feedback;
  readonly navigator: Navigator;
  readonly settings: Settings;
  readonly controls: Controls;
}

export type Needs<Names extends keyof Services> = Pick<Services, Names>;
