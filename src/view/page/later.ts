// Loads what the title's first frame can do without: the other scenes, the sea's detail, pictures, sound and line breaking.
// The game is playable meanwhile, and redraws as each arrives.

import type { GameEngine } from '../../game/engine';
import { Later } from '../../game/shell/later';
import type { Sound } from '../audio/sound';
import type { Director } from '../director';
import { loadLineBreaking } from '../layout/wrap';

/** How long to wait for a frame, of which a hidden tab has none. */
const FIRST_FRAME_MS = 200;

function firstFrame(): Promise<void> {
  return new Promise((shown) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(shown)));
    setTimeout(shown, FIRST_FRAME_MS);
  });
}

export async function loadTheRest(sound: Sound, director: Director, engine: GameEngine): Promise<void> {
  const redraw = () => engine.feedback.changed();
  await firstFrame();
  const [lateParts] = await Promise.all([import('../late-parts'), Later.loadAll()]);
  director.take(lateParts);
  await Promise.allSettled([
    lateParts.loadPictures().then(redraw),
    import('../audio/mixer').then(({ Mixer }) => sound.take((context) => new Mixer(context))),
    loadLineBreaking(),
  ]);
  redraw();
}
