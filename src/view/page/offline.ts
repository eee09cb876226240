// Offline: installs the service worker that keeps the game for use with no network, and lets an update in between games.
// Takes the engine; gives nothing to it. Over plain http there are no service workers, and the game does without.

import type { GameEngine } from '../../game/engine';

/** Every tab that is away from its title screen holds this lock, shared. */
const IN_USE = 'nightfleet in use';
const LOOK_EVERY_MS = 60 * 60_000;
const RETRY_MS = 5000;

const ignore = () => {};

function holdWhileInUse(engine: GameEngine): void {
  let release: (() => void) | null = null;
  engine.feedback.changes.listen(() => {
    if (engine.isAtRest === !release) return;
    release?.();
    release = null;
    if (engine.isAtRest) return;
    const held = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(IN_USE, { mode: 'shared' }, () => held).catch(ignore);
  });
}

export async function keepForOffline(engine: GameEngine): Promise<void> {
  if (!import.meta.env.PROD || !navigator.serviceWorker || !navigator.locks) return;
  holdWhileInUse(engine);
  const registration = await navigator.serviceWorker.register('sw.js').catch(ignore);
  if (!registration) return;

  let [wasControlled, isOutdated] = [navigator.serviceWorker.controller !== null, false];
  const update = () => {
    if (!engine.isAtRest) return;
    if (isOutdated) return location.reload();
    const { waiting } = registration;
    if (waiting)
      navigator.locks
        .request(IN_USE, { ifAvailable: true }, (lock) => lock && waiting.postMessage({ type: 'SKIP_WAITING' }))
        .catch(ignore);
  };
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    [isOutdated, wasControlled] = [wasControlled, true];
    update();
  });
  registration.addEventListener('updatefound', () => registration.installing?.addEventListener('statechange', update));
  setInterval(update, RETRY_MS);
  setInterval(() => registration.update().catch(ignore), LOOK_EVERY_MS);
  update();
}
