// Probes of what the canvas does, for the tests and the benchmarks. They stand outside the game.

import { ENEMY } from './player.js';

/** Runs in the page: counts in `window.drawings` what is drawn on any 2D canvas. */
export function countDrawing() {
  window.drawings = 0;
  for (const method of ['drawImage', 'fillText', 'fill', 'stroke']) {
    const draw = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...what) {
      window.drawings++;
      return draw.apply(this, what);
    };
  }
}

/** In a battle with the cursor on E5: the frames from a real press of the right arrow until the blue ring is on F5. */
export async function framesUntilKeyShows(player) {
  const box = await player.cellBox(ENEMY, 'F5');
  const counting = await player.page.evaluateHandle(({ x, y, width, height }) => {
    const pen = document.querySelector('canvas').getContext('2d');
    const hasRing = () => {
      const { data } = pen.getImageData(x - width / 2, y, width, height / 2);
      return data.some((red, at) => at % 4 === 0 && red < 120 && data[at + 2] > 240);
    };
    const count = async () => {
      let frames = 0;
      for (; !hasRing() && frames < 60; frames++) await new Promise(requestAnimationFrame);
      return frames;
    };
    return { frames: new Promise((shown) => addEventListener('keydown', () => shown(count()), { once: true })) };
  }, box);
  await player.press('ArrowRight');
  return counting.evaluate(({ frames }) => frames);
}
