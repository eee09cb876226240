// The browser's `Site`: addresses, the tab's memory and its title.
// `NIGHTFLEET_SERVER`, at build time, names a server that is elsewhere.

import { isSeatLink } from '../../core/protocol/codes';
import { text } from '../../core/text';
import type { Site } from '../../game/platform/site';
import { installUpdateNow } from './service-worker';

const TIMEOUT_MS = 6000;
const elsewhere: unknown = import.meta.env.NIGHTFLEET_SERVER;

/** Carries the build that asked for an update across the reload. */
const UPDATED_FROM = 'updated-from';
/** A build's files are named by their content. */
const build = new URL(import.meta.url).pathname;

/** The service worker leaves an address with this parameter to the network: see vite.config.ts. */
const SIGN_IN = 'sign-in';
/** Unauthorised, forbidden, and what proxies and networks answer when they want a sign-in. */
const SIGN_IN_STATUSES = [401, 403, 407, 511];

/** A redirect is never followed: it may lead to a third party. */
const fetchFresh = (address: string) =>
  fetch(address, { cache: 'no-store', redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });

function setParameter(name: string, value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(name);
  else address.searchParams.set(name, value);
  history.replaceState(history.state, '', address);
}

const query = new URLSearchParams(location.search);
const updatedFrom = query.get(UPDATED_FROM);
for (const name of [UPDATED_FROM, SIGN_IN]) if (query.has(name)) setParameter(name, null);

const seatLink = isSeatLink(location.hash) ? location.hash : null;
if (seatLink) history.replaceState(history.state, '', location.pathname + location.search);
// A link that differs from the address only in its fragment loads no new page.
addEventListener('hashchange', () => isSeatLink(location.hash) && location.reload());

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
    for (const name of ['join', 'watch', 'voyage', 'rank', 'captain'])
      if (address.searchParams.has(name)) address.searchParams.delete(name);
    history.replaceState(memory, '', address);
  },

  async reloadWithUpdate() {
    await installUpdateNow();
    setParameter(UPDATED_FROM, build);
    location.reload();
    await new Promise(() => {});
  },

  hasReloadedInVain: updatedFrom === build,

  isOffline: () => !navigator.onLine,

  seatLink,

  async needsSignIn() {
    try {
      const response = await fetchFresh(`${location.pathname}?${SIGN_IN}`);
      if (response.type === 'opaqueredirect' || SIGN_IN_STATUSES.includes(response.status)) return true;
      // Some proxies serve their form as if it were the page.
      return response.ok && !/<main id="?game\b/.test(await response.text());
    } catch {
      return false;
    }
  },

  signIn() {
    setParameter(SIGN_IN, '');
    location.reload();
  },

  async fetchJson(address) {
    const response = await fetchFresh(address);
    const isFromGateway = response.status >= 500 && !SIGN_IN_STATUSES.includes(response.status);
    return response.json().catch((error: unknown) => (isFromGateway ? Promise.reject(error) : null));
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
