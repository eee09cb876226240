// Locks the page down for the public, keeps the screen awake, and reloads after a fault.

import type { GameEngine } from '../../../game/engine';
import type { Sound } from '../../audio/sound';

/** How long a cabinet that has a fault waits for slow storage. */
const STORAGE_PATIENCE_MS = 30_000;
/** Phaser restores a WebGL context that comes back within this time. */
const CONTEXT_PATIENCE_MS = 2000;
const HEARTBEAT_MS = 5000;

const ignore = () => {};
const prevent = (event: Event) => event.preventDefault();

interface KeyboardLocking {
  readonly keyboard?: { lock?(): Promise<void> };
}

function closeWaysOut(): void {
  document.documentElement.classList.add('kiosk');
  for (const type of ['keydown', 'keyup', 'contextmenu', 'dragstart', 'selectstart', 'auxclick', 'gesturestart'])
    addEventListener(type, prevent);
  addEventListener('wheel', prevent, { passive: false });
  // An ordinary tab keeps Ctrl+W to itself, except in full screen, which only a key or a tap may ask for.
  const fillScreen = () => {
    if (!document.fullscreenElement && !matchMedia('(display-mode: fullscreen)').matches)
      document.documentElement
        .requestFullscreen?.()
        .then(() => (navigator as KeyboardLocking).keyboard?.lock?.())
        .catch(ignore);
  };
  for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, fillScreen);
}

function stayAwake(): void {
  const ask = () => document.hidden || void navigator.wakeLock?.request('screen').catch(ignore);
  document.addEventListener('visibilitychange', ask);
  ask();
}

/** Chromium calls a write done before it is on the disk, unless asked not to, and localforage has no way to ask. */
function writeThrough(): void {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (stores, mode) {
    return transaction.call(this, stores, mode, { durability: 'strict' });
  };
}

function healItself(engine: GameEngine): void {
  const restart = () => {
    setTimeout(() => location.reload(), STORAGE_PATIENCE_MS);
    void engine.allStored().then(() => location.reload());
  };
  for (const fault of ['error', 'unhandledrejection']) addEventListener(fault, restart);
  // These do not bubble. A 2D context takes every baked texture with it.
  let waiting = 0;
  addEventListener('contextlost', restart, true);
  addEventListener('webglcontextlost', () => (waiting = window.setTimeout(restart, CONTEXT_PATIENCE_MS)), true);
  addEventListener('webglcontextrestored', () => clearTimeout(waiting), true);
}

/** `nightfleet kiosk` starts the browser again if it stops hearing from the page. */
function keepInTouch({ site }: GameEngine): void {
  const report = () => void site.fetchJson('health?watchdog').catch(ignore);
  setInterval(report, HEARTBEAT_MS);
  report();
}

export function runAsCabinet(engine: GameEngine, sound: Sound, hasWatchdog: boolean): void {
  closeWaysOut();
  stayAwake();
  if (typeof IDBDatabase !== 'undefined') writeThrough();
  healItself(engine);
  // Its browser lets sound start with no gesture.
  void engine.navigator.moved.next().then(() => sound.wake());
  if (hasWatchdog) keepInTouch(engine);
}
