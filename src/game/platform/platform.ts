// The few things that only a browser can do. The page passes in the real ones, and tests their own.
import type { Think } from '../../core/match/thinking';
import type { Result } from '../../core/result';

export type System = 'windows' | 'mac' | 'other';

export interface Platform {
  readonly system: System;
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
  /** Opens the system's share sheet. Resolves to whether there was one, also if the player then closed it. */
  share(words: string): Promise<boolean>;
  download(name: string, content: string | Uint8Array<ArrayBuffer>, type: string): void;
  /** Resolves to `null` if the player picks nothing. */
  pickFile(mostMegabytes: number): Promise<Result<Uint8Array> | null>;
  /** Asks the browser never to clear this site's storage to make room. It may not agree. */
  keepStorage(): void;
  /** Runs a task while no other tab runs one of the same name, where the browser can see to that. */
  exclusively<T>(name: string, task: () => Promise<T>): Promise<T>;
}
