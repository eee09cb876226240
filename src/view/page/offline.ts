// Lets the service worker's update in between games: once every tab is at its title screen, each reloads.

import type { GameEngine } from '../../game/engine';
import { keepLanguage } from './languages';
import { serviceWorker } from './service-worker';

/** Every tab that is away from its title screen holds this lock, shared. */
const IN_USE = 'nightfleet in use';
const LOOK_EVERY_MS = 60 * 60_000;
const RETRY_MS = 5000;

const ignore = () => {};

function holdWhileInUse(engine: GameEngine): void {
  let release: (() => void) | null = null;
  const follow = () => {
    if (engine.isAtRest === !release) return;
    release?.();
    release = null;
    if (engine.isAtRest) return;
    const held = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(IN_USE, { mode: 'shared' }, () => held).catch(ignore);
  };
  engine.feedback.changes.listen(follow);
  follow();
}

export async function keepForOffline(engine: GameEngine): Promise<void> {
  const worker = await serviceWorker();
  if (!worker) return;
  const { workbox, registration } = worker;
  holdWhileInUse(engine);

  // Workbox's `isUpdate` stays false for all of a first visit, however many releases it sees.
  let [wasControlled, isOutdated] = [navigator.serviceWorker.controller !== null, false];
  const update = () => {
    if (!engine.isAtRest) return;
    if (isOutdated) return location.reload();
    if (registration.waiting)
      navigator.locks
        .request(IN_USE, { ifAvailable: true }, (lock) => lock && workbox.messageSkipWaiting())
        .catch(ignore);
  };
  workbox.addEventListener('waiting', update);
  workbox.addEventListener('controlling', () => {
    [isOutdated, wasControlled] = [wasControlled, true];
    keepLanguage();
    update();
  });
  setInterval(update, RETRY_MS);
  setInterval(() => workbox.update().catch(ignore), LOOK_EVERY_MS);
  update();
}
