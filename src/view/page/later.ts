// Loads what the title's first frame can do without: the other scenes, the sea's detail, pictures, sound and line breaking.
// The game is playable meanwhile, and redraws as each arrives.

import { refuse } from '../../core/result';
import type { GameEngine } from '../../game/engine';
import { Later } from '../../game/shell/later';
import type { Sound } from '../audio/sound';
import type { Director } from '../director';
import { loadLineBreaking } from '../layout/wrap';
import { keepTrying } from './retry';

/** How long to wait for a frame, of which a hidden tab has none. */
const FIRST_FRAME_MS = 200;

function firstFrame(): Promise<void> {
  return new Promise((shown) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(shown)));
    setTimeout(shown, FIRST_FRAME_MS);
  });
}

export async function loadTheRest(sound: Sound, director: Director, engine: GameEngine): Promise<void> {
  const { feedback } = engine;
  await firstFrame();
  // There is no game without its scenes. An uncaught error reloads the page, which mends a release that has moved on.
  const scenes = keepTrying(
    () => import('../late-parts'),
    (error) => {
      throw error;
    },
  );
  const [lateParts] = await Promise.all([scenes, Later.loadAll()]);
  director.take(lateParts);
  const extras = [
    () => lateParts.loadPictures().finally(() => feedback.changed()),
    () => import('../audio/mixer').then(({ Mixer }) => sound.take((context) => new Mixer(context))),
    loadLineBreaking,
  ];
  await Promise.all(extras.map((load) => keepTrying(load, () => feedback.notify(refuse('not-loaded').message))));
  feedback.changed();
}
