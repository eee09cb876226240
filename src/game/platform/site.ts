// Where the page and its server are, and the few things that online play needs of a browser.

import type { Stop } from '../../core/signal';

export interface Site {
  /** With no query. */
  readonly pageAddress: string;
  /** Ends in a slash. */
  readonly serverAddress: string;
  /** What this tab remembers across a reload. It is never part of the address. */
  readonly memory: unknown;
  /** Also takes a match's or a voyage's link out of the address, so that a reload does not follow them again. */
  remember(memory: unknown): void;
  /** Takes the host's newest build and reloads, keeping the address and the memory. In a browser it never resolves. */
  reloadWithUpdate(): Promise<void>;
  /** This page was loaded by `reloadWithUpdate`, and is the same build as before. */
  readonly hasReloadedInVain: boolean;
  isOffline(): boolean;
  /** The fragment of the private link that opened this page, if one did. It is gone from the address. */
  readonly seatLink: string | null;
  /** Whether a proxy answers in place of this page's host, as it does once its sign-in has run out. */
  needsSignIn(): Promise<boolean>;
  /** Loads this page from its host and not from the offline copy, so that such a proxy can show its own. */
  signIn(): void;
  /** Resolves to `null` for an answer that is not JSON. Rejects if none comes, or a proxy says that none came. */
  fetchJson(address: string): Promise<unknown>;
  /** `wake`: the network is back, or the page is in view again. `leave`: the player has gone to another page. */
  listen(listeners: Record<'wake' | 'leave', () => void>): Stop;
  /** Puts words in front of the tab's title; `null` takes them away. */
  alert(words: string | null): void;
}
