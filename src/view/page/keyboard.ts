// Page keyboard: passes the window's key events to the engine.
// Takes the engine; gives it keys, and the layout's labels where the browser knows them.
import type { GameEngine } from '../../game/engine';

interface LayoutAware {
  readonly keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
}

export function listenToKeyboard({ keyboard, controls, feedback }: GameEngine): void {
  addEventListener('keydown', (event) => {
    if (keyboard.down(event)) event.preventDefault();
  });
  addEventListener('keyup', (event) => keyboard.up(event.code));
  addEventListener('blur', () => keyboard.blur());

  (navigator as LayoutAware).keyboard
    ?.getLayoutMap?.()
    .then((layout) => {
      layout.forEach((key, code) => controls.learnLabel({ code, key }));
      feedback.changed();
    })
    // Refused in some frames. Labels are then learnt as keys are pressed.
    .catch(() => undefined);
}
