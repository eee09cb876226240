// The real page's clock, timers and platform, which the engine is given at start. None needs a secure context.
import type { Scheduler } from '../../core/scheduler';
import type { Platform } from '../../game/platform/platform';
import { copyText } from './clipboard';
import { download, pickFile } from './files';
import { think } from './thinker';

export const browserScheduler: Scheduler = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, task) {
    const timeout = setTimeout(task, ms);
    return () => clearTimeout(timeout);
  },
};

export const browserPlatform: Platform = {
  system: navigator.platform.startsWith('Win') ? 'windows' : navigator.platform.startsWith('Mac') ? 'mac' : 'other',
  randomHex: (bytes) =>
    Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(''),

  think,
  copyText,
  download,
  pickFile,
  // It needs https or localhost.
  keepStorage: () => void navigator.storage?.persist?.().catch(() => {}),
  // Web Locks need https or localhost, and are refused where storage is blocked.
  exclusively(name, task) {
    let hasRun = false;
    const run = () => {
      hasRun = true;
      return task();
    };
    return navigator.locks
      ? navigator.locks.request(name, run).catch((error: unknown) => (hasRun ? Promise.reject(error) : task()))
      : task();
  },

  async share(text) {
    try {
      await navigator.share({ text });
      return true;
    } catch (error) {
      return error instanceof DOMException && error.name === 'AbortError';
    }
  },

  closePage() {
    // In an ordinary tab, closing would take the player by surprise where it worked at all.
    if (matchMedia('(display-mode: standalone)').matches) window.close();
  },

  async toggleFullScreen() {
    try {
      await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
      return true;
    } catch {
      return false;
    }
  },
};
