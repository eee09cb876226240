import { expect, it } from 'vitest';
import { ENEMY, SIZES } from '../../scripts/player';
import { continueOnWebGl, lookAt, openGame, useBrowser } from './support/browser';

useBrowser();

const INKS = {
  blue: (r, g, b) => b > 220 && r < 110 && g > 120 && g < 190,
  red: (r, g, b) => r > 220 && g < 100 && b < 90,
  white: (r, g, b) => Math.min(r, g, b) > 248,
  grey: (r, g, b) => r > 140 && r < 195 && Math.abs(r - g) < 10 && Math.abs(r - b) < 14,
};

/** For each square, the marker colours that cover a good part of it. */
async function inksOn(player, ...squares) {
  const shareOf = await lookAt(player);
  const boxes = await Promise.all(squares.map((square) => player.cellBox(ENEMY, square)));
  // In perspective a square is wider than its marker.
  const middles = boxes.map((box) => ({ ...box, width: Math.min(box.width, box.height * 1.5) }));
  return middles.map((box) => Object.keys(INKS).filter((ink) => shareOf(box, INKS[ink]) > 0.06));
}

/** In a battle with a hit and a miss. Gives their squares. */
async function fireUntilHitAndMiss(player) {
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await player.startSolo();
  const found = async (state) => (await player.squares(ENEMY, state))[0];
  while (!(await found('hit')) || !(await found('miss'))) await player.play(1);
  return { hit: await found('hit'), miss: await found('miss') };
}

/** Runs in the page. */
async function loseAndRegainContext(canvas) {
  const loser = (canvas.getContext('webgl') ?? canvas.getContext('webgl2')).getExtension('WEBGL_lose_context');
  const event = (name) =>
    new Promise((heard) => canvas.addEventListener(name, () => setTimeout(heard), { once: true }));
  await Promise.all([event('webglcontextlost'), loser.loseContext()]);
  await Promise.all([event('webglcontextrestored'), loser.restoreContext()]);
}

it('the cursor is blue, a hit red, a miss white and a spent cursor grey: on Canvas, WebGL and a regained context', async () => {
  const player = await openGame({ query: 'seed=7&speed=instant', hand: 'reader', size: { width: 900, height: 600 } });
  const { hit, miss } = await fireUntilHitAndMiss(player);
  const aimAt = async (square) => {
    const { x, y } = await player.cellBox(ENEMY, square);
    await player.page.mouse.move(x, y);
    await player.until(
      (name) => document.querySelector('[aria-selected=true]').textContent.startsWith(name),
      `${square} `,
    );
  };
  async function expectInks(renderer) {
    expect(await player.page.$eval('canvas', (canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl'))).toBe(
      renderer,
    );
    await aimAt('H8');
    expect(await inksOn(player, 'H8', 'J10', hit, miss)).toEqual([
      ['blue'],
      [],
      expect.arrayContaining(['red']),
      ['white'],
    ]);
    await aimAt(miss);
    expect(await inksOn(player, miss)).toEqual([['white', 'grey']]);
  }
  await expectInks('canvas');
  await continueOnWebGl(player);
  await expectInks('webgl');
  await player.page.$eval('canvas', loseAndRegainContext);
  await expectInks('webgl');
});

it('shows a shot on WebGL, particles and all, with the parts of Phaser that the build keeps', async () => {
  const player = await openGame({ hand: 'reader' });
  await player.startSolo();
  await player.page.goto(player.page.url().replace('instant', 'fast').replace('canvas', 'webgl'));
  await player.choose('Continue');
  await player.at('Battle');
  await player.play(1);
  await player.frames();
  expect(await player.squares(ENEMY, 'unknown')).toHaveLength(99);
  expect(player.problems).toEqual([]);
});

it('keeps the game and lands taps rightly when the phone is turned mid-shot', async () => {
  const player = await openGame({ query: 'seed=1', size: 'phone', hand: 'touch' });
  await player.startSolo();
  await player.fireAt('B3');
  await player.page.setViewport(SIZES['phone-sideways']);
  await player.until(() => document.querySelector('canvas').width === 1280);
  await player.at('Battle');
  await player.point(await player.cellBox(ENEMY, 'I9'));
  expect(await player.cursor()).toBe('I9 unknown');
  expect(await inksOn(player, 'I9')).toEqual([['blue']]);
  expect(await player.squares(ENEMY, 'unknown')).not.toContain('B3');
});

it('moves its water, unless the system asks for reduced motion', async () => {
  const player = await openGame({ size: 'desktop' });
  await player.startSolo();
  const picture = async () => {
    await player.frames(20);
    return player.page.$eval('canvas', (canvas) =>
      canvas.getContext('2d').getImageData(460, 300, 120, 100).data.join(),
    );
  };
  expect(await picture()).not.toBe(await picture());
  await player.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  expect(await picture()).toBe(await picture());
});

it.each([
  ['phone', 'phone-sideways'],
  ['cabinet-4x3', 'cabinet-upright'],
])('fills a %s and a %s sharply, with large enough targets', async (...sizes) => {
  const player = await openGame({ size: sizes[0] });
  await player.startSolo();
  for (const size of sizes) {
    const { width, height, deviceScaleFactor = 1 } = SIZES[size];
    await player.page.setViewport(SIZES[size]);
    await expect
      .poll(() => player.page.$eval('canvas', (canvas) => [canvas.width, canvas.height]), { timeout: 30_000 })
      .toEqual([width * deviceScaleFactor, height * deviceScaleFactor]);
    expect((await player.cellBox(ENEMY, 'J10')).width).toBeGreaterThanOrEqual(24);
    for (const label of ['Fire', 'Pause']) {
      const box = await player.boxOf('button', label);
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      expect(box.y + box.height / 2).toBeLessThanOrEqual(height);
    }
  }
});
