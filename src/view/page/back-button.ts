// Makes the browser's or the phone's Back go one screen back, and leave the page only from the title screen.
// The page keeps a marked history entry behind its own, and arriving there means that Back was pressed.
import type { GameEngine } from '../../game/engine';

const BEHIND = 'behind the game';

export function listenToBack(engine: GameEngine): void {
  const isAtTitle = () => engine.navigator.depth === 1;
  let hasEntryBehind = false;
  let isReturning = false;

  engine.navigator.moved.listen(() => {
    if (hasEntryBehind || isAtTitle()) return;
    const memory: unknown = history.state === BEHIND ? null : history.state;
    history.replaceState(BEHIND, '');
    history.pushState(memory, '');
    hasEntryBehind = true;
  });

  addEventListener('popstate', ({ state }) => {
    if (state !== BEHIND) {
      // Only now, since a screen may write to the page's own entry as it closes.
      if (isReturning) engine.goBack();
      isReturning = false;
    } else if (isAtTitle()) {
      hasEntryBehind = false;
      history.back();
    } else {
      // Not a new entry: Chromium's Back skips those that are added after it with no press in between.
      isReturning = true;
      history.forward();
    }
  });
}
