// Later: fetches what the title screen can do without, once it is up: the music, and the party's faces.
// Takes the sound and a way to redraw; gives each what has come. The game is whole without either.

import themesUrl from '../../../assets/music/themes.json?url';
import { CHARACTERS } from '../../core/party/settings';
import { faces } from '../art/captains';
import type { Sound } from '../audio/sound';

const FIRST_FRAME_MS = 200;

export async function loadTheRest(sound: Sound, redraw: () => void): Promise<void> {
  // After the title's first frame. A hidden tab has no frames, hence a timer.
  await new Promise((later) => setTimeout(later, FIRST_FRAME_MS));
  const music = fetch(themesUrl).then(async (response) => sound.loadThemes(await response.json()));
  const portraits = CHARACTERS.map(async (character) => {
    const face = Object.assign(new Image(), {
      src: new URL(`../../../assets/art/captains/${character}.svg`, import.meta.url).href,
    });
    await face.decode();
    faces.set(character, face);
  });
  await Promise.allSettled([music, ...portraits]);
  redraw();
}
