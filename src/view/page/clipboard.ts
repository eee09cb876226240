// Clipboard: puts text on it, also where the browser withholds its modern API, and answers the copy shortcut.
// Takes text, or the engine; gives whether the browser allowed it.
import { text } from '../../core/text';
import type { GameEngine } from '../../game/engine';
import { boardsAsText } from '../../game/shell/board-picture';

function fill(event: ClipboardEvent, words: string): void {
  event.clipboardData?.setData('text/plain', words);
  event.preventDefault();
}

/** Over plain http only the old command is left. */
function copyByCommand(words: string): boolean {
  addEventListener('copy', (event) => fill(event, words), { once: true, capture: true });
  return document.execCommand('copy');
}

export async function copyText(words: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    return copyByCommand(words);
  }
}

/** Ctrl+C copies the boards that are on screen. */
export function listenToCopy(engine: GameEngine): void {
  addEventListener('copy', (event) => {
    const { boards, selectable } = engine.screen.outline();
    if (event.defaultPrevented || engine.screen.isTyping || selectable || !boards) return;
    fill(event, boardsAsText(boards));
    engine.feedback.notify(text.pause.copied);
  });
}
