// The browser's `Site`: addresses, the tab's memory and its title.
// `NIGHTFLEET_SERVER`, at build time, names a server that is elsewhere.

import * as text from '../../core/text';
import type { Site } from '../../game/platform/site';
import { installUpdateNow } from './service-worker';

const TIMEOUT_MS = 6000;
const elsewhere: unknown = import.meta.env.NIGHTFLEET_SERVER;

/** Carries the build that asked for an update across the reload. */
const UPDATED_FROM = 'updated-from';
/** A build's files are named by their content. */
const build = new URL(import.meta.url).pathname;

function setUpdatedFrom(value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(UPDATED_FROM);
  else address.searchParams.set(UPDATED_FROM, value);
  history.replaceState(history.state, '', address);
}

const updatedFrom = new URLSearchParams(location.search).get(UPDATED_FROM);
if (updatedFrom !== null) setUpdatedFrom(null);

export const browserSite: Site = {
  pageAddress: location.origin + location.pathname,
  serverAddress: new URL(
    typeof elsewhere === 'string' && elsewhere ? elsewhere.replace(/\/*$/, '/') : '.',
    location.href,
  ).href,

  // History belongs to one tab, outlives a reload, and works where storage is blocked.
  get memory(): unknown {
    return history.state;
  },

  remember(memory) {
    const address = new URL(location.href);
    for (const name of ['join', 'watch']) if (address.searchParams.has(name)) address.searchParams.delete(name);
    history.replaceState(memory, '', address);
  },

  async reloadWithUpdate() {
    await installUpdateNow();
    setUpdatedFrom(build);
    location.reload();
    await new Promise(() => {});
  },

  hasReloadedInVain: updatedFrom === build,

  isOffline: () => !navigator.onLine,

  async fetchJson(address) {
    const response = await fetch(address, { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
    return response.json().catch(() => null);
  },

  listen({ wake, leave }) {
    const listening = new AbortController();
    addEventListener('online', wake, listening);
    // A browser keeps a page for its Back button with its sockets open, as if somebody were still there.
    addEventListener('pagehide', leave, listening);
    document.addEventListener('visibilitychange', () => document.hidden || wake(), listening);
    return () => listening.abort();
  },

  alert(words) {
    document.title = words ? `${words} · ${text.common.title}` : text.common.title;
  },
};
