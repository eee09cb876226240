// Registers the service worker that keeps the game for use with no network, and switches to a new one on demand.
// Over plain http there are no service workers, and the game does without.

import type { Workbox } from 'workbox-window';

export interface Registered {
  readonly workbox: Workbox;
  readonly registration: ServiceWorkerRegistration;
}

/** A page that reloads without its update only has to ask again, whereas a download that hangs would hold it for ever. */
const DOWNLOAD_MS = 60_000;
const POLL_MS = 100;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
let registering: Promise<Registered | null> | undefined;

async function register(): Promise<Registered | null> {
  if (!import.meta.env.PROD || !navigator.serviceWorker || !navigator.locks) return null;
  const workbox = new (await import('workbox-window')).Workbox('sw.js');
  const registration = await workbox.register();
  return registration ? { workbox, registration } : null;
}

/** `null` where there can be no service worker. */
export const serviceWorker = (): Promise<Registered | null> => (registering ??= register().catch(() => null));

async function switchToNewest({ workbox, registration }: Registered): Promise<void> {
  await workbox.update();
  // Workbox's `waiting` event stops after the first update that it did not ask for, so the registration is watched.
  while (registration.installing ?? registration.waiting) {
    workbox.messageSkipWaiting();
    await pause(POLL_MS);
  }
}

/** Resolves once a reload would get the host's newest build, or that has failed. It does not wait for other tabs. */
export async function installUpdateNow(): Promise<void> {
  const worker = await serviceWorker();
  if (worker) await Promise.race([switchToNewest(worker).catch(() => {}), pause(DOWNLOAD_MS)]);
}
