// Services: what screens may lean on. Each screen names only those that it needs.
// Takes nothing; gives the types, among them the few things that only a browser can do.
import type { Think } from '../core/match/thinking';
import type { Result } from '../core/result';
import type { Scheduler } from '../core/scheduler';
import type { Cabinet } from './cabinet/cabinet';
import type { Captains } from './career/captains';
import type { Maps } from './career/maps';
import type { Replays } from './career/replays';
import type { Saves } from './career/saves';
import type { Scores } from './career/scores';
import type { Tickets } from './career/tickets';
import type { Feedback } from './feedback';
import type { Controls } from './input/controls';
import type { Pads } from './input/pads';
import type { Site } from './online/site';
import type { Navigator } from './screens/navigator';
import type { Settings } from './settings';

export interface Platform {
  /** Does a long job without holding up a frame. */
  readonly think: Think;
  /** Unguessable and never repeated: game ids and seeds are made of it. */
  randomHex(bytes: number): string;
  /** Asks the browser to close the page. It may not. */
  closePage(): void;
  /** Resolves to whether the browser allowed it. */
  toggleFullScreen(): Promise<boolean>;
  /** Resolves to whether the browser allowed it. */
  copyText(words: string): Promise<boolean>;
  download(name: string, content: string | Uint8Array<ArrayBuffer>, type: string): void;
  /** Resolves to `null` if the player picks nothing. */
  pickFile(mostMegabytes: number): Promise<Result<Uint8Array> | null>;
  /** Asks the browser never to clear this site's storage to make room. It may not agree. */
  keepStorage(): void;
  /** Runs a task while no other tab runs one of the same name, where the browser can see to that. */
  exclusively<T>(name: string, task: () => Promise<T>): Promise<T>;
}

export interface Services {
  readonly scheduler: Scheduler;
  readonly platform: Platform;
  readonly site: Site;
  readonly feedback: Feedback;
  readonly navigator: Navigator;
  readonly settings: Settings;
  readonly controls: Controls;
  readonly pads: Pads;
  readonly maps: Maps;
  readonly saves: Saves;
  readonly scores: Scores;
  readonly tickets: Tickets;
  readonly replays: Replays;
  readonly captains: Captains;
  /** `null` outside kiosk mode. */
  readonly cabinet: Cabinet | null;
}

export type Needs<Names extends keyof Services> = Pick<Services, Names>;
