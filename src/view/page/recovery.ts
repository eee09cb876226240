// After an uncaught error or a lasting loss of graphics, says so and reloads the page into the same game, once that
// is stored. The message is plain HTML, because the fault may be in the drawing.
import { text } from '../../core/text';
import type { GameEngine } from '../../game/engine';

const PARAMETER = 'recover';
/** A fault this soon after a recovery would come back after the next one too. */
const RELAPSE_MS = 30_000;
const ALERT_MS = 8000;
const CONTEXT_PATIENCE_MS = 5000;

function setParameter(value: string | null): void {
  const address = new URL(location.href);
  if (value === null) address.searchParams.delete(PARAMETER);
  else address.searchParams.set(PARAMETER, value);
  history.replaceState(history.state, '', address);
}

/** If this page was loaded after a fault: the save of the game that it was in, or empty. */
export function takeRecovery(): string | undefined {
  const id = new URLSearchParams(location.search).get(PARAMETER);
  if (id !== null) setParameter(null);
  return id ?? undefined;
}

function showAlert(words: string): HTMLElement {
  const alert = document.getElementById('fault') ?? document.body.appendChild(document.createElement('p'));
  return Object.assign(alert, { id: 'fault', role: 'alert', textContent: words });
}

/** Calls back for the game's own errors, and not for those of a browser's extensions. */
export function onUncaughtError(react: () => void): void {
  const hear = (error: unknown) => error instanceof Error && !error.stack?.includes('-extension://') && react();
  addEventListener('error', ({ error }) => hear(error));
  addEventListener('unhandledrejection', ({ reason }) => hear(reason));
}

/** Calls back if the WebGL context stays lost while the page is in sight, as it does after repeated crashes. */
function onGraphicsGone(react: () => void): void {
  let [isLost, waiting] = [false, 0];
  const watch = (lost: boolean) => {
    isLost = lost;
    clearTimeout(waiting);
    if (isLost && !document.hidden) waiting = window.setTimeout(react, CONTEXT_PATIENCE_MS);
  };
  // These two do not bubble.
  addEventListener('webglcontextlost', () => watch(true), true);
  addEventListener('webglcontextrestored', () => watch(false), true);
  document.addEventListener('visibilitychange', () => watch(isLost));
}

export function recoverFromFaults(engine: GameEngine, hasJustRecovered: boolean): void {
  let isRecovering = false;
  const reload = async () => {
    await engine.allStored();
    setParameter(engine.saves.running ?? '');
    location.reload();
  };
  const recover = () => {
    if (isRecovering) return;
    isRecovering = !hasJustRecovered || performance.now() > RELAPSE_MS;
    const alert = showAlert(isRecovering ? text.faults.reloading : text.faults.again);
    if (!isRecovering) return;
    void reload();
    // Failing storage can put the reload off for long, and play may go on meanwhile.
    setTimeout(() => alert.remove(), ALERT_MS);
  };
  onUncaughtError(recover);
  onGraphicsGone(recover);
}
