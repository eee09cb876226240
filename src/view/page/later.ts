// Loads what the title's first frame can do without: ships, music, the party's faces and line breaking.
// The game is playable meanwhile, and redraws as each arrives.

import themesUrl from '../../../assets/music/themes.json?url';
import { CHARACTERS } from '../../core/rules/characters';
import { faces } from '../art/captains';
import { DRAWINGS, shipDrawings } from '../art/ships';
import type { Sound } from '../audio/sound';
import { loadLineBreaking } from '../layout/wrap';

/** How long to wait for a frame, of which a hidden tab has none. */
const FIRST_FRAME_MS = 200;

function firstFrame(): Promise<void> {
  return new Promise((shown) => {
    requestAnimationFrame(() => requestAnimationFrame(() => shown()));
    setTimeout(shown, FIRST_FRAME_MS);
  });
}

/** They go on the shelf all at once. */
async function loadPictures<Name extends string>(
  names: readonly Name[],
  urlOf: (name: Name) => URL,
  shelf: Map<Name, CanvasImageSource>,
): Promise<void> {
  const load = async (name: Name) => {
    const picture = Object.assign(new Image(), { src: urlOf(name).href });
    await picture.decode();
    return [name, picture] as const;
  };
  for (const loaded of await Promise.allSettled(names.map(load)))
    if (loaded.status === 'fulfilled') shelf.set(...loaded.value);
}

export async function loadTheRest(sound: Sound, redraw: () => void): Promise<void> {
  await firstFrame();
  await loadPictures(
    DRAWINGS,
    (name) => new URL(`../../../assets/art/ships/${name}.svg`, import.meta.url),
    shipDrawings,
  );
  redraw();
  await Promise.allSettled([
    fetch(themesUrl).then(async (response) => sound.loadThemes(await response.json())),
    loadPictures(CHARACTERS, (name) => new URL(`../../../assets/art/captains/${name}.svg`, import.meta.url), faces),
    loadLineBreaking(),
  ]);
  redraw();
}
