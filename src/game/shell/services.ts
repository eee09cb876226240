// The services that every screen may use. `career/services.ts` adds the stores.
import type { Scheduler } from '../../core/scheduler';
import type { Controls } from '../input/controls';
import type { Pads } from '../input/pads';
import type { Platform } from '../platform/platform';
import type { Site } from '../platform/site';
import type { Store } from '../storage/store';
import type { Feedback } from './feedback';
import type { Languages } from './languages';
import type { Navigator } from './navigator';
import type { Settings } from './settings';
import type { Venue } from './venue';

export interface ShellServices {
  readonly scheduler: Scheduler;
  readonly platform: Platform;
  readonly site: Site;
  readonly store: Store;
  readonly feedback: Feedback;
  readonly navigator: Navigator;
  readonly settings: Settings;
  readonly languages: Languages;
  readonly controls: Controls;
  readonly pads: Pads;
  readonly venue: Venue;
}

export type ShellNeeds<Names extends keyof ShellServices> = Pick<ShellServices, Names>;
